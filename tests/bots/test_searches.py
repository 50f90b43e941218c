"""The flood and the path search, on fields small enough to check by eye."""

import pytest

from snake import CLASSIC, DOWN, LEFT, RIGHT, RUSH, UP, Game
from snake.bots.flood import Flood
from snake.bots.path_search import PathSearch
from snake.bots.timetable import Timetable
from snake.core.dice import Dice


def laid(rules, tail, links, food):
    game = Game(rules, 8, 6)
    game.clear_field(Dice(0))
    game.lay_snake(tail[1] * 8 + tail[0], links)
    game.food.cells[0] = food[1] * 8 + food[0]
    game.field.take(game.food.cells[0])
    return game


@pytest.mark.parametrize(
    "rules, food, is_way_out",
    [
        (CLASSIC, (7, 5), True),
        (CLASSIC, (1, 0), False),
        (CLASSIC, (0, 0), False),
        (RUSH, (7, 5), False),
    ],
    ids=["just in time", "eating at once", "eating later", "a tail that kills"],
)
def test_the_flood_knows_that_eating_holds_the_tail(rules, food, is_way_out):
    """The head goes left, into a pocket. Its only way out is the 3, on its third step.

    .  .  H
    3  4  5
    2
    1
    """
    game = laid(rules, (0, 3), [UP, UP, RIGHT, RIGHT, UP], food)
    flood = Flood(game, Timetable(game), 20)
    flood.begin()
    flood.pour(1)
    while flood.spread(20):
        pass
    assert flood.met_body == is_way_out
    assert flood.room >= 20 if is_way_out else flood.room == 2


@pytest.mark.parametrize(
    "grow, growing, food, is_way_out",
    [(1, 0, (1, 0), True), (2, 0, (1, 0), False), (2, 1, (7, 5), True), (3, 2, (7, 5), False)],
)
def test_the_flood_knows_that_growing_holds_the_tail(grow, growing, food, is_way_out):
    """As above, with a shorter snake. It gets out unless the tail is held for two steps."""
    game = laid(CLASSIC, (0, 2), [UP, RIGHT, RIGHT, UP], food)
    game.grow, game.snake.growing = grow, growing
    flood = Flood(game, Timetable(game), 20)
    flood.begin()
    flood.pour(1)
    while flood.spread(20):
        pass
    assert flood.met_body == is_way_out


def test_the_path_search_finds_the_path_in_its_diagram():
    game = laid(CLASSIC, (3, 4), [UP] * 4 + [LEFT] * 3 + [DOWN, RIGHT], (5, 3))
    path = PathSearch(game, Timetable(game))
    cell = game.snake.body.head
    path.note_step(cell, False)
    while not next(path.searches):
        pass
    directions = []
    for _ in range(path.steps_left):
        directions.append(path.direction_at(cell))
        cell = game.field.neighbor(cell, directions[-1])
    assert directions == [RIGHT, DOWN, DOWN, RIGHT, RIGHT, RIGHT]
