"""The question before all the scores are erased."""

from snake.saves import tables
from snake.screens.menu import Menu


class EraseScores(Menu):
    heading = "ERASE?"

    def items(self) -> list[str]:
        return ["NO", "YES, ERASE"]

    def art(self) -> str:
        return "pause/yes" if self.selected else "pause/no"

    def choose(self) -> None:
        if self.selected:
            tables.erase(self.context.store)
        self.back()

    def back(self) -> None:
        self.context.go("scores")
