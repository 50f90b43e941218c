"""Gets a short snake onto the one-way streets.

A new snake may lie against the traffic. If it simply obeyed the streets from there, they could
lead it into its own neck, or into a corner. So it first plans a few moves that leave its whole
body lying along them.
"""

from snake.bots.streets import allows, lies_along
from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.core.game import Game

_LONGEST = 10  # snake that it plans for, since a longer one has too many moves to try

# A move against the traffic costs 1. A meal costs more, because new food then lands somewhere
# unknown, and the plan has to be made again.
_MEAL_COST = 3
_MOST_COST = 8


def join(game: "Game") -> "Iterator[int]":
    """Yields a move for each step, until the snake lies along the streets or there is no plan."""
    body = game.snake.body
    while body.length <= _LONGEST and not lies_along(body):
        moves = _plan(game)
        if not moves:
            return
        length = body.length
        for move in moves:
            ahead = game.field.neighbor(body.head, move)
            yield move
            if body.head != ahead or body.length != length:
                break  # it has eaten, or somebody else has steered it


def _plan(game: "Game") -> list[int]:
    """The cheapest moves that will do. This allocates, but it is seldom needed once play starts."""
    field = game.field
    start = [y * field.width + x for x, y in game.body_cells()]
    for budget in range(_MOST_COST + 1):
        # Each trial has the body's cells with the head first, the moves that led there, how
        # many of the last moves obeyed the streets, and the budget that is left.
        trials: list[tuple[list[int], list[int], int, int]] = [(start, [], 0, budget)]
        while trials:
            cells, moves, obeyed, left = trials.pop()
            if obeyed >= len(cells) - 1:
                return moves
            for direction in range(4):
                head = field.neighbor(cells[0], direction)
                eats = game.food.is_at(head)
                obeys = allows(field, cells[0], direction)
                cost = _MEAL_COST * eats + (not obeys)
                rest = cells if eats else cells[:-1]
                if head != NOWHERE and head not in rest and cost <= left:
                    trials.append(
                        ([head] + rest, moves + [direction], obeys * (obeyed + 1), left - cost)
                    )
    return []
