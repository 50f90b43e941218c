"""The pause menu. The game has already been saved when it shows."""

from snake.core.attempt import Attempt
from snake.saves import paused
from snake.screens.context import Context
from snake.screens.menu import Menu
from snake.screens.screen import GRACE_MS


class Pause(Menu):
    attempt: Attempt
    heading = "PAUSED"

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self.attempt = attempt

    def items(self) -> list[str]:
        return ["RESUME", "END GAME", "MENU"]

    def choose(self) -> None:
        if self.selected == 0:
            self.back()
        elif self.selected == 1:
            is_record = paused.end(self.context.store, self.attempt)
            self.context.go("result", attempt=self.attempt, is_record=is_record)
        else:
            self.context.go("title")

    def back(self) -> None:
        self.context.go("play", attempt=self.attempt, grace_ms=GRACE_MS)

    def toggle_pause(self) -> None:
        self.back()
