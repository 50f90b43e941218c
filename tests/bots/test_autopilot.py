import itertools
import random

import pytest

from snake import (
    ATE,
    CLASSIC,
    DIED,
    DOWN,
    LEFT,
    MAZE,
    RIGHT,
    RUSH,
    UP,
    WON,
    WRAP,
    Autopilot,
    Game,
    Level,
    Rules,
)
from snake.bots import street_follower, streets
from snake.core.dice import Dice
from snake.core.rules import LEVEL
from support.rig import autoplay, put_food

LEVELS = {
    "rooms": "goal: 10\n....#...\n..>.#...\n....#...\n.1..#.1.\n"
    "....#...\n....#...\n....#...\n....#...",
    "spiral": "goal: 8\n..>.....\n........\n######..\n........\n"
    "........\n..######\n........\n........",
    "pillars": "goal: 12\nedges: wrap\n..>.....\n.##..##.\n.#....#.\n...1....\n"
    "....1...\n.#....#.\n.##..##.\n........",
    "quarters": "goal: 5\n..>.#...\n.1..#.1.\n....#...\n....#.2.\n"
    "....#...\n########\n..2.....\n........",
}


def steps_to_end(game, pilot):
    """Drives it as released programs do."""
    for steps in range(200 * game.field.cells):
        if not game.turn(pilot.choose()):
            return steps
        game.step()
    pytest.fail("the game never ended")


@pytest.mark.parametrize("rules", [CLASSIC, WRAP], ids=lambda rules: rules.name)
@pytest.mark.parametrize("width", range(6, 11))
def test_it_fills_every_small_field(rules, width):
    for height in range(6, 11):
        for seed in range(8 if width * height % 2 else 1):  # odd fields have the hard ending
            game = Game(rules, width, height, seed)
            steps_to_end(game, Autopilot(game))
            assert game.ended == WON, (height, seed)


@pytest.mark.parametrize("heading", [UP, RIGHT, DOWN, LEFT])
@pytest.mark.parametrize("size", [(6, 6), (7, 6), (6, 7), (7, 7), (8, 8)])
def test_any_start_finds_the_streets(heading, size):
    game = Game(Rules("long", length=5, heading=heading), *size)
    steps_to_end(game, Autopilot(game))
    assert game.ended == WON


@pytest.mark.parametrize("seed", range(10))
def test_it_fills_a_level_that_starts_against_the_traffic(seed):
    game = Game(CLASSIC, 6, 6, seed, Level.parse("..>.\n...."))
    steps_to_end(game, Autopilot(game))
    assert game.ended == WON


def every_start(rules, width, height):
    """A game for each cell and heading that has room for the snake."""
    for cell, heading in itertools.product(range(width * height), range(4)):
        game = Game(rules, width, height, seed=cell)
        game.clear_field(Dice(cell))
        try:
            game.lay_snake(cell, [heading] * (rules.length - 1))
        except ValueError:
            continue
        game.food.refill()
        yield game


@pytest.mark.parametrize("size", [(6, 6), (7, 7)])
@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("length", [3, 4, 5])
def test_it_joins_the_streets_from_anywhere_with_food_in_the_way(size, wraps, length):
    dice = random.Random(1)

    def put_food_beside_the_head(game):
        beside = [game.field.neighbor(game.snake.body.head, way) for way in range(4)]
        if free := [cell for cell in beside if game.field.is_free(cell)]:
            put_food(game, *game.field.place(dice.choice(free)))

    for game in every_start(Rules("any", length=length, wraps=wraps), *size):
        start = game.body_cells()
        put_food_beside_the_head(game)
        pilot = Autopilot(game)
        for _ in range(12):
            game.turn(pilot.choose())
            if game.step() == ATE and game.food.eaten == 1:
                put_food_beside_the_head(game)
        assert not game.ended and streets.lies_along(game.snake.body), start


@pytest.mark.parametrize("size", [(128, 128), (6, 127), (127, 6), (31, 12), (127, 127)])
def test_no_cell_has_a_way_in_from_outside_its_pair(size):
    """The proof's premise: cells that share one exit share them all, and are two at most."""
    field = Game(CLASSIC, *size).field
    sources = {}
    for cell in range(field.cells):
        exits = [field.neighbor(cell, way) for way in range(4) if streets.allows(field, cell, way)]
        assert exits and min(exits) >= 0
        sources.setdefault(frozenset(exits), []).append(cell)
    assert sum(map(len, sources)) == len(frozenset().union(*sources)) == field.cells
    uneven = [exits for exits, cells in sources.items() if len(exits) != len(cells)]
    assert len(uneven) == 2 * (field.cells % 2)  # into and out of the spare corner


@pytest.mark.parametrize("size", [(8, 8), (9, 8), (8, 9), (9, 9)])
def test_the_tour_alone_wins(size, monkeypatch):
    monkeypatch.setattr(street_follower, "_PATIENCE", 0)
    game = Game(CLASSIC, *size)
    steps_to_end(game, Autopilot(game))
    assert game.ended == WON


def test_it_is_quick_about_it():
    games = [Game(CLASSIC, 31, 12, seed) for seed in range(3)]
    assert sum(steps_to_end(game, Autopilot(game)) for game in games) / 3 < 9500
    assert {game.ended for game in games} == {WON}


def test_it_takes_over_a_snake_that_is_on_the_streets():
    game = Game(CLASSIC, 11, 9)
    for _ in range(100):
        autoplay(game, 37)
    assert game.ended == WON


