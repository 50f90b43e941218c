"""The question before all the scores are erased."""

from snake.saves import tables
from snake.screens.menu import Menu


class EraseScores(Menu):
    heading = "ERASE?"
    _answer = "YES, ERASE"

    def items(self) -> list[str]:
        return ["NO", self._answer]

    def art(self) -> str:
        return "pause/yes" if self.selected else "pause/no"

    def choose(self) -> None:
        if self.selected:
            self._answer = "ERASING"  # each table takes a board a hundredth of a second
            self.draw()
            self.display.show()
            tables.erase(self.context.store)
        self.back()

    def back(self) -> None:
        self.context.go("scores")
