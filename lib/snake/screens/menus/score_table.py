"""The best games in one table. Those at today's speed come first."""

from snake.draw import text
from snake.saves import scores, tables
from snake.screens.context import Context
from snake.screens.menu import Menu


class ScoreTable(Menu):
    def __init__(self, context: Context, table: bytes, row: int) -> None:
        super().__init__(context)
        self.heading = tables.name(table).upper()
        self._entries = scores.entries(context.store, table)
        self._entries.sort(key=lambda it: (it[3] != context.options.speed, -it[3], -it[0]))
        self._row = row  # in the list of tables

    def items(self) -> list[str]:
        return [
            f"{score} IN {text.clock(seconds)}  LEN {length}  SPEED {speed}"
            for score, length, seconds, speed in self._entries
        ] or ["NONE YET"]

    def back(self) -> None:
        self.context.go("scores", selected=self._row)
