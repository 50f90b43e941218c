"""The best five games at each speed, in a table for each mode and field size."""

import struct
from binascii import crc32

from snake.core.attempt import Attempt
from snake.core.rules import LEVEL, Rules, number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

    Entry = tuple[int, ...]  # score, length, seconds, speed

PLACES = 5
KEY = b"S"  # every table's key starts with this
NAME_AT = 8  # in a level's key: after the mode, the size and the level's checksum

_VERSION = b"\x01"
_ENTRY = "<IHIB"
_ENTRY_SIZE = 11


def table_for(rules: Rules, width: int, height: int, variant: bytes = b"") -> bytes:
    """A table's key."""
    return KEY + bytes((number_of(rules), width, height)) + variant


def table_of(attempt: Attempt) -> bytes:
    """A level from a file has a table of its own, and a fresh one once it is redrawn."""
    game = attempt.game
    variant = attempt.variant
    if game.rules is LEVEL and game.level:
        variant = struct.pack("<I", crc32(game.level.pack())) + game.level.name.encode()
    return table_for(game.rules, game.width, game.height, variant)


def is_level_table(key: bytes) -> bool:
    return key[:1] == KEY and len(key) >= NAME_AT


def entries(store: "Store", table: bytes) -> "list[Entry]":
    """Best first."""
    data = store.get(table)
    last = len(data) - _ENTRY_SIZE if data[:1] == _VERSION else 0
    return [struct.unpack_from(_ENTRY, data, at) for at in range(1, last + 1, _ENTRY_SIZE)]


def pack(games: "list[Entry]") -> bytes:
    return _VERSION + b"".join(struct.pack(_ENTRY, *entry) for entry in games)


def best(store: "Store", table: bytes, speed: int) -> int:
    return max([0] + [entry[0] for entry in entries(store, table) if entry[3] == speed])


def has(store: "Store", attempt: Attempt) -> bool:
    return _entry(attempt) in entries(store, table_of(attempt))


def add(store: "Store", attempt: Attempt) -> int:
    """Enter a finished game. Returns its place at its speed from 1, or 0 for none."""
    game = attempt.game
    table = table_of(attempt)
    games = entries(store, table)
    peers = [entry for entry in games if entry[3] == attempt.speed]
    ahead = sum(entry[0] >= game.score for entry in peers)  # a tie goes to the earlier game
    if not game.score or ahead >= PLACES:
        return 0
    if len(peers) >= PLACES:
        games.remove(peers[-1])
    at = sum(entry[0] >= game.score for entry in games)
    games.insert(at, _entry(attempt))
    file_id = b""
    if game.level and is_level_table(table):
        file_id = game.level.file_id or _file_id(store.get(table))
        _forget_other_drawings(store, table, file_id)
    store.put(table, pack(games) + file_id)
    return ahead + 1


def _entry(attempt: Attempt) -> "Entry":
    return attempt.game.score, attempt.game.length, attempt.seconds, attempt.speed


def _file_id(data: bytes) -> bytes:
    """What follows the entries in a level's table. It is empty in a table from release 1.1."""
    return data[1 + (len(data) - 1) // _ENTRY_SIZE * _ENTRY_SIZE :]


def _forget_other_drawings(store: "Store", table: bytes, file_id: bytes) -> None:
    """Drop the tables of this file's earlier drawings. With no file, go by the level's name."""
    for key in store.keys():  # noqa: SIM118, since a store is no dict
        if is_level_table(key) and key[4:NAME_AT] != table[4:NAME_AT]:
            may_be_ours = file_id or key[NAME_AT:] == table[NAME_AT:]
            if may_be_ours and _file_id(store.get(key)) == file_id:
                store.put(key, b"")
