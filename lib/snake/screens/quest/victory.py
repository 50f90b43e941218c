"""The quest's end: a golden snake grows round the display until it meets its own tail."""

import snake.palette as palette
from snake.core.quest import Quest
from snake.draw import text
from snake.screens.context import Context
from snake.screens.screen import Screen

_WORDS = "THE END   YOU CLEARED THE QUEST   THE SNAKE IS HOME"
_LAP_MS = 6000
_SHOWN_MS = 16_000
_SKIP_AFTER_MS = 2000
_MOST_A_FRAME = 8
_FANFARE = (
    1047, 160, 1319, 160, 1568, 160, 2093, 320, 0, 80, 1760, 160, 1976, 160, 2349, 160, 2093, 640,
)  # fmt: skip


class Victory(Screen):
    attempt: Quest

    def __init__(self, context: Context, quest: Quest, is_record: bool) -> None:
        super().__init__(context)
        self.attempt = quest
        self._is_record = is_record
        self._ms = 0
        self._grown = 0
        self._lap = 2 * (self.display.width + self.display.height) - 4

    def open(self) -> None:
        display = self.display
        display.clear()
        y = (display.height - text.HEIGHT) // 2
        self._line = text.Line(display, text.render(_WORDS), y, palette.WHITE, 1, display.width - 1)
        self.context.sound.play(_FANFARE)

    def press(self, button: int) -> None:
        if self._ms >= _SKIP_AFTER_MS:
            self.back()

    def back(self) -> None:
        self.context.go("result", attempt=self.attempt, is_record=self._is_record)

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= _SHOWN_MS:
            self.back()
            return
        self._line.tick(ms)
        for _ in range(_MOST_A_FRAME):
            if self._grown < min(self._ms * self._lap // _LAP_MS, self._lap):
                self._paint(self._grown, palette.GOLD if self._grown % 4 else palette.ACCENT)
                self._grown += 1
                self._paint(self._grown % self._lap, palette.WHITE)

    def _paint(self, along: int, color: int) -> None:
        """Clockwise from the top left. The lap's second half is its first, turned half round."""
        right, bottom = self.display.width - 1, self.display.height - 1
        half = along % (right + bottom)
        x, y = min(half, right), max(half - right, 0)
        if along != half:
            x, y = right - x, bottom - y
        self.display.pixel(x, y, color)
