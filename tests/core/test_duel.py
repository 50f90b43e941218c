"""The duel against the plainest one that could be written."""

import random

import pytest

from snake import ATE, BODY, DIED, DOWN, HEAD, LEFT, MOVED, RIGHT, UP, WON, Duel
from snake.core.dice import Dice
from support.rig import VECTORS, cells_of, drawing, put_food


class Model:
    def __init__(self, duel):
        self.size = duel.width, duel.height
        self.snakes = [snake.body_cells() for snake in duel.snakes]
        self.winner = None

    def ahead(self, player, direction):
        (x, y), (dx, dy) = self.snakes[player][0], VECTORS[direction]
        return x + dx, y + dy

    def step(self, directions, food):
        heads = [self.ahead(player, way) for player, way in enumerate(directions)]
        moved = [
            [head] + (snake if head in food else snake[:-1])
            for head, snake in zip(heads, self.snakes)
        ]
        dead = [
            (moved[0] + moved[1]).count((x, y)) > 1
            or not (0 <= x < self.size[0] and 0 <= y < self.size[1])
            for x, y in heads
        ]
        if any(dead):
            self.winner = None if all(dead) else dead.index(False)
            return DIED
        self.snakes = moved
        return ATE if set(heads) & set(food) else MOVED


def careless(model, player, food, dice):
    """Mostly safe and mostly greedy, and fond of tails, so that close calls are common."""
    taken = {cell for snake in model.snakes for cell in snake[:-1]}
    ways = [way for way in range(4) if model.ahead(player, way) != model.snakes[player][1]]

    def cost(way):
        x, y = model.ahead(player, way)
        is_safe = (x, y) not in taken and 0 <= x < model.size[0] and 0 <= y < model.size[1]
        is_tail = (x, y) in [snake[-1] for snake in model.snakes]
        return abs(x - food[0]) + abs(y - food[1]) + dice.random() * 5 - 9 * is_safe - 3 * is_tail

    return min(ways, key=cost)


@pytest.mark.parametrize("size", [(6, 6), (7, 6), (8, 8), (9, 7)])
def test_it_agrees_with_the_model_and_swapping_the_players_swaps_the_result(size):
    dice = random.Random(1)
    winners = set()
    for seed in range(150):
        duel, swapped = Duel(*size, seed), Duel(*size, seed)
        swapped.snakes.reverse()
        model = Model(duel)
        while not duel.ended:
            food = duel.food_cells()
            ways = [careless(model, player, food[0], dice) for player in range(2)]
            for player, way in enumerate(ways):
                assert duel.turn(player, way) and swapped.turn(1 - player, way)
            assert duel.step() == model.step(ways, food) == swapped.step()
            assert [snake.body_cells() for snake in duel.snakes] == model.snakes
            assert drawing(duel) == drawing(swapped)
        assert set(cells_of(duel, BODY)) == {cell for it in model.snakes for cell in it[1:]}
        assert duel.winner == model.winner == {0: 1, 1: 0, None: None}[swapped.winner]
        winners.add(duel.winner)
    assert winners == {0, 1, None}


def test_neither_side_is_favoured_at_the_start():
    for width, height in [(w, h) for w in range(6, 14) for h in range(6, 14)] + [
        (31, 12),
        (128, 6),
    ]:
        duel = Duel(width, height, seed=width * height)
        first, second = (snake.body_cells() for snake in duel.snakes)
        assert second == [(width - 1 - x, height - 1 - y) for x, y in first] and len(first) == 3
        [(x, y)] = duel.food_cells()
        near, far = sorted(abs(x - u) + abs(y - v) for u, v in cells_of(duel, HEAD))
        assert far - near <= 1


def laid(*snakes):
    duel = Duel(9, 9)
    duel.clear_field(Dice(0))
    for (x, y), links in snakes:
        duel.lay_snake(y * 9 + x, links)
    duel.food.refill()
    put_food(duel, 8, 8)
    return duel


@pytest.mark.parametrize("gap", [0, 1], ids=["swap places", "enter one cell"])
def test_heads_that_meet_both_die(gap):
    duel = laid(((0, 0), [RIGHT] * 2), ((5 + gap, 0), [LEFT] * 2))
    assert (duel.step(), duel.winner, duel.step()) == (DIED, None, DIED)
    assert not duel.turn(0, DOWN)


@pytest.mark.parametrize("eats, outcome, winner", [(False, MOVED, None), (True, DIED, 1)])
def test_a_tail_is_free_unless_its_snake_is_eating(eats, outcome, winner):
    duel = laid(((0, 0), [RIGHT] * 2), ((3, 0), [DOWN] * 2))
    if eats:
        put_food(duel, 3, 3)
    assert (duel.step(), duel.winner) == (outcome, winner)


@pytest.mark.parametrize("goal", [1, 3])
def test_a_goal_changes_nothing_until_somebody_has_eaten_it(goal):
    dice = random.Random(2)
    winners = set()
    for seed in range(40):
        plain, race = Duel(8, 8, seed), Duel(8, 8, seed, goal)
        while not race.ended:
            model = Model(plain)
            for player in range(2):
                way = careless(model, player, plain.food_cells()[0], dice)
                assert plain.turn(player, way) and race.turn(player, way)
            outcome = plain.step()
            scores = [snake.score for snake in plain.snakes]
            assert race.step() == (WON if goal in scores else outcome)
            assert drawing(race) == drawing(plain)
        if goal in scores:
            assert (race.winner, race.fallen(), race.step()) == (scores.index(goal), [], WON)
            assert not race.turn(0, race.snakes[0].heading)
            winners.add(race.winner)
        else:
            assert race.winner == plain.winner
    assert winners == {0, 1}


def spin(duel, steps):
    """Both snakes turn right, round and round, until the round ends. Returns the steps taken."""
    for step in range(steps):
        if duel.ended:
            return step
        for player, snake in enumerate(duel.snakes):
            duel.turn(player, (snake.heading + 1) % 4)
        duel.step()
    return steps


@pytest.mark.parametrize("size", [(8, 8), (16, 16), (31, 12)])
def test_the_tails_stop_if_nobody_eats_and_so_the_round_ends(size):
    duel = Duel(*size, goal=5)
    put_food(duel, 0, 0)
    spin(duel, 3 * sum(size))
    assert [snake.body.length for snake in duel.snakes] == [3, 3]
    assert spin(duel, 10) == 2
    assert [snake.body.length for snake in duel.snakes] == [4, 4]
    assert (duel.ended, duel.winner) == (DIED, None)


def test_a_meal_starts_the_tails_again():
    duel = Duel(16, 16, goal=5)
    duel.tail_steps = 0
    x, y = duel.snakes[0].head
    put_food(duel, x + 2, y)
    assert [duel.step() for _ in range(2)] == [MOVED, ATE]
    put_food(duel, 0, 0)
    duel.step()
    assert [snake.body.length for snake in duel.snakes] == [5, 5]


@pytest.mark.parametrize("goal", [{}, {"goal": 0}, {"goal": None}])
def test_with_no_goal_the_tails_never_stop(goal):
    duel = Duel(8, 8, **goal)
    put_food(duel, 0, 0)
    assert spin(duel, 500) == 500


@pytest.mark.parametrize("goal, error", [(-1, ValueError), (2.5, ValueError), ("5", TypeError)])
def test_a_wrong_goal_is_named(goal, error):
    with pytest.raises(error, match="goal"):
        Duel(8, 8, goal=goal)


def test_a_wrong_player_is_named():
    for player in (2, -1, "0", None):
        with pytest.raises((TypeError, ValueError), match="player"):
            Duel(8, 8).turn(player, UP)
