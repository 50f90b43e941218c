"""A puzzle in play. Nothing moves until a button is pressed."""

from snake import sound
from snake.context import Context, Visit
from snake.core.field import opposite
from snake.core.game import ATE, WON
from snake.core.puzzle import REFUSED
from snake.draw import Layout
from snake.draw.field_view import FieldView
from snake.gestures import BOTH
from snake.modes.puzzles import PuzzleAttempt, aids
from snake.screens import Screen

_UNDO_EVERY_MS = 250  # while one of two buttons is held
_BUMP = (196, 60)
_UNDO = (1319, 25, 988, 35)


class Solving(Screen):
    """A press moves that way. A tap backwards undoes a move, and holding it pauses.

    With two buttons, a tap moves to that side and a tap on both moves straight on. Holding one
    undoes, and holding both pauses.
    """

    attempt: PuzzleAttempt

    def __init__(self, context: Context, attempt: PuzzleAttempt) -> None:
        super().__init__(context, attempt)
        self._puzzle = attempt.puzzle
        display, game = self.display, attempt.game
        layout = Layout(display.width, display.height, None, (game.width, game.height))
        self._numbers = aids.numbers_for(display, layout, self._puzzle)
        self.view = FieldView(display, layout, game)
        has_two_buttons = context.gestures.has_two_buttons
        self._signs = aids.Signs(self.view, self._puzzle, bool(self._numbers), has_two_buttons)
        self._has_moved = False  # in this frame, which then draws nothing more

    def open(self) -> None:
        self.display.clear()
        self.tick(0)
        self.display.show()  # the field first, since making room in full saves takes a while
        self.attempt.prepare(self.context)

    def press(self, button: int) -> None:
        self._signs.note_press()

    def can_hold(self, button: int) -> bool:
        return button == self._backwards()

    def tap(self, gesture: int) -> None:
        direction = self._direction(gesture)
        if direction == self._backwards():
            self.undo()
        else:
            self._move(direction)

    def hold(self, gesture: int) -> int:
        if gesture == BOTH or self._direction(gesture) == self._backwards():
            self.pause()
        elif self.context.gestures.has_two_buttons:
            self.undo()
            return _UNDO_EVERY_MS
        return 0

    def elapse(self, ms: int) -> None:
        self.attempt.add_time(ms)

    def tick(self, ms: int) -> None:
        if self._has_moved:
            self._has_moved = False
        else:
            self._signs.tick(ms)
            self._show_numbers()

    def pause(self) -> None:
        self.attempt.pause(self.context)

    def undo(self) -> None:
        self._signs.note_press()
        has_undone = self._puzzle.undo()
        if has_undone:
            self.view.step_back()
            self._note_change()
        self.context.sound.play(_UNDO if has_undone else _BUMP)

    def _backwards(self) -> int:
        return opposite(self.attempt.game.heading)

    def _direction(self, gesture: int) -> int:
        return self.context.gestures.in_field(gesture, self.attempt.game.heading)

    def _move(self, direction: int) -> None:
        context, attempt = self.context, self.attempt
        outcome = self._puzzle.move(direction)
        if outcome == REFUSED:
            context.sound.play(_BUMP)
            return
        self.view.update(outcome)
        self._note_change()
        if outcome == WON:
            self._signs.tick(0)
            self._show_numbers()
            attempt.save(context)  # now, since the player may switch off before the stars show
            context.sound.play(sound.WIN)
            then = Visit("stars", attempt=attempt)
            context.go("crash_or_win", attempt=attempt, view=self.view, then=then, on_press=then)
        elif outcome == ATE:
            context.sound.play(sound.EAT, sound.meal_pitch(attempt.game.food.eaten))
        else:
            context.sound.play(sound.TURNS[direction])

    def _show_numbers(self) -> None:
        if self._numbers:
            self._numbers.update()

    def _note_change(self) -> None:
        self._has_moved = self.attempt.is_at_stake = True
        self._signs.note_change()
