"""Placed food, growth, and the rules of a puzzle."""

import random

import pytest
from hypothesis import given

from snake import (
    ATE,
    CLASSIC,
    DIED,
    DOWN,
    LEFT,
    MAZE,
    MOVED,
    RIGHT,
    RUSH,
    UP,
    WON,
    WRAP,
    Game,
    Level,
)
from snake.core.puzzle import MOST_MOVES, REFUSED, Puzzle
from support.damage import EDITS, edited
from support.rig import drawing, feed, put_food

TEXT = """\
name: Example
grow: 2
par: 12

......
..>.*.
.##.#.
.*..#.
......
"""
SOLUTION = "RRRDDDLLLLU"
# Every feature at once, and room enough that a random walk goes on for a while.
BUSY = "grow: 3\nedges: wrap\n\n*..#..\n..>*1.\n.#....\n1.*..*\n...#.."


def play(puzzle, moves):
    return [puzzle.move("URDL".index(move)) for move in moves]


def state(puzzle):
    game = puzzle.game
    return (
        (game.body_cells(), game.heading, game.snake.growing, game.score, game.ended),
        (list(game.food.cells), game.food.eaten, bytes(game.field.taken), game.field.free),
    )


def test_a_puzzle_is_used_cell_for_cell_whatever_the_room():
    level = Level.parse(TEXT)
    assert (level.is_puzzle, level.grow, level.par, level.goal) == (True, 2, 12, 2)
    for size in ((6, 5), (8, 8), (31, 12)):
        game = Game(WRAP, *size, level=level)
        assert drawing(game) == ["......", "oo@.*.", ".##.#.", ".*..#.", "......"]
    with pytest.raises(ValueError, match="level is 6x5"):
        Game(CLASSIC, 8, 4, level=level)


def test_a_plain_level_has_no_par_and_grows_by_one():
    level = Level.parse("..>...")
    assert (level.is_puzzle, level.grow, level.par) == (False, 1, 0)
    with pytest.raises(ValueError, match="no puzzle"):
        Puzzle(level)


@pytest.mark.parametrize("rules", [CLASSIC, WRAP, MAZE])
def test_no_other_food_appears_and_eating_it_all_wins(rules):
    game = Game(rules, 12, 6, level=Level.parse("..>******..."))
    for left in range(5, 0, -1):
        assert (game.step(), len(game.food_cells())) == (ATE, left)
    assert (game.step(), game.food_cells()) == (WON, [])


def test_a_food_adds_a_cell_on_each_step_from_the_one_that_eats_it():
    game = Game(CLASSIC, 16, 6, level=Level.parse("grow: 3\n..>*.*.........*"))
    for length in (4, 5, 6, 7, 8, 9, 9, 9):
        game.step()
        assert game.length == length


def test_any_level_may_grow_faster_and_a_growing_tail_is_in_the_way():
    for grow, outcome in ((1, MOVED), (4, DIED)):
        game = Game(CLASSIC, 8, 8, level=Level.parse(f"grow: {grow}\n..>....." + "\n........" * 7))
        feed(game, DOWN)
        game.turn(DOWN)
        assert game.step() == ATE
        put_food(game, 7, 7)
        for _ in range(2):
            game.turn(LEFT)
            game.step()
        game.turn(UP)
        assert game.next_step_kills() == (outcome == DIED)
        assert game.step() == outcome


