"""The grid, and one bit for each cell that says whether something is on it.

A cell is the int `y * width + x`, because an (x, y) tuple would allocate.
"""

UP = 0
RIGHT = 1
DOWN = 2
LEFT = 3

NOWHERE = -1  # no cell: beyond a deadly edge, or food that is not on the field

MIN_SIDE = 6
MAX_SIDE = 128

_ZEROS_IN_NIBBLE = b"\4\3\3\2\3\2\2\1\3\2\2\1\2\1\1\0"


def opposite(direction: int) -> int:
    return direction ^ 2


class Field:
    """Snakes, walls and food all take cells; the field does not know which is which."""

    def __init__(self, width: int, height: int, wraps: bool) -> None:
        for side in (width, height):
            if not isinstance(side, int) or not MIN_SIDE <= side <= MAX_SIDE:
                raise ValueError(f"a field's sides must be 6 to 128, not {width}x{height}")
        self.width = width
        self.height = height
        self.wraps = wraps
        self.cells = width * height
        self.free = self.cells
        self._taken = bytearray((self.cells + 7) // 8)

    def neighbor(self, cell: int, direction: int) -> int:
        """The next cell in a direction, or NOWHERE beyond an edge that does not wrap."""
        width = self.width
        if direction == RIGHT:
            cell += 1
            if cell % width:
                return cell
            cell -= width
        elif direction == LEFT:
            if cell % width:
                return cell - 1
            cell += width - 1
        elif direction == UP:
            if cell >= width:
                return cell - width
            cell += self.cells - width
        else:
            cell += width
            if cell < self.cells:
                return cell
            cell -= self.cells
        return cell if self.wraps else NOWHERE

    def is_free(self, cell: int) -> bool:
        return 0 <= cell < self.cells and not self._taken[cell >> 3] & 1 << (cell & 7)

    def take(self, cell: int) -> None:
        if not self.is_free(cell):
            raise ValueError(f"cell {cell} is not free")
        self._taken[cell >> 3] |= 1 << (cell & 7)
        self.free -= 1

    def release(self, cell: int) -> None:
        self._taken[cell >> 3] ^= 1 << (cell & 7)
        self.free += 1

    def move(self, source: int, target: int) -> bool:
        """Release `source` and take `target`, if that is free.

        This is all that an ordinary step asks of the field. It is one method
        and not three because on a board a call costs more than these bits do.
        """
        taken = self._taken
        bit = 1 << (target & 7)
        if target < 0 or taken[target >> 3] & bit:
            return False
        taken[target >> 3] |= bit
        taken[source >> 3] ^= 1 << (source & 7)
        return True

    def nth_free(self, n: int) -> int:
        """The nth free cell, from 0, found eight cells at a time."""
        zeros = _ZEROS_IN_NIBBLE
        cell = 0
        for byte in self._taken:
            free_here = zeros[byte & 15] + zeros[byte >> 4]
            if n < free_here:
                break
            n -= free_here
            cell += 8
        while n or byte & 1:
            n -= 1 - (byte & 1)
            byte >>= 1
            cell += 1
        return cell
