"""Snake for LED matrices. The names in `__all__` are the public API."""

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

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.autopilot import Autopilot


def __getattr__(name: str) -> type:
    # A board compiles what it imports, so the autopilot loads on first use. On a board
    # this hides submodules from `from snake import hal`: write `from snake.hal import ...`.
    if name != "Autopilot":
        raise AttributeError(name)
    from snake.core.autopilot import Autopilot

    return Autopilot
