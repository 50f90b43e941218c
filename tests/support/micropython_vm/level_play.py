"""Levels and puzzles on a board's Python. `read` also runs on CPython, for comparison."""

from snake import CLASSIC, Game, Level
from snake.core.puzzle import Puzzle


def read(texts):
    results = []
    for text in texts:
        try:
            level = Level.parse(text)
        except ValueError as error:
            results.append(str(error))
            continue
        field = Game(CLASSIC, 16, 11, 1, Level.unpack(level.pack())).field
        results.append([level.note, list(level.pack()), list(field.taken)])
    return results


def solve_and_undo(text, ways):
    from locked import locked

    puzzle = Puzzle(Level.parse(text))
    stars = [0]

    def play():
        for way in ways:
            puzzle.is_stuck()
            puzzle.move(way)
        stars[0] = puzzle.stars()
        puzzle.restart()

    locked(play)
    return [stars[0], puzzle.moves, puzzle.game.length]


def go_round(text, ways):
    from locked import locked

    game = Game(CLASSIC, 6, 6, 1, Level.parse(text))

    def play():
        for way in ways:
            game.turn(way)
            game.step()

    locked(play)
    return game.length
