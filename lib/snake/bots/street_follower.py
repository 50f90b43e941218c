"""Plays on the one-way streets. Any open exit is safe there, so the only aim is to be quick."""

from snake.bots.bot import THINKING, distance
from snake.bots.path_search import PathSearch
from snake.bots.streets import COLUMN_WAY, JUNCTION, ROW_WAY, allows, is_fork, only_way
from snake.core.field import RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.bots.timetable import Timetable
    from snake.core.game import Game

# After this many steps for each cell of the field with no food, it visits every cell in turn.
_PATIENCE = 4
# After this many junctions it searches for a new path, because the body has moved since.
_JUNCTIONS_A_PATH = 8


class StreetFollower:
    def __init__(self, game: "Game", timetable: "Timetable") -> None:
        self._game = game
        self._timetable = timetable
        self._path = PathSearch(game, timetable)
        self._length = game.length
        self._patience = _PATIENCE * game.field.cells
        self._junctions = 0

    def play(self) -> "Iterator[int]":
        """Yields a move for each step. It ends if somebody steers the snake off the streets."""
        game = self._game
        field = game.field
        path = self._path
        head = game.snake.body.head
        yield THINKING
        while True:
            self._note_step(head)
            yield THINKING
            move = self._decide(head)
            if move == THINKING:
                yield THINKING
                while not next(path.searches):
                    yield THINKING
                move = path.direction_at(head)
            elif move != path.direction_at(head):
                path.steps_left = 0  # the snake is leaving the path, so forget it
            if self._timetable.wait(head + field.moves[move][0]) > 1:
                return
            yield move
            neck = head
            head = game.snake.body.head
            if head != field.neighbor(neck, game.heading) or not allows(field, neck, game.heading):
                return

    def _note_step(self, head: int) -> None:
        game = self._game
        has_eaten = game.length != self._length
        self._length = game.length
        self._patience = _PATIENCE * game.field.cells if has_eaten else max(self._patience - 1, 0)
        self._path.note_step(head, has_eaten)

    def _decide(self, head: int) -> int:
        """The first rule that applies gives the move. THINKING means that it needs a new path."""
        field = self._game.field
        path = self._path
        x = head % field.width
        y = head // field.width
        way = only_way(field, x, y)
        if way != JUNCTION:
            return self._at_fork(head) if is_fork(field, head) else way

        # If only one exit is open, take it.
        row = ROW_WAY[y % 2]
        column = COLUMN_WAY[x % 2]
        if self._timetable.wait(head + field.moves[row][0]) > 1:
            return column
        if self._timetable.wait(head + field.moves[column][0]) > 1:
            return row

        # Tour every cell: to and fro up the rows, then down the first column. That is slow, but
        # it is sure to reach the food, and it never follows a tail that is held back by growing.
        if not self._patience or self._game.grow > 1:
            return column if x < 2 and x != y % 2 else row

        # Running up against the body cuts the floor in two. Avoid that if the body will
        # still be there long after the next meal.
        wait_by_row = path.wait_beyond(x, y, row)
        wait_by_column = path.wait_beyond(x, y, column)
        trip = max(distance(head, path.goal, field.width), path.steps_left)
        if max(wait_by_row, wait_by_column) > trip + path.brief_cut:
            return row if wait_by_row <= wait_by_column else column

        if path.steps_left and self._junctions < _JUNCTIONS_A_PATH - 1:
            self._junctions += 1
            return path.direction_at(head)
        self._junctions = 0
        return THINKING

    def _at_fork(self, head: int) -> int:
        """Choose between the spare corner and its twin. See `is_fork` for a picture.

        The snake goes through the twin, unless food is in the corner. But a tail stays where it
        is while its snake eats. So if the tail is on one of the two cells, food on the other
        must wait for the next lap, unless eating it wins the game.
        """
        game = self._game
        corner = head + 1
        twin = head - game.width
        tail = game.snake.body.tail
        is_last = game.length == game.field.cells - 1
        if game.food.is_at(corner) and (is_last or tail != twin):
            return RIGHT
        return RIGHT if game.food.is_at(twin) and tail == corner and not is_last else UP
