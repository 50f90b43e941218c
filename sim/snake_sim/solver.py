"""Finds a puzzle's fewest moves, by trying every position in order of how promising it is.

This is the search known as A*. It runs on the desktop only. The game's own `Puzzle` can undo a
move but cannot jump between positions, so a position here is a small tuple, with its own copy of
the rule for one move. The tests check that copy against the game.
"""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from snake.core.field import NOWHERE
from snake.core.level import Level
from snake.core.puzzle import MOST_MOVES, Puzzle

MOST_POSITIONS = 500_000

_WORDS = ("up", "right", "down", "left")
_NEVER = 10**9  # moves, to food that no path leads to
_MOST_FOODS_MEASURED = 12  # with more, estimating would take longer than searching

# The snake's cells, head first; a bit for each food that is left; and the cells yet to grow.
# A cell is written as the character chr(cell), which makes a long snake small and quick to compare.
Position = tuple[str, int, int]


class TooLarge(Exception):
    """The search passed a limit. Its text says which, and what to do."""


def solve(level: Level, most_positions: int = MOST_POSITIONS) -> list[int] | None:
    """The directions of one shortest solution, or None if there is none."""
    board = Board(level)
    fewest = {board.start: 0}  # the fewest moves known to reach each position
    came_from: dict[Position, tuple[Position, int]] = {}
    # By the least that a solution through it could take, and then the furthest along first.
    queue = [(board.least_moves_left(board.start), 0, board.start)]
    while queue:
        least, _, position = heapq.heappop(queue)
        if least >= _NEVER:
            break
        if least > MOST_MOVES:
            raise TooLarge(f"it would take over {MOST_MOVES} moves; draw a smaller map")
        if not position[1]:
            return _path_to(position, came_from)
        moves = fewest[position] + 1
        for direction, after in board.moves_from(position):
            if moves < fewest.get(after, _NEVER):
                fewest[after] = moves
                came_from[after] = position, direction
                heapq.heappush(queue, (moves + board.least_moves_left(after), -moves, after))
        if len(fewest) > most_positions:
            raise TooLarge(f"it has over {most_positions:,} positions; add walls or remove food")
    return None


def in_words(directions: list[int]) -> str:
    return ", ".join(f"{_WORDS[way]} {len(list(run))}" for way, run in groupby(directions))


def _path_to(position: Position, came_from: dict[Position, tuple[Position, int]]) -> list[int]:
    directions = []
    while position in came_from:
        position, direction = came_from[position]
        directions.append(direction)
    return directions[::-1]


class Board:
    """What stays the same throughout a puzzle: where each move leads, and where food was put."""

    def __init__(self, level: Level) -> None:
        game = Puzzle(level).game
        field = game.field
        self._grow = level.grow
        self._bits = {chr(cell): 1 << slot for slot, cell in enumerate(level.foods)}
        self._exits = {
            chr(cell): [
                (way, chr(ahead))
                for way in range(4)
                if (ahead := field.neighbor(cell, way)) != NOWHERE and not field.is_barred(ahead)
            ]
            for cell in range(field.cells)
            if not field.is_barred(cell)
        }
        self._distances = cache(self._measure_from)
        self._foods_and_span = cache(self._link_up)
        body = "".join(chr(y * field.width + x) for x, y in game.body_cells())
        self.start: Position = (body, (1 << len(level.foods)) - 1, 0)

    def moves_from(self, position: Position) -> Iterator[tuple[int, Position]]:
        body, left, growing = position
        stays = body if growing else body[:-1]
        for way, head in self._exits[body[0]]:
            eaten = self._bits.get(head, 0) & left
            if eaten:
                yield way, (head + body, left ^ eaten, growing + self._grow - 1)
            elif head not in stays:
                yield way, (head + stays, left, max(growing - 1, 0))

    def least_moves_left(self, position: Position) -> int:
        """Never too many, which is what makes the first solution that is found a shortest one."""
        body, left, _ = position
        if not 0 < left.bit_count() <= _MOST_FOODS_MEASURED:
            return left.bit_count()
        foods, span = self._foods_and_span(left)
        return span + min(self._distances(food).get(body[0], _NEVER) for food in foods)

    def _link_up(self, left: int) -> tuple[list[str], int]:
        """The foods that are left, and the length of the shortest paths that link them all."""
        foods = [food for food, bit in self._bits.items() if bit & left]
        gaps = dict.fromkeys(foods, _NEVER) | {foods[0]: 0}  # from each to those linked so far
        span = 0
        while gaps:
            nearest = min(gaps, key=gaps.__getitem__)
            span += gaps.pop(nearest)
            distances = self._distances(nearest)
            gaps = {food: min(gap, distances.get(food, _NEVER)) for food, gap in gaps.items()}
        return foods, span

    def _measure_from(self, start: str) -> dict[str, int]:
        """The moves to each cell, if the snake's body were never in the way."""
        distances = {start: 0}
        cells = [start]
        for cell in cells:
            for _, ahead in self._exits[cell]:
                if ahead not in distances:
                    distances[ahead] = distances[cell] + 1
                    cells.append(ahead)
        return distances
