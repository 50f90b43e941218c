"""The player's game, and the hint that it starts with."""

from snake import palette, sound
from snake.attempt import Attempt
from snake.context import Context, Visit
from snake.core.field import ARROWS
from snake.core.game import WON
from snake.draw import text
from snake.screens.steered import Steered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.screens.meters import Meter

_NO_BUTTON = -1
_BOOST_AFTER_MS = 200  # longer than a tap, so that a tap moves one cell
_BOOST = 4
_BOTH_MS = 150  # between the two presses of someone who means to press both buttons at once
_FASTEST_MS = 20
_LESSON_AFTER_MS = 3500

_HINT_SECONDS = 3  # of play that it stays for, so the player sees its arrow turn with the snake
_HINT_WIDTH = 64  # that its longest line needs
_LINE_MS = 1800
_WORD_MS = 700
_STRIDE = 8  # columns a frame, to keep it short


class Play(Steered):
    def __init__(
        self, context: Context, attempt: Attempt, grace_ms: int = 0, has_had_lesson: bool = False
    ) -> None:
        super().__init__(context, attempt, grace_ms)
        self._boosting = _NO_BUTTON  # the held button that speeds the snake up
        self._owes_step = False  # for that button's press
        # A score line teaches the two holds. Without one, a player who waits is shown a film.
        self._owes_lesson = not (self.view.layout.hud or has_had_lesson)
        self._waited_ms = 0

    def open(self) -> None:
        # Nobody can see a queued turn, so a snake that waits for a press must not have one.
        if not self.grace_ms or self.attempt.game.next_step_kills():
            self.attempt.game.snake.forget_turns()
        super().open()

    def meters(self) -> "list[Meter]":
        self.display.show()  # the field first, since making room in full saves takes a while
        self.attempt.prepare(self.context)
        meters = super().meters()
        if self.attempt.game.grow > 1:
            from snake.draw.growth import Growth  # which few games need

            meters.append(Growth(self.view))
        return meters

    def score_line(self) -> "Meter":
        line = super().score_line()
        return line if self.attempt.is_at_stake else Hint(self.context, self.attempt, line)

    def press(self, button: int) -> None:
        game = self.attempt.game
        is_new = not self.attempt.is_at_stake
        is_waiting = not (self.moving or self.brake)
        if is_new:  # any press starts a new game, but only a turn resumes one
            self.moving = self.attempt.is_at_stake = True
        if self.steer(game.snake, button):
            if is_waiting and self.context.gestures.has_two_buttons:
                # With no button for straight on, the first press means that, if it is safe.
                turn = game.snake.last_heading()
                game.snake.forget_turns()
                if game.next_step_kills():
                    game.turn(turn)
            self.moving = True
            if game.rules.press_moves:
                self._boosting = button
                self._owes_step = True
                self.since_step_ms = 0
                self.period_ms = _BOTH_MS
                # With two buttons, this press may be the first half of a pause. So wait and see.
                if not self.context.gestures.has_two_buttons:
                    self.step_is_due()

    def release(self, button: int) -> None:
        if button == self._boosting and self._owes_step and self.moving:
            self.since_step_ms = 0
            self.step_is_due()
        Steered.release(self, button)
        if button == self._boosting:
            self._owes_step = False
            self._boosting = _NO_BUTTON
            self.period_ms = self.attempt.interval_ms()

    def tick(self, ms: int) -> None:
        Steered.tick(self, ms)
        if self._owes_lesson and not self.attempt.is_at_stake:
            self._waited_ms += ms
            if self._waited_ms >= _LESSON_AFTER_MS:
                attempt = self.attempt
                topics = ["faster" if attempt.game.rules.press_moves else "pause"]
                then = Visit("play", attempt=attempt, has_had_lesson=True)
                self.context.go("lesson", attempt=attempt, topics=topics, then=then)

    def may_set_off(self) -> bool:
        """A snake that was paused in the nick of time waits to be told where to go."""
        return not self.attempt.game.next_step_kills()

    def step_is_due(self) -> None:
        self.step()
        if self._owes_step:
            self._owes_step = False
            self.period_ms = min(self.period_ms, _BOOST_AFTER_MS)
        elif self._boosting != _NO_BUTTON:
            self.period_ms = max(self.period_ms // _BOOST, _FASTEST_MS)

    def suspend(self) -> None:
        if self.attempt.is_at_stake:
            Steered.suspend(self)

    def finish(self) -> None:
        attempt = self.attempt
        attempt.save(self.context)  # before the animation, in case the power goes
        self.context.sound.play(sound.WIN if attempt.game.ended == WON else sound.DEATH)
        self.context.go("crash_or_win", attempt=attempt, view=self.view, then=attempt.after_game())


class Hint:
    """Which button to hold, and what for. Its arrow turns with the snake, so it stays true."""

    def __init__(self, context: Context, attempt: Attempt, then: "Meter") -> None:
        """`then` gets the line when the hint is over."""
        self._then = then
        self._display = display = context.display
        self._attempt = attempt
        # Words, and the arrow to put after them for each heading: up, right, down and left.
        if context.gestures.has_two_buttons:
            hints = [("FASTER: HOLD ONE", "    "), ("PAUSE: HOLD BOTH", "    ")]
        else:
            hints = [("FASTER: HOLD", ARROWS), ("PAUSE: HOLD BACK", ARROWS[2:] + ARROWS[:2])]
        is_wide = display.width >= _HINT_WIDTH  # or else it shows a word at a time
        self._lines = []
        for words, arrows in hints if attempt.game.rules.press_moves else hints[1:]:
            for part in [words] if is_wide else words.split():
                line = text.render(part) + b"\0"
                self._lines.append([line + text.render(arrow) for arrow in arrows])
        self._line_ms = _LINE_MS if is_wide else _WORD_MS
        self._ms = 0
        self._blank, self._line = bytearray(), bytearray()
        self._shown = bytearray(display.width)
        self._x = display.width  # the next column to repaint

    def update(self, ms: int) -> bool:
        game = self._attempt.game
        is_over = self._attempt.seconds >= _HINT_SECONDS or game.score or game.ended
        if self._line is self._blank and self._x == len(self._shown):
            return self._then.update(ms)
        self._ms = (self._ms + ms) % (self._line_ms * len(self._lines))
        lines = self._lines[self._ms // self._line_ms]
        line = self._blank if is_over else lines[game.snake.last_heading()]
        if line is not self._line:
            self._line, self._x = line, 0
        start = self._x
        self._x = min(start + _STRIDE, len(self._shown))
        for x in range(start, self._x):
            column = line[x] if x < len(line) else 0
            if column != self._shown[x]:
                self._display.column(x, 0, self._shown[x], column, palette.GREY)
                self._shown[x] = column
        return self._x > start
