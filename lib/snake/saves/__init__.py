"""What outlasts a power cut: a log in NVM, and the records in it. docs/storage.md has the bytes."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

# A snapshot is a saved game. attempt.py packs one from these parts, and restore.py reads it.
SNAPSHOT_VERSION = 4
HEADER = "<BBI"  # its field's width and height, and the score that is at stake
CLOCK = "<BBIH"  # speed, pace, seconds, milliseconds
STATE = "<BIHB3H"  # maze, score, cells still to grow, how food is placed, the dice
SNAKE = "<HHB2b"  # tail, length, heading, queued turns
FOOD = "<HhH"  # foods eaten, the bonus's cell, its steps left

LEVEL_NUMBER = 130  # in place of a mode's, for the levels in the player's own files
OLDER_KEYS = (b"G", b"U", b"O", b"T", b"D")  # upgrade.py turns these into today's records


class Record:
    """One thing that is saved. It is stored under its key, after a byte for its version.

    The game's own keys start with a capital, or in the simulator with w, so avoid those.
    """

    def __init__(self, key: bytes, version: int = 1) -> None:
        self.key = key
        self._version = version

    def read(self, store: "Store") -> bytes:
        """Empty if nothing is saved, or only a version that this code would misread."""
        data = store.get(self.key)
        return data[1:] if data and data[0] == self._version else b""

    def write(self, store: "Store", data: bytes) -> None:
        """Writing nothing deletes it, but leaves another version for the release that wrote it."""
        if data or self.read(store):
            store.put(self.key, data and bytes((self._version,)) + data)


class Slot(Record):
    """A mode's saved game. Each mode has a slot of its own."""

    def __init__(self, mode_key: bytes) -> None:
        super().__init__(b"G" + mode_key, SNAPSHOT_VERSION)

    def header(self, store: "Store") -> tuple[int, ...]:
        """Empty if no game is saved."""
        data = self.read(store)
        return struct.unpack_from(HEADER, data) if len(data) >= struct.calcsize(HEADER) else ()


def table_key(mode_key: bytes, width: int, height: int) -> bytes:
    """A mode has a score table for each size of field."""
    return b"S" + mode_key[:1] + bytes((width, height)) + mode_key[1:]


def counted(data: bytes) -> bytes:
    """With its length in front."""
    return bytes((len(data),)) + data
