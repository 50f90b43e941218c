"""Three, two, one, over the field of the round to come."""

from snake import palette
from snake.context import Context
from snake.draw import text
from snake.draw.field_view import FieldView
from snake.modes.duel import Match
from snake.screens import Screen

_COUNT_MS = 650
_GRACE_MS = 800  # with the field uncovered
_PIP = (880, 90)


class Countdown(Screen):
    attempt: Match

    def __init__(self, context: Context, attempt: Match) -> None:
        super().__init__(context, attempt)
        self._layout = context.layout((attempt.game.width, attempt.game.height))
        self._digits = [text.render(digit) for digit in "321"]
        self._counted = 0
        self._ms = 0

    def open(self) -> None:
        self.display.clear()
        if self._layout.columns >= 20:  # on a narrower field, the digit would be lost among snakes
            FieldView(self.display, self._layout, self.attempt.game).draw()
        self._count()

    def suspend(self) -> None:
        self.attempt.pause(self.context)

    def pause(self) -> None:
        self.suspend()

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms < self._counted * _COUNT_MS:
            return
        if self._counted < len(self._digits):
            self._count()
        else:
            self.context.go("round", attempt=self.attempt, grace_ms=_GRACE_MS)

    def _count(self) -> None:
        layout = self._layout
        scale = min(layout.cell, 2)
        x = layout.left + (layout.width - 3 * scale) // 2
        y = layout.top + (layout.height - text.HEIGHT * scale) // 2
        self.display.fill(x, y, 3 * scale, text.HEIGHT * scale, palette.OFF)
        text.draw(self.display, self._digits[self._counted], x, y, palette.WHITE, scale)
        self.context.sound.play(_PIP)
        self._counted += 1
