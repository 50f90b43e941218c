"""When each cell comes free.

Think of the numbered tickets at a shop's counter. Each cell takes the next ticket as the head
enters it, and the tail's ticket is the one being served. A cell's wait is how far its ticket is
from that one. So a step changes two cells, however long the snake is.
"""

from array import array

from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.core.game import Game

# A ticket's top two bits are its owner, which is snake 1 or 2, and the other 14 are its number.
# After the highest number comes 0. That does no harm, since no snake has more than 2**14 cells.
# A free cell's ticket is 0. A wall's has owner 0, who is never served, and the highest number.
_OWNER_SHIFT = 14
_NUMBER = 0x3FFF
_WALL = 0x3FFF

# A board's heap may have no gap for all the tickets together, so they are dealt into piles.
_PILES = 4

_CELLS_A_SLICE = 8


class Timetable:
    def __init__(self, game: "Game") -> None:
        self._game = game
        depth = (game.field.cells + _PILES - 1) // _PILES
        self._tickets = [array("H", range(depth)) for _ in range(_PILES)]  # `_follow` fills them in
        # Each of these lists has an entry for each owner.
        self._serving = [0, 0, 0]  # the tail's number
        self._heads = [0, 0, 0]
        self._tails = [0, 0, 0]
        self.updates = self._follow()
        while not next(self.updates):
            pass

    def wait(self, cell: int) -> int:
        """The steps until a cell is free: 0 for floor or food, 1 for a tail, ages for a wall."""
        ticket = self._tickets[cell % _PILES][cell // _PILES]
        return ticket and (ticket - self._serving[ticket >> _OWNER_SHIFT] & _NUMBER) + 1

    def is_current(self) -> bool:
        snakes = self._game.snakes
        for owner in range(1, len(snakes) + 1):
            body = snakes[owner - 1].body
            if body.head != self._heads[owner] or body.tail != self._tails[owner]:
                return False
        return True

    def _follow(self) -> "Iterator[bool]":
        """Yields False while it works, and True each time that it has caught up with the game.

        If it has missed a step, it writes the whole timetable again.
        """
        field = self._game.field
        snakes = self._game.snakes
        while True:
            for cell in range(field.cells):
                self._tickets[cell % _PILES][cell // _PILES] = _WALL if field.is_barred(cell) else 0
                if cell % _CELLS_A_SLICE == 0:
                    yield False
            for owner in range(1, len(snakes) + 1):
                body = snakes[owner - 1].body
                cell = self._tails[owner] = body.tail
                for segment in range(body.length):
                    self._issue(owner, segment, cell)
                    cell = field.neighbor(cell, body.link(segment))
                    yield False
                    if body.tail != self._tails[owner]:
                        break  # the game has moved on
            while self.is_current():
                yield True
                self._step()

    def _step(self) -> None:
        """Record one step. If the game has taken more than one, this leaves it out of date."""
        snakes = self._game.snakes
        for owner in range(1, len(snakes) + 1):  # tails first, since a head may follow one
            tail = snakes[owner - 1].body.tail
            old_tail = self._tails[owner]
            if tail != old_tail and self.wait(tail) == 2:
                self._tickets[old_tail % _PILES][old_tail // _PILES] = 0
                self._tails[owner] = tail
                self._serving[owner] = self._serving[owner] + 1 & _NUMBER
        for owner in range(1, len(snakes) + 1):
            snake = snakes[owner - 1]
            neck = self._heads[owner]
            self._issue(owner, self.wait(neck), self._game.field.neighbor(neck, snake.heading))
            if self.wait(snake.body.head) != snake.body.length:
                self._heads[owner] = NOWHERE

    def _issue(self, owner: int, segment: int, cell: int) -> None:
        """Number a snake's newest segment. Segment 0 is the tail."""
        ticket = owner << _OWNER_SHIFT | self._serving[owner] + segment & _NUMBER
        self._tickets[cell % _PILES][cell // _PILES] = ticket
        self._heads[owner] = cell
