"""All the score tables together: to list them, to erase them, or to make room."""

from snake.core.rules import MAZE_NAMES, MAZES, NUMBERED, QUEST
from snake.saves import scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.hal import Store


def listed(store: "Store", most: int = 1000) -> list[bytes]:
    """The modes' tables and then the levels'. Beyond `most` of either, the stalest are left out."""
    keys = _keys(store)
    modes = [key for key in keys if not scores.is_level_table(key)][-most:]
    levels = [key for key in keys if scores.is_level_table(key)][-most:]
    # Pairs and not `key=`, which a board calls again for every comparison.
    by_name = sorted([(key[scores.NAME_AT :].lower(), at) for at, key in enumerate(levels)])
    return sorted(modes) + [levels[at] for _, at in by_name]


def name(table: bytes) -> str:
    rules = NUMBERED[table[1]]
    if scores.is_level_table(table):
        try:
            return table[scores.NAME_AT :].decode() or rules.name
        except UnicodeError:
            return rules.name
    if rules is QUEST and len(table) == 4:
        return "old quest"  # whose scores were counted in another way
    if rules.walls and len(table) > 4:
        return f"{rules.name} {MAZE_NAMES[table[4] % MAZES]}"
    return rules.name


def field(table: bytes) -> str:
    return f"{table[2]}x{table[3]}"


def erase(store: "Store") -> None:
    for table in _keys(store):
        store.put(table, b"")


def expendable(store: "Store") -> "Iterator[tuple[bytes, bytes]]":
    """What may give way in a full log, least missed first: a key, and what is left of its value.

    Levels lose their tables, and then the modes lose their runners-up. A mode's best never goes.
    """
    keys = _keys(store)  # the stalest first
    for key in keys:
        if scores.is_level_table(key):
            yield key, b""
    for key in keys:
        games = [] if scores.is_level_table(key) else scores.entries(store, key)
        speeds = [game[3] for game in games]
        bests = [game for at, game in enumerate(games) if game[3] not in speeds[:at]]
        if len(bests) < len(games):
            yield key, scores.pack(bests)


def _keys(store: "Store") -> list[bytes]:
    keys = store.keys()
    return [key for key in keys if key[:1] == scores.KEY and len(key) >= 4 and key[1] in NUMBERED]
