"""The list of score tables."""

from snake.core.rules import NUMBERED
from snake.saves import scores, tables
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
        return _Names(self._tables)  # type: ignore[return-value]  # a menu only counts and indexes it

    def art(self) -> str:
        if self.selected == len(self._tables):
            return "pause/erase" if self._tables else "title/scores"
        table = self._tables[self.selected]
        return (
            "title/levels" if scores.is_level_table(table) else "modes/" + NUMBERED[table[1]].name
        )

    def choose(self) -> None:
        if self.selected < len(self._tables):
            self.context.go("score_table", table=self._tables[self.selected], row=self.selected)
        elif self._tables:
            self.context.go("erase_scores")
        else:
            self.back()

    def back(self) -> None:
        self.context.go("more")


class _Names:
    """The tables' names, each made when it is asked for. A board is slow to make them all."""

    def __init__(self, keys: list[bytes]) -> None:
        self._tables = keys

    def __len__(self) -> int:
        return len(self._tables) + 1

    def __getitem__(self, at: int) -> str:
        if at == len(self._tables):
            return "ERASE ALL" if self._tables else "NONE YET"
        table = self._tables[at]
        return f"{tables.name(table)} {tables.field(table)}".upper()
