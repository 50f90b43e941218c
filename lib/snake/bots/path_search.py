"""Searches for a quick path along the streets, from the head to the food.

On the left, each body cell shows the steps until it comes free. On the right is the path.

    8  7  6  5  .  .        8  7  6  5  .  .        H  the head
    9  H  .  4  .  .        9  >  v  4  .  .        *  the food
    .  .  .  3  .  .        .  .  v  3  .  .
    .  .  .  2  .  *        .  .  >  >  >  *
    .  .  .  1  .  .        .  .  .  1  .  .

The path crosses the 2, because the head takes four steps to get there. It could not cross the 4,
which the head would reach in two.

The search spreads out from the head, and always goes on from the cheapest cell so far. A step
costs 1 if it leads away from the food. It costs 1 more if it does not run beside the body,
because a snake that lies side by side with itself leaves the floor in one piece.
"""

from snake.bots.bot import distance
from snake.bots.search_queue import SearchQueue
from snake.bots.streets import COLUMN_WAY, JUNCTION, ROW_WAY, is_fork, only_way
from snake.core.field import NOWHERE, VECTORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.bots.timetable import Timetable
    from snake.core.game import Game

_SEARCH_LIMIT = 350  # cells
_FOR_EVER = 99_999  # steps

# Each cell has a one-byte mark. Its low two bits are a direction, and the rest say which search
# wrote it: 4, 8, 12 and so on. A new search ignores lower numbers, so the marks need wiping
# only when the numbers run out.
_DIRECTION = 3
_WIPES_A_SLICE = 32


class PathSearch:
    def __init__(self, game: "Game", timetable: "Timetable") -> None:
        field = game.field
        self._game = game
        self._timetable = timetable
        self._marks = bytearray(field.cells)
        self._queue = SearchQueue(min(max(field.cells // 14, 16), 64))
        self._rim_wait = 0  # the steps until the body no longer touches the field's rim
        self.head = self.goal = 0
        self.steps_left = 0  # of the path
        # Cutting the floor in two does no harm if it lasts no more than this many steps.
        self.brief_cut = 4 * (field.width + field.height) // 3
        self.searches = self._search()

    def direction_at(self, cell: int) -> int:
        """Which way the path leaves a cell that is on it."""
        return self._marks[cell] & _DIRECTION

    def note_step(self, head: int, has_eaten: bool) -> None:
        """Follow the head, and make the nearest food the goal."""
        field = self._game.field
        width = field.width
        self.head = head
        self.steps_left = 0 if has_eaten else max(self.steps_left - 1, 0)
        # `& ~1` rounds a side down to an even number, which is the part that has streets.
        if 0 < head % width < (width & ~1) - 1 and 0 < head // width < (field.height & ~1) - 1:
            self._rim_wait = max(self._rim_wait - (not has_eaten), 0)
        else:
            self._rim_wait = self._game.length
        nearest = field.cells
        for cell in self._game.food.cells:
            steps = distance(head, cell, width)
            if cell != NOWHERE and steps < nearest:
                nearest = steps
                self.goal = cell - 1 if is_fork(field, cell - 1) else cell

    def wait_beyond(self, x: int, y: int, direction: int) -> int:
        """How long the body will lie just beyond a junction's exit, on either `?` here.

        junction -> exit   ?
                           ?

        Beyond the last exit is the rim. Touching it cuts the floor in two for as long as the
        body touches it somewhere else.
        """
        field = self._game.field
        dx, dy = VECTORS[direction]
        aside = field.moves[COLUMN_WAY[x % 2] if dx else ROW_WAY[y % 2]][0]
        x += 2 * dx
        y += 2 * dy
        if not (0 <= x < field.width & ~1 and 0 <= y < field.height & ~1):
            return self._rim_wait
        cell = y * field.width + x
        return max(self._timetable.wait(cell), self._timetable.wait(cell + aside))

    def _search(self) -> "Iterator[bool]":
        """Yields False while it works, and True each time that it has a new path.

        If it cannot reach the food, the path is the longest one that it found.
        """
        marks = self._marks
        queue = self._queue
        moves = self._game.field.moves
        while True:
            for search in range(4, 256, 4):  # on a board, a variable as the step would allocate
                queue.begin(self.head, ROW_WAY[self.head // self._game.width % 2])
                self.steps_left = visits = 0
                end = self.head
                while visits < _SEARCH_LIMIT and queue.pop():
                    cell = queue.cell
                    if marks[cell] < search:
                        marks[cell] = search + queue.direction
                        visits += 1
                        if queue.steps > self.steps_left or cell == self.goal:
                            end = cell
                            self.steps_left = queue.steps
                        if cell == self.goal:
                            break
                        self._queue_exits(cell, queue.steps + 1, search)
                    yield False

                # So far, a mark is the direction in which the search entered its cell. Walk
                # back from the end to the head, and change each to the direction to leave in.
                direction = self.direction_at(end)
                for _ in range(self.steps_left):
                    end -= moves[direction][0]
                    marks[end], direction = search + direction, self.direction_at(end)
                    yield False
                yield True

            for cell in range(len(marks)):
                marks[cell] = 0
                if cell % _WIPES_A_SLICE == 0:
                    yield False

    def _queue_exits(self, cell: int, steps: int, search: int) -> None:
        """Queue each exit that is free after `steps`, unless it cuts the floor in two for long."""
        field = self._game.field
        timetable = self._timetable
        marks = self._marks
        x = cell % field.width
        y = cell // field.width
        dx = self.goal % field.width - x
        dy = self.goal // field.width - y
        way = only_way(field, x, y)
        row = ROW_WAY[y % 2]
        column = COLUMN_WAY[x % 2]
        # Both exits touch the junction's partner, so they run beside any body that is on it.
        # A cell with one exit has no choice to make, and counts as beside the body.
        partner = cell + field.moves[row][0] + field.moves[column][0]
        wait_beside = timetable.wait(partner) if way == JUNCTION else _FOR_EVER
        for choice in range(2 if way == JUNCTION else 1):
            direction = way if way != JUNCTION else column if choice else row
            step = field.moves[direction][0]
            if marks[cell + step] >= search or timetable.wait(cell + step) > steps:
                continue
            leads_away = step * (dx if direction % 2 else dy) <= 0
            # Body that is still there at the deadline would cut the floor in two for too long.
            deadline = steps - 1 + abs(dx) + abs(dy) + 2 * leads_away + self.brief_cut
            if (
                # The path is beside such body already, so touching it again cuts nothing off.
                wait_beside > deadline
                # The search has been round the other side, so the path may be touching itself.
                or (marks[partner] >= search and marks[partner - step] >= search)
                # There is no such body ahead.
                or self.wait_beyond(x, y, direction) <= deadline
            ):
                self._queue.push(leads_away + (wait_beside < steps), cell + step, direction, steps)
