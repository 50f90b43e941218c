"""Snake for LED matrices. The names in `__all__` are the public API."""

from snake.core.autopilot import Autopilot
from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.core.game import ATE, DIED, MOVED, WON, Game
from snake.core.rules import CLASSIC, MAZE, RUSH, WRAP, Rules

__all__ = [
    "ATE",
    "CLASSIC",
    "DIED",
    "DOWN",
    "LEFT",
    "MAZE",
    "MOVED",
    "RIGHT",
    "RUSH",
    "UP",
    "WON",
    "WRAP",
    "Autopilot",
    "Game",
    "Rules",
]
