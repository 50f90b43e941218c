"""The furthest stage of the quest that the player has reached."""

from snake.core.quest import STAGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

_KEY = b"Q"
_VERSION = 1


def furthest(store: "Store") -> int:
    data = store.get(_KEY)
    return min(max(data[1], 1), STAGES) if len(data) == 2 and data[0] == _VERSION else 1


def reach(store: "Store", stage: int) -> None:
    if furthest(store) < stage <= STAGES:
        store.put(_KEY, bytes((_VERSION, stage)))
