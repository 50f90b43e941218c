"""The cells that a search has yet to try, cheapest first, in a fixed amount of memory.

A step costs 0, 1 or 2, so three stacks are enough. One holds the cheapest cells, one those that
cost 1 more, and one those that cost 2 more. When the cheapest stack is empty the next takes its
place, and the empty one is used again for the dearest cells. `heapq` would allocate.
"""

from array import array

# An entry packs three numbers into one int: the steps to a cell, the direction into it, the cell.
_STEPS_SHIFT = 16
_DIRECTION_SHIFT = 14
_CELL = 0x3FFF


class SearchQueue:
    def __init__(self, size: int) -> None:
        self._entries = array("i", [0] * (3 * size))  # stack 0 is at 0, 3, 6... and so on
        self._next = [0, 1, 2]  # where each stack's next entry goes
        self._cheapest = 0  # which stack is the cheapest
        self.cell = self.direction = self.steps = 0

    def begin(self, cell: int, direction: int) -> None:
        for stack in range(3):
            self._next[stack] = stack
        self.push(0, cell, direction, 0)

    def push(self, cost: int, cell: int, direction: int, steps: int) -> None:
        """If the stack is full, the entry is dropped. At worst that makes the path longer."""
        stack = (self._cheapest + cost) % 3
        at = self._next[stack]
        if at < len(self._entries):
            self._entries[at] = steps << _STEPS_SHIFT | direction << _DIRECTION_SHIFT | cell
            self._next[stack] = at + 3

    def pop(self) -> bool:
        """Put the cheapest entry in `cell`, `direction` and `steps`. False if there is none."""
        for _ in range(3):
            at = self._next[self._cheapest] - 3
            if at >= 0:
                self._next[self._cheapest] = at
                entry = self._entries[at]
                self.cell = entry & _CELL
                self.direction = entry >> _DIRECTION_SHIFT & 3
                self.steps = entry >> _STEPS_SHIFT
                return True
            self._cheapest = (self._cheapest + 1) % 3
        return False