@pytest.mark.parametrize("asks", [True, False], ids=["overruled", "unasked"])
def test_it_plays_on_when_steered_off_the_streets(asks):
    game = Game(WRAP, 16, 16, seed=1)
    pilot = Autopilot(game)
    for direction in [UP, UP, LEFT, LEFT, LEFT, DOWN, LEFT, UP, UP, RIGHT]:
        if asks:
            pilot.choose()
        game.turn(direction)
        game.step()
    steps_to_end(game, pilot)
    assert game.length > 50


def test_it_never_reverses_a_queued_turn():
    for direction in (LEFT, RIGHT):
        game = Game(CLASSIC, 10, 10)
        game.turn(direction)
        assert game.turn(Autopilot(game).choose())


@pytest.mark.parametrize("rules", [CLASSIC, RUSH], ids=lambda rules: rules.name)
def test_an_ended_game_needs_no_thought(rules):
    game = Game(rules, 8, 8)
    early = Autopilot(game)
    while game.step() != DIED:
        pass
    for pilot in (early, Autopilot(game)):
        assert pilot.think()
        assert pilot.choose() == game.heading


@pytest.mark.parametrize("rules", [CLASSIC, WRAP, RUSH, MAZE], ids=lambda rules: rules.name)
def test_how_thinking_is_spread_changes_no_move(rules):
    dice = random.Random(1)
    game = Game(rules, 13, 10, seed=2)
    hasty, patient = Autopilot(game), Autopilot(game)
    for _ in range(1500):
        for _ in range(dice.choice([0, 1, 2, 5, 30, 400])):
            patient.think()
        move = hasty.choose()
        assert patient.choose() == patient.choose() == move
        assert patient.think()
        game.turn(move)
        game.step()


@pytest.mark.parametrize("rules", [CLASSIC, MAZE], ids=lambda rules: rules.name)
def test_it_recovers_from_steps_in_mid_thought(rules):
    dice = random.Random(2)
    game = Game(rules, 16, 16)
    steady, flustered = Autopilot(game), Autopilot(game)
    for _ in range(400):
        for _ in range(dice.randrange(60)):
            flustered.think()
        game.turn(steady.choose())
        game.step()
        if dice.randrange(4) == 0:
            trial = game.copy()
            assert trial.turn(flustered.choose())
            assert trial.step() != DIED


def test_it_keeps_off_a_deadly_tail():
    for seed in range(3):
        assert autoplay(Game(RUSH, 12, 12, seed), 5000).length > 35


@pytest.mark.parametrize("layout", range(5))
def test_it_finds_its_way_round_walls(layout):
    assert autoplay(Game(MAZE, 16, 16, layout), 500).food.eaten >= 20


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize("size", [(8, 8), (16, 16), (32, 8), (31, 12), (31, 28)])
def test_it_clears_small_levels(name, size):
    level = Level.parse(LEVELS[name])
    for seed in range(2):
        assert autoplay(Game(LEVEL, *size, seed, level), 2000).ended == WON, seed


def test_it_goes_straight_to_food_that_is_far_round_walls():
    rows = ["..>" + "." * 37] + ["#" * 39 + ".", "." * 40, "." + "#" * 39, "." * 40] * 5
    game = Game(LEVEL, 40, 21, level=Level.parse("\n".join(rows)))
    put_food(game, 20, 18)
    pilot = Autopilot(game)
    for _ in range(9 * 41 - 2 + 19):
        game.turn(pilot.choose())
        outcome = game.step()
    assert outcome == ATE


def test_food_in_a_dead_end_does_not_keep_it_circling():
    level = Level.parse("..>.....\n........\n........\n........\n###.####\n###.####")
    game = Game(LEVEL, 8, 6, level=level)
    put_food(game, 3, 5)
    assert autoplay(game, 100).food.eaten == 0
    assert autoplay(game, 1000).food.eaten == 1


@pytest.mark.parametrize("grow", [2, 4, 9])
@pytest.mark.parametrize("name", ["rooms", "pillars", "quarters"])
def test_it_clears_levels_whose_food_adds_several_cells(name, grow):
    drawing = LEVELS[name].split("\n", 1)[1]
    level = Level.parse(f"goal: {18 // grow}\ngrow: {grow}\n{drawing}")
    for seed in range(6):
        assert autoplay(Game(LEVEL, 8, 8, seed, level), 1000).ended == WON, seed


@pytest.mark.parametrize("grow", [2, 5, 9])
@pytest.mark.parametrize("size, spare", [((8, 8), 0), ((9, 6), 0), ((7, 7), 1)])
def test_it_fills_an_open_level_whose_food_adds_several_cells(grow, size, spare):
    for seed in range(2):
        game = autoplay(Game(LEVEL, *size, seed, Level.parse(f"grow: {grow}\n..>.\n....")), 2000)
        assert game.length >= game.field.cells - spare


def test_it_goes_straight_for_a_small_goal_on_an_open_level():
    level = Level.parse("goal: 5\ngrow: 3\n..>.\n....")
    assert autoplay(Game(LEVEL, 16, 16, 1, level), 100).ended == WON


@pytest.mark.parametrize(
    "text, ending",
    [
        ("..>.*", WON),
        ("grow: 3\n*....\n..>.*\n*....", WON),
        ("......\n..>..*\n......\n.*....\n......\n.....*", WON),
        ("..>1#..\n####1.*", WON),
        ("#####*\n..>...\n#####*", DIED),
    ],
    ids=["one row", "growing", "open", "portals", "no solution"],
)
def test_it_has_a_go_at_a_puzzle(text, ending):
    assert autoplay(Game(LEVEL, 8, 8, level=Level.parse(text)), 200).ended == ending
