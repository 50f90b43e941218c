"""The pause menu. The game has already been saved when it shows."""

from snake.core.attempt import Attempt
from snake.screens.context import Context
from snake.screens.menu import Menu
from snake.screens.screen import GRACE_MS

_ITEMS = ["RESUME", "END GAME", "MENU"]
_PICTURES = ("title/resume", "pause/end", "pause/menu")


class Pause(Menu):
    attempt: Attempt
    heading = "PAUSED"

    def __init__(self, context: Context, attempt: Attempt, item: str = "RESUME") -> None:
        super().__init__(context)
        self.attempt = attempt
        self.selected = _ITEMS.index(item)

    def items(self) -> list[str]:
        return _ITEMS

    def art(self) -> str:
        return _PICTURES[self.selected]

    def choose(self) -> None:
        if self.selected == 0:
            self.back()
        elif self.selected == 1:
            self.context.go("confirm_end", attempt=self.attempt)
        else:
            self.context.go("title")

    def back(self) -> None:
        self.context.go("play", attempt=self.attempt, grace_ms=GRACE_MS)

    def toggle_pause(self) -> None:
        self.back()
