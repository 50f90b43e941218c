"""A puzzle in play. Nothing moves until a button is pressed."""

from snake import palette
from snake.core.field import ARROWS, LEFT, RIGHT, opposite
from snake.core.game import ATE, WON
from snake.core.puzzle import REFUSED, Puzzle
from snake.draw import text
from snake.draw.field_view import FieldView
from snake.draw.layout import Layout
from snake.screens import sound
from snake.screens.context import Context, Visit
from snake.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.hud import Counter

_RECORDS_SIZE = 160  # bytes for the most moves, or for all the stars
_HOLD_MS = 400
_UNDO_EVERY_MS = 250  # while one of two buttons is held
_FIELD_MS = 1600  # a stuck snake takes turns with the button that undoes
_ARROW_MS = 600
_BOTH = 1 << LEFT | 1 << RIGHT
_BUMP = (196, 60)
_UNDO = (1319, 25, 988, 35)


class Solving(Screen):
    """A press moves that way. A tap backwards undoes a move, and holding it pauses.

    With two buttons, a tap moves to that side and a tap on both moves straight on. Holding one
    undoes, and holding both pauses.
    """

    attempt: Puzzle
    view: FieldView

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.attempt = puzzle
        self._held = 0  # a bit for each button that has yet to turn out a tap or a hold
        self._held_ms = 0
        self._has_undone = False  # during this hold
        self._counter: Counter | None = None
        self._stuck_ms = 0
        self._shows_arrow = False
        self._has_moved = False  # in this frame, which then draws nothing more
        self._arrows = [text.render("<" if context.has_two_buttons else it) for it in ARROWS]

    def open(self) -> None:
        # As before any game: so that a pause, when people switch off, need not erase flash.
        self.context.store.make_room(len(self.attempt.level.pack()) + _RECORDS_SIZE)
        display, game = self.display, self.attempt.game
        layout = Layout(display.width, display.height, None, (game.width, game.height))
        self.view = FieldView(display, layout, game)
        display.clear()
        self.view.draw()
        if layout.hud:
            display.show()  # already, since a board takes a while to load the rest
            self._open_score_line()

    def close(self) -> None:
        self.attempt = self.view = None  # type: ignore[assignment]

    def press(self, button: int) -> None:
        self._show_field()
        if self.context.has_two_buttons:
            self._held |= 1 << button
        elif button == self._backwards():
            self._held = 1 << button
        else:
            self._held = 0
            self._move(button)
        self._held_ms = 0

    def release(self, button: int) -> None:
        if not self._held >> button & 1:
            return
        held, self._held = self._held, 0
        heading = self.attempt.game.heading
        if self._has_undone:
            self._has_undone = False
        elif not self.context.has_two_buttons:
            self._undo()
        elif held == _BOTH:
            self._move(heading)
        else:
            self._move((heading + (1 if button == RIGHT else -1)) % 4)

    def elapse(self, ms: int) -> None:
        self.attempt.add_time(ms)
        if self._held:
            self._held_ms += ms

    def tick(self, ms: int) -> None:
        if self._held and self._held_ms >= _HOLD_MS:
            if self._held == _BOTH or not self.context.has_two_buttons:
                self.suspend()
                return
            self._held_ms -= _UNDO_EVERY_MS
            self._has_undone = True
            self._undo()
        if self._has_moved:
            self._has_moved = False
        elif not self._shows_arrow:
            self.view.blink(ms)
            self._show_moves()
        if self._stuck_ms and not self._held:
            self._stuck_ms += ms
            if self._stuck_ms >= _FIELD_MS + _ARROW_MS:
                self._show_field()
            elif self._stuck_ms >= _FIELD_MS and not self._shows_arrow:
                self._show_arrow()

    def suspend(self) -> None:
        self.context.save(self.attempt)
        self.context.go("puzzle_pause", puzzle=self.attempt)

    def toggle_pause(self) -> None:
        self.suspend()

    def confirm(self) -> None:
        self.suspend()

    def back(self) -> None:
        self.suspend()

    def _open_score_line(self) -> None:
        from snake.draw.hud import Counter

        display, par = self.display, self.attempt.level.par
        self._counter = Counter(display, 0, 3, palette.WHITE)
        self._show_moves()
        if par:
            words = text.render(f"PAR {par}" if display.width >= 48 else f"{text.CROWN}{par}")
            text.draw(display, words, display.width - len(words), 0, palette.GOLD)

    def _backwards(self) -> int:
        return opposite(self.attempt.game.heading)

    def _move(self, direction: int) -> None:
        context, puzzle = self.context, self.attempt
        outcome = puzzle.move(direction)
        if outcome == REFUSED:
            self.view.hide_edge_sign()
            context.sound.play(_BUMP)
            return
        puzzle.has_begun = True
        self.view.update(outcome)
        self._note_change()
        if outcome == WON:
            self._show_moves()
            context.save(puzzle)  # now, since the player may switch off before the stars show
            context.sound.play(sound.WIN)
            then = Visit("stars", puzzle=puzzle)
            context.go("crash_or_win", attempt=puzzle, view=self.view, then=then, on_press=then)
        elif outcome == ATE:
            context.sound.play(sound.EAT, sound.meal_pitch(puzzle.game.food.eaten))
        else:
            context.sound.play(sound.TURNS[direction])

    def _undo(self) -> None:
        has_undone = self.attempt.undo()
        if has_undone:
            self.view.step_back()
            self._note_change()
        self.context.sound.play(_UNDO if has_undone else _BUMP)

    def _show_moves(self) -> None:
        if self._counter:
            self._counter.show(self.attempt.moves)

    def _note_change(self) -> None:
        self._has_moved = True
        self._stuck_ms = 1 if self.attempt.is_stuck() else 0  # it counts only while stuck

    def _show_arrow(self) -> None:
        layout = self.view.layout
        arrow = self._arrows[self._backwards()]
        width, height = self.display.width, self.display.height - self._score_line()
        scale = max(min(layout.width, layout.height) // 7, 1)
        self._wipe()
        x = (width - scale * len(arrow)) // 2
        y = self._score_line() + (height - scale * text.HEIGHT) // 2
        text.draw(self.display, arrow, x, y, palette.ACCENT, scale)
        self._shows_arrow = True

    def _show_field(self) -> None:
        if self._shows_arrow:
            self._shows_arrow = False
            self._wipe()
            self.view.draw()
        self._stuck_ms = min(self._stuck_ms, 1)

    def _score_line(self) -> int:
        return text.ROW if self._counter else 0

    def _wipe(self) -> None:
        display, top = self.display, self._score_line()
        display.fill(0, top, display.width, display.height - top, palette.OFF)
