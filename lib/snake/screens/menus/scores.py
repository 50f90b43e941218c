"""The list of score tables."""

from snake.saves import tables
from snake.screens.context import Context
from snake.screens.menu import Menu

_MOST_LISTED = 40  # so that years of scores cannot use up a board's RAM


class Scores(Menu):
    heading = "SCORES"

    def __init__(self, context: Context, selected: int = 0) -> None:
        super().__init__(context)
        self._tables = tables.listed(context.store, _MOST_LISTED)
        self.selected = min(selected, len(self._tables))  # another window may have erased some

    def items(self) -> list[str]:
        names = [
            f"{tables.name(table)} SPEED {speed} {tables.field(table)}".upper()
            for table, speed in self._tables
        ]
        return names + ["ERASE ALL"] if names else ["NONE YET"]

    def choose(self) -> None:
        if self.selected < len(self._tables):
            table, speed = self._tables[self.selected]
            self.context.go("score_table", table=table, speed=speed, row=self.selected)
        elif self._tables:
            self.context.go("erase_scores")
        else:
            self.back()
