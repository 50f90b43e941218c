"""Something that the player should know. Any press leads on to the title."""

from snake.screens.context import Context
from snake.screens.menu import Menu

_DESK_MODE_MS = 15_000  # and then the demo goes on, since there may be nobody to press a button


class Notice(Menu):
    heading = "SORRY"
    is_list = False

    def __init__(self, context: Context, words: str) -> None:
        super().__init__(context)
        self._words = words
        self._shown_ms = 0

    def items(self) -> list[str]:
        return [self._words]

    def art(self) -> str:
        return "pause/sorry"

    def elapse(self, ms: int) -> None:
        self._shown_ms += ms
        if self.context.options.desk_mode and self._shown_ms >= _DESK_MODE_MS:
            self.back()

    def choose(self) -> None:
        self.back()

    def press(self, button: int) -> None:
        self.back()
