"""The computer players with the heap locked. Each function also says which of them loaded."""

import sys

from locked import locked

from snake import Autopilot, Duel, Game
from snake.core.rules import mode_named


def loaded():
    return [name[11:] for name in sys.modules if name.startswith("snake.bots.")]


def solo(mode, width, height, steps):
    game = Game(mode_named(mode), width, height, 1)
    pilot = Autopilot(game)

    def play():
        for _ in range(steps):
            pilot.think()
            game.turn(pilot.choose())
            game.step()

    locked(play)
    return {"eaten": game.food.eaten, "loaded": loaded()}


def duel(steps):
    """The weaker is at first asked only every other step, so it has to catch up."""
    from snake import Rival  # here, so that `solo` does not load it

    game = Duel(31, 12, 1, goal=12)
    strong, weak = Rival(game, 0, 3), Rival(game, 1, 2)

    def play():
        for step in range(steps):
            game.turn(0, strong.choose())
            if step % 2 or game.food.eaten > 1:
                game.turn(1, weak.choose())
            game.step()

    locked(play)
    return {"eaten": game.food.eaten, "loaded": loaded()}
