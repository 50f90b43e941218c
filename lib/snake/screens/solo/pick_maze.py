"""Choosing a maze by name."""

from snake.core.game import Game
from snake.core.rules import MAZE
from snake.screens.gallery import Gallery

_MAZES = ["CORNERS", "RAILS", "GATES", "BLOCKS", "HOURGLASS"]  # in the order of the layouts


class PickMaze(Gallery):
    def items(self) -> list[str]:
        return _MAZES + ["ANY"]

    def preview(self) -> Game | str:
        if self._maze() is None:
            return "ANY MAZE"
        return self.context.new_attempt(MAZE, maze=self._maze()).game

    def choose(self) -> None:
        self.context.start(MAZE, maze=self._maze())

    def _maze(self) -> int | None:
        return self.selected if self.selected < len(_MAZES) else None
