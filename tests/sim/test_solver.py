"""The solver, and `--solve`."""

import random

import pytest

from snake import WON, Level
from snake.core.puzzle import REFUSED, Puzzle
from snake_sim import solver
from support.desk import sim

TEXT = "name: Mine\ngrow: 2\n\n......\n..>.*.\n.##.#.\n.*..#.\n......\n"


def can_clear(puzzle, moves):
    """Try everything, in the game itself."""
    for way in range(4 if moves else 0):
        if (outcome := puzzle.move(way)) != REFUSED:
            is_cleared = outcome == WON or can_clear(puzzle, moves - 1)
            puzzle.undo()
            if is_cleared:
                return True
    return False


def small_puzzles(count):
    dice = random.Random(1)
    while count:
        marks = dice.choices("...#", k=16)
        for mark in dice.choice(("**", "***", "**11", "***11")):
            marks[dice.randrange(16)] = mark
        marks[4:7] = "..>"
        rows = ["".join(marks[at : at + 4]) for at in range(0, 16, 4)]
        keys = [f"grow: {dice.randint(1, 4)}", "edges: " + dice.choice(("kill", "kill", "wrap"))]
        try:
            yield Puzzle(Level.parse("\n".join(keys + rows)))
            count -= 1
        except ValueError:
            continue


def test_it_agrees_with_trying_every_move_in_the_game():
    solved = []
    for puzzle in small_puzzles(150):
        moves = solver.solve(puzzle.level)
        solved.append(bool(moves))
        assert not can_clear(puzzle, len(moves) - 1 if moves else 12)
        if moves:
            assert [puzzle.move(way) for way in moves][-1] == WON and puzzle.moves == len(moves)
    assert solved.count(True) > 100 and solved.count(False) > 10


def test_a_room_full_of_food_is_solved():
    assert len(solver.solve(Level.parse("..>**\n*****\n*****\n*****"))) == 17


def test_it_stops_at_its_limits():
    with pytest.raises(solver.TooLarge, match="over 10 positions"):
        solver.solve(Level.parse(TEXT), 10)
    hairpins = ["..>" + "." * 125, "#" * 127 + ".", "." * 128, "." + "#" * 127, "." * 127 + "*"]
    with pytest.raises(solver.TooLarge, match="over 300 moves"):
        solver.solve(Level.parse("\n".join(hairpins)))


@pytest.mark.parametrize(
    "text, status, out, err",
    [
        ("..>.*\n####.\n*....", 0, "par: 8\nright 2, down 2, left 4\n", ""),
        ("par: 3\n..>.*", 0, "par: 2\nright 2\n", "gives par 3; change it to 2"),
        ("  >  * ", 0, "par: 3\nright 3\n", "the map is read as 7x1"),
        ("..>.#*", 1, "mine has no solution\n", ""),
        ("*..>.*", 1, "mine has no solution\n", ""),
        ("..>" + "*" * 125 + ("\n" + "*" * 128) * 2, 1, "mine is too large to search: ", ""),
        ("..>...", 2, "", "is no puzzle; mark its food with *"),
        ("..>.x*", 2, "", "line 1: 'x' is no mark"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_the_command(text, status, out, err, tmp_path, capsys):
    (tmp_path / "mine.txt").write_text(text)
    assert sim("--level", tmp_path / "mine.txt", "--solve") == status
    printed = capsys.readouterr()
    assert printed.out.startswith(out) and bool(printed.out) == bool(out)
    assert err in printed.err and bool(printed.err) == bool(err)


def test_flags_that_cannot_work_are_named(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text(TEXT)
    assert sim("--solve") == 2
    assert sim("--headless", "--level", tmp_path / "mine.txt", "--record", tmp_path / "out") == 2
    first, second = capsys.readouterr().err.splitlines()
    assert "name its file with --level" in first and "use --gif" in second
