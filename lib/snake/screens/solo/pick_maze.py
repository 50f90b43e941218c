"""Choosing a maze, or leaving it to chance."""

from snake.core.game import Game
from snake.core.rules import MAZE, MAZE_NAMES
from snake.draw.text import CROWN
from snake.saves import scores
from snake.screens.gallery import Gallery


class PickMaze(Gallery):
    keeps_place = True

    def items(self) -> list[str]:
        return ["ANY MAZE"] + [name.upper() for name in MAZE_NAMES]

    def art(self) -> str:
        return "help/any"

    def value(self) -> str:
        best = self.best()
        return f"{CROWN}{best}" if best else ""

    def best(self) -> int:
        context, maze = self.context, self._maze()
        if maze is None:
            return 0
        width, height = context.field_size(MAZE)
        table = scores.table_for(MAZE, width, height, bytes((maze,)))
        return scores.best(context.store, table, context.options.speed)

    def preview(self) -> Game | str:
        if self._maze() is None:
            return "ANY MAZE"
        return self.context.new_attempt(MAZE, maze=self._maze()).game

    def choose(self) -> None:
        self.context.picked_maze = self._maze()
        self.context.start(MAZE)

    def _maze(self) -> int | None:
        return self.selected - 1 if self.selected else None
