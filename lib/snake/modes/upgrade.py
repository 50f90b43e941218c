"""Turns the records that earlier releases wrote into today's, which docs/storage.md describes.

Each old one starts with its version, which is 1 except for a game's.

    G     the one saved game, which `snapshot` reads; old replays start with one too
    U     a puzzle's number, width, height, the size of its moves, the moves, its packed level
    O     speed, sound, brightness, the brightness in settings.toml, mode, that file's mode
    T, D  the theme, and whether Watch is on
"""

import struct

from snake.core.level import Level
from snake.core.puzzle import Puzzle
from snake.routes import ALL_MODES, Mode, mode_named
from snake.saves import CLOCK, HEADER, OLDER_KEYS, STATE, counted, give_way
from snake.saves.options import CHOICES, DEFAULT_SPEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

_START = "<6BIHI3H"  # version, mode, width, height, maze, speed, seconds, ms, score, the dice
_SNAKE_AT = 22
_FOODS_AT = 35


def upgrade(store: "Store", file_brightness: int, file_mode: str) -> None:
    """A record that makes no sense is dropped, as those releases dropped it when it was used."""
    # Today's records are a little larger, and the log may be full. So the old ones go first.
    game, puzzle, *choices = [_take(store, key) for key in OLDER_KEYS]
    store.savings = lambda is_urgent: give_way.savings(store, list, is_urgent)
    _upgrade_options(store, choices, file_brightness, file_mode)
    for old, upgrade_record in ((puzzle, _upgrade_puzzle), (game, _upgrade_game)):
        try:
            upgrade_record(store, old)
        except ValueError:
            pass


def snapshot(old: bytes) -> tuple[Mode, bytes]:
    """From version 1, 2 or 3, with its version in front. ValueError if it is none of those."""
    if len(old) <= _FOODS_AT or not 1 <= old[0] <= 3:
        raise ValueError("not a game that this version can continue")
    version, number, width, height, maze, speed, seconds, ms, score, *dice = struct.unpack_from(
        _START, old
    )
    mode = _mode(number)
    length = int.from_bytes(old[_SNAKE_AT + 2 : _SNAKE_AT + 4], "little")
    end = _FOODS_AT + 2 * mode.rules.foods + (length + 2) // 4
    # Each version added fields after the body. These values stand in for those that it lacks.
    lacking = struct.pack("<3BHBBI", 0, 1, 100, 0, 0, 1, 0)
    size = (0, 3, 11 if old[end : end + 1] != b"\0" else 6)[version - 1]
    if len(old) < end + size:
        raise ValueError("not a game that this version can continue")
    stage, lives, pace, growing, placing, is_old, peak = struct.unpack(
        "<3BHBBI", old[end : end + size] + lacking[size:]
    )
    quest = struct.pack("<4BI", stage, lives, 0, is_old, peak) if stage else b""
    return mode, (
        struct.pack(HEADER, width, height, max(score, peak))
        + counted(mode.key)
        + struct.pack(CLOCK, speed, pace, seconds, ms)
        + counted(quest)
        + struct.pack(STATE, maze, score, growing, placing, *dice)
        + old[_SNAKE_AT:end]
        + old[end + size :]
    )


def _take(store: "Store", key: bytes) -> bytes:
    """Remove an old record and return it. A version that no release wrote is left where it is."""
    old = store.get(key)
    if not old or not 1 <= old[0] <= (3 if key == b"G" else 1):
        return b""
    store.put(key, b"")
    return old


def _upgrade_game(store: "Store", old: bytes) -> None:
    mode, data = snapshot(old)
    mode.slot.write(store, data)


def _upgrade_puzzle(store: "Store", old: bytes) -> None:
    if len(old) > 5:
        mode, level_at = mode_named("puzzles"), 5 + old[4]
        level = Level.unpack(old[level_at:])
        attempt = mode.code().PuzzleAttempt(mode, store, old[1], level)
        attempt.puzzle = Puzzle(level, old[5:level_at])
        attempt.keep(store)


def _upgrade_options(
    store: "Store", old: list[bytes], file_brightness: int, file_mode: str
) -> None:
    options, theme, desk_mode = [record[1:] for record in old]
    if not (options or theme or desk_mode):
        return
    speed, sound, brightness = DEFAULT_SPEED, 1, file_brightness
    names = [file_mode, file_mode]
    if len(options) == 6:
        speed, sound, brightness, file_brightness = options[:4]
        known = {mode.key: mode.name for mode in ALL_MODES}
        names = [known.get(options[at : at + 1], file_mode) for at in (5, 4)]
    numbers = (speed, sound, sum(theme[:1]), sum(desk_mode[:1]), 0, brightness, file_brightness)
    CHOICES.write(store, bytes(numbers) + "\n".join(names).encode())


def _mode(number: int) -> Mode:
    for mode in ALL_MODES:
        if mode.key == bytes((number,)):
            return mode
    raise ValueError("it is of a mode that this version does not have")
