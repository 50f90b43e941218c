"""How much room a move leaves: pour water on its cell, and count the cells that get wet.

The water moves one cell a step, as the snake would. So it can flow over a body cell, if the tail
will have left that cell by then. In a duel the opponent has water too, and each cell belongs to
the water that reaches it first.
"""

from array import array

from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.bots.timetable import Timetable
    from snake.core.game import Game

# A drop of water packs three things into one int: how many steps the tails will have taken when
# it arrives, whether it is our water, and its cell.
_STEP = 0x8000
_OURS = 0x4000
_CELL = 0x3FFF

# Floods are numbered from 1 to this, and round again. A cell is wet if its mark is this flood's
# number, so there is no need to wipe the whole field for each flood.
_FLOODS = 255


class Flood:
    """Call `begin`, then `pour`, then `spread` until it returns False."""

    def __init__(self, game: "Game", timetable: "Timetable", size: int) -> None:
        self._game = game
        self._timetable = timetable
        self._marks = bytearray(game.field.cells)
        self._drops = array("i", [0] * (size + 4))  # a queue
        self._number = self._oldest = self._next = 0
        self.tail_steps = game.field.cells  # the tails will take no more steps than this
        self.room = 0  # the cells that our water has reached
        self.flowing = 0  # how many of those it has yet to spread from; 0 if it is shut in
        self.met_body = False  # it has flowed over body, so the snake can follow a tail

    def begin(self) -> None:
        # Wipe a small share of the marks. By the time a number is used again, all have been wiped.
        marks = self._marks
        share = len(marks) // _FLOODS + 1
        for at in range(self._number * share, min((self._number + 1) * share, len(marks))):
            marks[at] = 0
        self._number = (self._number + 1) % _FLOODS
        self._oldest = self._next = self.room = self.flowing = 0
        self.met_body = False

    def pour(self, cell: int, is_ours: bool = True) -> None:
        """On a cell that a head is about to enter. The water that is poured first wins ties."""
        game = self._game
        # A growing snake's tail waits before it sets off, so the count can start below 0.
        steps = (not game.rules.tail_kills) - game.snake.growing
        self._wet(steps * _STEP + is_ours * _OURS + cell)

    def spread(self, limit: int) -> bool:
        """Spread from one cell. Returns False once our water is shut in, or `limit` are wet."""
        if not self.flowing or self._next >= limit:
            return False
        field = self._game.field
        marks = self._marks
        wet = self._number + 1
        drop = self._drops[self._oldest]
        self._oldest += 1
        if drop & _OURS:
            self.flowing -= 1
        source = drop & _CELL
        drop += _STEP
        if self._game.food.is_at(source):  # the tail stays put for each cell that a meal adds
            drop -= _STEP * self._game.grow
        steps = min(drop // _STEP, self.tail_steps)
        for direction in range(4):
            cell = field.neighbor(source, direction)
            if cell == NOWHERE or marks[cell] == wet:
                continue
            wait = self._timetable.wait(cell)
            if not wait or wait <= steps:
                self._wet(drop - source + cell)
                if wait and drop & _OURS:
                    self.met_body = True
        return True

    def has_shut_in_opponent(self) -> bool:
        """Whether all the water that can still spread is ours."""
        return self.flowing == self._next - self._oldest

    def _wet(self, drop: int) -> None:
        self._marks[drop & _CELL] = self._number + 1
        self._drops[self._next] = drop
        self._next += 1
        if drop & _OURS:
            self.room += 1
            self.flowing += 1
