"""The stars that the player has earned, and the one puzzle that is half done."""

import struct
from binascii import crc32

from snake.saves.log import PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level
    from snake.core.puzzle import Puzzle
    from snake.hal import Store

_STARS = b"P"  # for the shipped puzzles. With a level's checksum after it, for that level.
_VERSION = b"\x01"  # of all three records
_MOVES_AT = 5  # in the half-done puzzle: after its version, number, width, height and moves' size


def shipped_stars(store: "Store", count: int) -> bytearray:
    """A byte for each of at least `count` puzzles."""
    data = store.get(_STARS)
    stars = bytearray(min(it, 3) for it in data[1:]) if data[:1] == _VERSION else bytearray()
    return stars + bytes(max(count - len(stars), 0))


def own_stars(store: "Store", level: "Level") -> int:
    """For a puzzle from the player's folder. Once it is redrawn, it has none."""
    data = store.get(_key_of(level))
    return min(data[1], 3) if len(data) > 1 and data[:1] == _VERSION else 0


def keep(store: "Store", puzzle: "Puzzle") -> None:
    """Store its stars if it is cleared, or else its moves."""
    level = puzzle.level
    if puzzle.is_cleared():
        _award(store, puzzle)
    if puzzle.moves and not puzzle.is_cleared():
        history = puzzle.history()
        header = bytes((puzzle.number, level.width, level.height, len(history)))
        store.put(PUZZLE, _VERSION + header + history + level.pack())
    elif moves_in(store, level):
        store.put(PUZZLE, b"")


def moves_in(store: "Store", level: "Level") -> bytes:
    """The half-done puzzle's history, if it is this level."""
    _, history, packed = _half_done(store)
    return history if packed == level.pack() else b""


def start(store: "Store", level: "Level", number: int) -> "Puzzle":
    """It carries on from the saved moves, if they are this level's and can be made."""
    from snake.core.puzzle import Puzzle  # here, since the map of the stars does without it

    try:
        puzzle = Puzzle(level, moves_in(store, level))
    except ValueError:
        puzzle = Puzzle(level)
    puzzle.number = number
    puzzle.has_begun = puzzle.moves > 0
    return puzzle


def resume(store: "Store") -> "Puzzle | None":
    """A record that is no puzzle is dropped, so that it is not offered again."""
    from snake.core.level import Level

    number, _, packed = _half_done(store)
    try:
        return start(store, Level.unpack(packed), number)
    except ValueError:
        store.put(PUZZLE, b"")
        return None


def _half_done(store: "Store") -> tuple[int, bytes, bytes]:
    """Its number, its history and its packed level."""
    data = store.get(PUZZLE)
    if data[:1] != _VERSION or len(data) < _MOVES_AT:
        return 0, b"", b""
    level_at = _MOVES_AT + data[_MOVES_AT - 1]
    return data[1], data[_MOVES_AT:level_at], data[level_at:]


def _award(store: "Store", puzzle: "Puzzle") -> None:
    """A worse solution takes no star away."""
    if puzzle.number:
        stars = shipped_stars(store, puzzle.number)
        stars[puzzle.number - 1] = max(stars[puzzle.number - 1], puzzle.stars())
        store.put(_STARS, _VERSION + bytes(stars))
    elif puzzle.stars() > own_stars(store, puzzle.level):
        key, file_id = _key_of(puzzle.level), puzzle.level.file_id
        for other in store.keys() if file_id else ():  # the file's earlier drawings make way
            is_own = len(other) == len(key) and other[:1] == _STARS
            if is_own and other != key and store.get(other)[2:] == file_id:
                store.put(other, b"")
        store.put(key, _VERSION + bytes((puzzle.stars(),)) + file_id)


def _key_of(level: "Level") -> bytes:
    return _STARS + struct.pack("<I", crc32(level.pack()))
