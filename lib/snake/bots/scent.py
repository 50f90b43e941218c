"""Which way the food lies, round walls and through portals, however far away it is.

A scent spreads from the food until it reaches the head, and numbers each cell by its distance.
It ignores the body, so it stays true until the food is eaten.
"""

from array import array

from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.core.game import Game

# A mark is one byte, so after this distance the numbers start again at 1. That does no harm,
# because a cell is only ever compared with its neighbours.
_FARTHEST = 255
_WIPES_A_SLICE = 32


class Scent:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._marks = bytearray(game.field.cells)  # 0 where it has not reached
        self._queue = array("H", [0] * (game.field.cells // 8 + game.width + game.height))
        self._oldest = self._length = 0
        self.updates = self._follow()

    def is_nearer(self, cell: int, head: int) -> bool:
        mark = self._marks[cell]
        return mark > 0 and mark % _FARTHEST + 1 == self._marks[head]

    def _follow(self) -> "Iterator[bool]":
        """Yields True each time that it has reached the head, or can spread no further."""
        game = self._game
        marks = self._marks
        while True:
            for cell in range(len(marks)):
                marks[cell] = 0
                if cell % _WIPES_A_SLICE == 0:
                    yield False
            self._length = 0
            for cell in game.food.cells:
                self._add(cell, 1)
            foods = sum(game.food.cells)  # the sum changes when a food moves
            while foods == sum(game.food.cells):
                yield False
                if self._length and not marks[game.snake.body.head]:
                    self._spread()
                else:
                    yield True

    def _spread(self) -> None:
        cell = self._queue[self._oldest]
        self._oldest = (self._oldest + 1) % len(self._queue)
        self._length -= 1
        mark = self._marks[cell] % _FARTHEST + 1
        for direction in range(4):  # a step can be retraced, through a portal too
            self._add(self._game.field.neighbor(cell, direction), mark)

    def _add(self, cell: int, mark: int) -> None:
        """If the queue is full, skip the cell. The scent can reach it later from another side."""
        if cell == NOWHERE or self._marks[cell] or self._game.field.is_barred(cell):
            return
        if self._length < len(self._queue):
            self._marks[cell] = mark
            self._queue[(self._oldest + self._length) % len(self._queue)] = cell
            self._length += 1
