"""The high scores: a list of tables, one table, and the question before they are erased."""

from snake.core.rules import Rules
from snake.saves import scores
from snake.ui import text
from snake.ui.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App


class Scores(Menu):
    heading = "SCORES"

    def items(self) -> list[str]:
        boards = scores.boards(self.app.log)
        names = [f"{rules.name.upper()} {width}X{height}" for rules, width, height in boards]
        return names + ["ERASE ALL"] if names else ["NONE YET"]

    def choose(self) -> None:
        boards = scores.boards(self.app.log)
        if self.selected < len(boards):
            self.app.go(Table(self.app, self, boards[self.selected]))
        elif boards:
            self.app.go(Erase(self.app))
        else:
            self.back()


class Table(Menu):
    def __init__(self, app: "App", parent: Scores, board: tuple[Rules, int, int]) -> None:
        super().__init__(app)
        self.heading = board[0].name.upper()
        self._parent = parent
        self._board = board

    def items(self) -> list[str]:
        entries = scores.table(self.app.log, *self._board)
        return [
            f"{place}. {score}  LEN {length}  {text.clock(seconds)}  SPEED {speed}"
            for place, (score, length, seconds, speed) in enumerate(entries, 1)
        ]

    def back(self) -> None:
        self.app.go(self._parent)


class Erase(Menu):
    heading = "ERASE?"

    def items(self) -> list[str]:
        return ["CANCEL", "YES ERASE"]

    def choose(self) -> None:
        if self.selected:
            scores.erase(self.app.log)
        self.back()

    def back(self) -> None:
        self.app.go(Scores(self.app))
