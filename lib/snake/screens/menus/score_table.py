"""The best games in one table, at one speed level."""

from snake.draw import text
from snake.saves import scores, tables
from snake.screens.context import Context
from snake.screens.menu import Menu


class ScoreTable(Menu):
    def __init__(self, context: Context, table: bytes, speed: int, row: int) -> None:
        super().__init__(context)
        self.heading = tables.name(table).upper()
        self._entries = [it for it in scores.entries(context.store, table) if it[3] == speed]
        self._row = row  # in the list of tables

    def items(self) -> list[str]:
        return [
            f"{score} IN {text.clock(seconds)}  LEN {length}"
            for score, length, seconds, _ in self._entries
        ] or ["NONE YET"]

    def back(self) -> None:
        self.context.go("scores", selected=self._row)
