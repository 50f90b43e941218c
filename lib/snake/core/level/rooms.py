"""Finds the rooms that a snake outgrows.

A room with one door is a dead end for a snake that is longer than the room has cells, because its
body is still in the door when its head comes back. Here a room is a piece of floor that stays in
one piece whichever cell is blocked, and a door is a cell that two rooms share. Both are large ints
with a bit for each cell.
"""

from snake.core.field import Field

# Both are more than any depth, since only small fields are searched.
_NOT_SEEN = 254
_NOT_FLOOR = 255


def outgrown(field: Field, floor: bytes) -> list[tuple[int, int]]:
    """For each room but the last one left: the longest snake that can turn there, and its cells."""
    rooms = sorted(_rooms(field, floor))
    closed = []
    longest = 0
    while len(rooms) > 1:
        seen = doors = 0
        for _, cells in rooms:
            doors |= seen & cells
            seen |= cells
        # Close the smallest room that has only one door. That may leave the next with one.
        size, cells = next(room for room in rooms if _is_one_cell_or_none(room[1] & doors))
        rooms.remove((size, cells))
        longest = max(longest, size)  # a corridor is safe for as long as the room beyond it is
        closed.append((longest, cells ^ cells & doors))
    return closed


def _is_one_cell_or_none(cells: int) -> bool:
    return not cells & cells - 1


def _rooms(field: Field, floor: bytes) -> list[tuple[int, int]]:
    """Each room's size and cells, by Hopcroft and Tarjan's search for biconnected components.

    Walk as far as possible, and then step back. If nothing beyond a cell has touched the path
    before that cell, then it is a door, and what was found beyond it is a room.
    """
    # For each cell: how far along the path it was found, the least depth that it or any cell
    # beyond it touches, and the direction to try next. The extra depth is for NOWHERE, or -1.
    depths = bytearray([_NOT_FLOOR] * (field.cells + 1))
    touches = bytearray([_NOT_SEEN] * field.cells)
    ways = bytearray(field.cells)
    for cell in range(field.cells):
        if floor[cell >> 3] & 1 << (cell & 7):
            depths[cell] = _NOT_SEEN
            start = cell
    depths[start] = 0
    path = [start]
    found = []  # cells that are not yet in a room
    rooms: list[tuple[int, int]] = []
    while True:
        cell = path[-1]
        for way in range(ways[cell], 4):
            ahead = field.neighbor(cell, way)
            if depths[ahead] == _NOT_SEEN:
                ways[cell] = way + 1
                depths[ahead] = len(path)
                path.append(ahead)
                found.append(ahead)
                break
            if depths[ahead] < touches[cell]:
                touches[cell] = depths[ahead]
        else:
            path.pop()
            if not path:
                return rooms
            before = path[-1]
            if touches[cell] < depths[before]:
                touches[before] = min(touches[before], touches[cell])
            else:
                first = found.index(cell)
                rooms.append(_room(found[first:] + [before], len(floor)))
                del found[first:]


def _room(cells: list[int], size_in_bytes: int) -> tuple[int, int]:
    bits = bytearray(size_in_bytes)
    for cell in cells:
        bits[cell >> 3] |= 1 << (cell & 7)
    return len(cells), int.from_bytes(bits, "little")
