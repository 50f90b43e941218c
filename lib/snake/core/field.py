"""The grid, and one bit for each cell that says whether something is on it.

A cell is the int `y * width + x`, because an (x, y) tuple would allocate.
"""

UP = 0
RIGHT = 1
DOWN = 2
LEFT = 3
VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # x and y, for each of those
ARROWS = "^>v<"  # and how each is written, in a level's map and on the display

NOWHERE = -1  # no cell: beyond a deadly edge, or food that is not on the field

MIN_SIDE = 6
MAX_SIDE = 128

# How many of the four bits are 0, in each number from 0 to 15.
_ZEROS_IN_NIBBLE = b"\4\3\3\2\3\2\2\1\3\2\2\1\2\1\1\0"


def opposite(direction: int) -> int:
    return direction ^ 2


class Field:
    """Snakes, food and whatever a level brings all take cells."""

    def __init__(self, width: int, height: int, wraps: bool) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps
        self.cells = width * height
        self.free = self.cells
        self.taken = bytearray((self.cells + 7) // 8)
        # A level fills these in. The first two are a bit a cell, as `taken` is.
        self.walls = b""
        self.barred = b""  # no snake ever lies here: walls, portals, and floor that they seal off
        self.portals: dict[int, int] = {}  # each to its twin
        # Where a snake can go in but not turn round: for any snake over this length, these cells.
        self.dead_ends: list[tuple[int, bytes]] = []
        # For each direction: what a move adds to a cell, and a span. The move has crossed an edge
        # if it changes `cell // span`: sideways it has left its row, and otherwise the field.
        self.moves = ((-width, self.cells), (1, width), (width, self.cells), (-1, width))

    def neighbor(self, cell: int, direction: int) -> int:
        """Where a move leads, through any portal; NOWHERE beyond an edge that does not wrap."""
        step, span = self.moves[direction]
        while True:
            ahead = cell + step
            if ahead // span != cell // span:
                ahead = cell - cell % span + ahead % span if self.wraps else NOWHERE
            if ahead not in self.portals:
                return ahead
            cell = self.portals[ahead]

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def is_free(self, cell: int) -> bool:
        return 0 <= cell < self.cells and not self.taken[cell >> 3] & 1 << (cell & 7)

    def is_wall(self, cell: int) -> bool:
        return bool(self.walls and self.walls[cell >> 3] & 1 << (cell & 7))

    def is_barred(self, cell: int) -> bool:
        return bool(self.barred and self.barred[cell >> 3] & 1 << (cell & 7))

    def wall_in(self) -> None:
        """Every cell that has been taken so far is a wall."""
        self.walls = self.barred = bytes(self.taken)

    def take(self, cell: int) -> None:
        if not self.is_free(cell):
            raise ValueError(f"cell {cell} is not free")
        self.taken[cell >> 3] |= 1 << (cell & 7)
        self.free -= 1

    def take_all(self, cells: bytes | bytearray) -> None:
        """Take many cells at once. `cells` has a bit for each, as `taken` has."""
        self.free = self.cells - 8 * len(cells)  # the last byte's spare bits are not cells
        for at in range(len(cells)):
            self.taken[at] = byte = self.taken[at] | cells[at]
            self.free += _ZEROS_IN_NIBBLE[byte & 15] + _ZEROS_IN_NIBBLE[byte >> 4]

    def release(self, cell: int) -> None:
        self.taken[cell >> 3] ^= 1 << (cell & 7)
        self.free += 1

    def nth_free(self, n: int) -> int:
        """The nth free cell, from 0, found eight cells at a time."""
        zeros = _ZEROS_IN_NIBBLE
        cell = 0
        for byte in self.taken:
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
