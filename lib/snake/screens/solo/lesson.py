"""Short films of what holding a button does, for a display with no score line to say it."""

from snake import palette
from snake.core.attempt import Attempt
from snake.draw import picture, text
from snake.screens.context import Context
from snake.screens.screen import Screen

_SIDE = 8  # of a film

# Films in art/lessons.txt, and their words. The pause is shown for two headings, since its button
# is whichever one points behind the snake.
_PAUSE = [("pause going right", "HOLD BACK"), ("pause going up", "TO PAUSE")]
_TWO_BUTTON_PAUSE = [("pause with two buttons", words) for words in ("HOLD BOTH", "TO PAUSE")]
_FASTER = [("faster", words) for words in ("HOLD TO", "GO FAST")]


class Lesson(Screen):
    """A press only brings the field back, so someone who copies a film does not start unawares."""

    attempt: Attempt

    def __init__(self, context: Context, attempt: Attempt, part: int = 0) -> None:
        super().__init__(context)
        self.attempt = attempt
        self._parts = _TWO_BUTTON_PAUSE if context.has_two_buttons else _PAUSE
        if attempt.game.rules.press_moves:
            self._parts = _FASTER + self._parts
        self._part = part
        self._line: text.Line | None = None

    def open(self) -> None:
        display = self.display
        name, words = self._parts[self._part]
        display.clear()
        width, height = display.width, display.height
        if height >= _SIDE + text.ROW:  # the words go under the film
            height -= text.ROW
            self._line = text.Line(display, text.render(words), height + 1, palette.SKIN)
        elif width >= 3 * _SIDE:  # or beside it
            width = _SIDE
            y = (height - text.HEIGHT) // 2
            self._line = text.Line(display, text.render(words), y, palette.SKIN, _SIDE + 2)
        self._film = picture.load("lessons/" + name)
        self._left_ms = 0
        if self._film:
            self._film.draw(display, 0, 0, width, height)
            self._left_ms = self._film.loop_ms

    def press(self, button: int) -> None:
        self.back()

    def back(self) -> None:
        self.context.go("play", attempt=self.attempt, has_had_lesson=True)

    def tick(self, ms: int) -> None:
        self._left_ms -= ms
        if self._film and self._left_ms > 0:
            self._film.tick(ms)
            if self._line:
                self._line.tick(ms)
        elif self._part + 1 < len(self._parts):
            self.context.go("lesson", attempt=self.attempt, part=self._part + 1)
        else:
            self.back()
