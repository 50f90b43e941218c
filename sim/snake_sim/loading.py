"""Reads a mode, a replay or a level, and makes sure that the display has room for it."""

import sys
from pathlib import Path

from snake.core.field import MIN_SIDE
from snake.core.level import Level
from snake.core.rules import LEVEL
from snake.draw import field_size
from snake.modes import levels, mode_files
from snake.routes import mode_named
from snake.settings import Settings
from snake_sim import SimError, files
from snake_sim.configuring import use_field
from snake_sim.replay import file as replay

_LARGEST_LEVEL = 20 * 1024  # bytes


def load_modes(folder: Path, wanted: str | None) -> str | None:
    """Add the player's own modes. Returns the name of the one that is wanted by name or by file."""
    try:
        if wanted and wanted.lower().endswith(".py"):
            files.read(Path(wanted), 0)  # for the system's own word on a file that cannot be read
            path = Path(wanted).resolve()
            return mode_files.add(f"{path.parent}/{path.name}").name
        faults = mode_files.add_all(str(folder), [])
    except ValueError as error:
        raise SimError(str(error)) from None
    try:
        return wanted and mode_named(wanted).name
    except ValueError as error:
        raise SimError("\n".join([f"--mode {wanted}: {error}, or a FILE.py", *faults])) from None


def load_replay(path: Path, settings: Settings) -> replay.Replay:
    try:
        recording = replay.unpack(files.read(path, replay.MAX_BYTES))
        for game in [part.last_frame.game for part in recording.games()]:
            if not settings.has_room_for((game.width, game.height)):
                use_field(settings, (game.width, game.height))
    except ValueError as error:
        raise SimError(f"cannot replay {path}: {error}") from None
    return recording


def read_level(path: Path) -> Level:
    files.read(path, 0)  # for the system's own word on a file that cannot be read
    try:
        level = levels.read(str(path.absolute()), _LARGEST_LEVEL)
    except ValueError as error:
        raise SimError(f"{path}: {error}") from None
    if level.note:
        print(f"snake-sim: {path}: {level.note}", file=sys.stderr)
    return level


def load_level(path: Path, settings: Settings) -> Level:
    level = read_level(path)
    # A puzzle may use every LED, whatever the field is.
    width, height = settings.upright_size() if level.is_puzzle else field_size(settings, LEVEL)
    try:
        if not level.fits(width, height):
            if settings.given["SNAKE_DISPLAY"] or settings.field:
                raise ValueError(
                    f"it is {level.width}x{level.height} and the field is"
                    f" {width}x{height}; choose a larger --display or --field"
                )
            use_field(settings, (max(level.width, MIN_SIDE), max(level.height, MIN_SIDE)))
    except ValueError as error:
        raise SimError(f"{path}: {error}") from None
    return level
