"""Snake for LED matrices. The names in `__all__` are the public API."""

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.core.game import ATE, BODY, DIED, EMPTY, FOOD, HEAD, MOVED, PORTAL, WALL, WON, Game
from snake.core.rules import CLASSIC, MAZE, RUSH, WRAP, Rules

__all__ = [
    "ATE", "DIED", "MOVED", "WON",
    "BODY", "EMPTY", "FOOD", "HEAD", "PORTAL", "WALL",
    "CLASSIC", "MAZE", "RUSH", "WRAP",
    "DOWN", "LEFT", "RIGHT", "UP",
    "Autopilot", "Duel", "Game", "Level", "Rival", "Rules",
]  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.bots.autopilot import Autopilot
    from snake.bots.rival import Rival
    from snake.core.duel import Duel
    from snake.core.level import Level

_HOMES = {
    "Autopilot": "bots.autopilot",
    "Duel": "core.duel",
    "Level": "core.level",
    "Rival": "bots.rival",
}


def __getattr__(name: str) -> object:
    """Load those four classes on first use, since whatever a board imports stays in its RAM."""
    if name in _HOMES:
        return getattr(__import__("snake." + _HOMES[name], None, None, [name]), name)
    # For `from snake import palette`, a board asks this function and does not look for the file.
    try:
        return __import__("snake." + name, None, None, [name])
    except ImportError as error:
        raise AttributeError(f"snake.{name}: {error}") from None
