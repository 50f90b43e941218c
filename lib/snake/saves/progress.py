"""The furthest stage of the quest that the player has reached.

Clearing the last one reaches stage 13, which older releases read as the last. The title looks
for those two bytes itself, so that it does not have to load this file.
"""

from snake.core.quest import STAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

_KEY = b"Q"
_VERSION = 1


def furthest(store: "Store") -> int:
    """The highest stage at which the player may start."""
    return min(_reached(store), STAGES)


def is_finished(store: "Store") -> bool:
    return _reached(store) == STAGES + 1


def reach(store: "Store", stage: int) -> None:
    if _reached(store) < stage <= STAGES + 1:
        store.put(_KEY, bytes((_VERSION, stage)))


def _reached(store: "Store") -> int:
    data = store.get(_KEY)
    return max(data[1], 1) if len(data) == 2 and data[0] == _VERSION else 1