@pytest.mark.parametrize(
    "text, line, cure",
    [
        (TEXT.replace("grow: 2", "grow: 10"), 2, "from 1 to 9$"),
        (TEXT.replace("grow: 2", "grow: 0"), 2, "from 1 to 9$"),
        (TEXT.replace("12", "low"), 3, f"from 1 to {MOST_MOVES}$"),
        (TEXT + "goal: 3", 6, "remove the goal line"),
        (TEXT.replace("..>", ".*>"), 6, "two cells of floor behind"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_fault_gets_its_line_and_its_cure(text, line, cure):
    with pytest.raises(ValueError, match=f"^line {line}: .*{cure}"):
        Level.parse(text)


def test_a_longer_snake_may_not_start_on_food():
    with pytest.raises(ValueError, match="no room for a snake of length 5"):
        Game(RUSH, 8, 8, level=Level.parse("*...>..."))


def test_a_move_into_a_wall_an_edge_or_the_body_is_refused_and_changes_nothing():
    puzzle = Puzzle(Level.parse(TEXT))
    for before, refused in (("", "DL"), ("RRU", "UD"), ("L", "DR")):
        assert REFUSED not in play(puzzle, before)
        was = state(puzzle), puzzle.moves
        assert play(puzzle, refused) == [REFUSED, REFUSED]
        assert (state(puzzle), puzzle.moves) == was


def test_the_head_may_follow_the_tail():
    puzzle = Puzzle(Level.parse("..>*.\n....*"))
    assert play(puzzle, "RDLURDR") == [ATE] + [MOVED] * 5 + [WON]


def test_it_is_stuck_when_no_move_is_left_and_undoing_frees_it():
    puzzle = Puzzle(Level.parse("..>*#\n#.###\n#*###"))
    assert not puzzle.is_stuck()
    puzzle.move(RIGHT)
    assert puzzle.is_stuck() and puzzle.stars() == 0
    assert puzzle.undo() and not puzzle.is_stuck() and not puzzle.undo()


@pytest.mark.parametrize(
    "par, moves, stars",
    [(4, 4, 3), (6, 4, 3), (4, 6, 2), (4, 7, 1), (20, 25, 2), (20, 26, 1), (0, 1, 1)],
)
def test_stars(par, moves, stars):
    puzzle = Puzzle(Level.parse(f"par: {par}\n" * bool(par) + "..>" + "." * (moves - 1) + "*."))
    play(puzzle, "R" * moves)
    assert (puzzle.is_cleared(), puzzle.is_stuck(), puzzle.stars()) == (True, False, stars)
    assert puzzle.move(RIGHT) == REFUSED


@pytest.mark.parametrize("text", [TEXT, BUSY], ids=["plain", "busy"])
def test_undoing_gives_back_every_earlier_state_and_the_history_gives_this_one(text):
    dice = random.Random(1)
    level = Level.parse(text)
    puzzle = Puzzle(level)
    states = [state(puzzle)]
    outcomes = set()
    for turn in range(4000):
        if dice.random() < 0.1 or puzzle.is_stuck() or puzzle.is_cleared():
            for _ in range(min(dice.choice((1, 1, 1, 2, 12)), puzzle.moves)):
                puzzle.undo()
                states.pop()
                assert state(puzzle) == states[-1]
        elif (outcome := puzzle.move(dice.randrange(4))) != REFUSED:
            outcomes.add(outcome)
            states.append(state(puzzle))
        if turn % 100 == 0:
            resumed = Puzzle(level, puzzle.history())
            assert state(resumed) == states[-1]
            resumed.restart()
            assert (state(resumed), resumed.moves) == (states[0], 0)
    assert outcomes == {MOVED, ATE, WON}


def test_moves_run_out_at_the_limit():
    puzzle = Puzzle(Level.parse("edges: wrap\n..>...\n*....."))
    assert play(puzzle, "R" * (MOST_MOVES + 1))[-2:] == [MOVED, REFUSED]
    assert puzzle.is_stuck() and Puzzle(puzzle.level, puzzle.history()).moves == MOST_MOVES


# These bytes must open in every later release.
STORED_LEVEL = bytes.fromhex("060502000008000100074578616d706c650060410001020c0002000a001300")
STORED_HISTORY = bytes.fromhex("05009502")


def test_a_stored_puzzle_carries_on():
    assert Level.parse(TEXT).pack() == STORED_LEVEL
    puzzle = Puzzle(Level.unpack(STORED_LEVEL), STORED_HISTORY)
    assert (puzzle.level.name, puzzle.level.par, puzzle.game.length) == ("Example", 12, 5)
    assert puzzle.history() == STORED_HISTORY
    assert play(puzzle, SOLUTION[5:])[-1] == WON


@given(EDITS, EDITS)
def test_any_damage_to_it_is_refused_or_plays(level_edits, history_edits):
    try:
        level = Level.unpack(edited(STORED_LEVEL, level_edits))
        puzzle = Puzzle(level, edited(STORED_HISTORY, history_edits))
    except ValueError:
        return
    play(puzzle, "DLLU")
    puzzle.restart()
    assert state(puzzle) == state(Puzzle(level))
