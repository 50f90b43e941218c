"""The question before a paused game is ended. It starts on No, so a double press is harmless."""

from snake.core.attempt import Attempt
from snake.saves import paused
from snake.screens.context import Context
from snake.screens.menu import Menu


class ConfirmEnd(Menu):
    attempt: Attempt
    heading = "END GAME?"

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self.attempt = attempt

    def items(self) -> list[str]:
        return ["NO", "YES, END"]

    def art(self) -> str:
        return "pause/yes" if self.selected else "pause/no"

    def choose(self) -> None:
        if self.selected:
            is_record = paused.end(self.context.store, self.attempt)
            self.context.go("result", attempt=self.attempt, is_record=is_record)
        else:
            self.back()

    def back(self) -> None:
        self.context.go("pause", attempt=self.attempt, item="END GAME")
