"""The one-way streets. A snake that obeys them always has a way to go.

Even rows run left and odd rows run right. Even columns run down and odd columns run up. So most
cells are junctions, with two exits. Only one other cell leads into those exits, and that is the
junction's partner:

    junction ->  exit
        |          ^
        v          |
      exit   <- partner

The body passes through the partner once at most, so it can block only one exit. The other exit
is free, or holds the tail, which moves away as the head arrives.
"""

from snake.core.field import DOWN, LEFT, RIGHT, UP, Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.body import Body

JUNCTION = -1

ROW_WAY = (LEFT, RIGHT)  # by y % 2
COLUMN_WAY = (DOWN, UP)  # by x % 2


def only_way(field: Field, x: int, y: int) -> int:
    """The way out of a cell on the rim, or JUNCTION for a cell with two.

    The streets need even sides, so an odd side leaves a spare column or row. The street along
    that edge swerves out and back in, to take in the spare cells two at a time.
    """
    spare_x = field.width & ~1
    spare_y = field.height & ~1
    if x == spare_x:
        return UP if y % 2 or y == spare_y else LEFT
    if y == spare_y:
        return UP if x % 2 else RIGHT
    if x == spare_x - 1 and y % 2:
        return RIGHT if field.width % 2 else UP
    if y == spare_y - 1 and x % 2 == 0:
        return DOWN if field.height % 2 else RIGHT
    if x == 0 and y % 2 == 0:
        return DOWN
    return LEFT if y == 0 and x % 2 else JUNCTION


def is_fork(field: Field, cell: int) -> bool:
    """Two odd sides leave the bottom right corner spare. The fork is the cell on its left.

    From the fork, the snake can reach the same cell through the corner or through its twin:

        twin  ->  next
          ^         ^
        fork  -> corner
    """
    return cell == field.cells - 2 and cell % 2 == 1


def allows(field: Field, cell: int, direction: int) -> bool:
    x = cell % field.width
    y = cell // field.width
    way = only_way(field, x, y)
    if way == JUNCTION:
        return direction == ROW_WAY[y % 2] or direction == COLUMN_WAY[x % 2]
    return direction == way or (direction == RIGHT and is_fork(field, cell))


def lies_along(body: "Body") -> bool:
    cell = body.tail
    for segment in range(body.length - 1):
        if not allows(body.field, cell, body.link(segment)):
            return False
        cell = body.field.neighbor(cell, body.link(segment))
    return True
