"""Finds and reads level files."""

import os
from binascii import crc32

from snake.core.level import Level

MAX_BYTES = 4096  # a board has to hold the text and its rows at once

_MOST_FILES = 40
_NOT_LEVELS = ("desktop.ini", "thumbs.db")


def paths(folder: str) -> list[str]:
    try:
        names = os.listdir(folder) if folder else []
    except OSError:
        return []
    # Pairs and not `key=`, which a board calls again for every comparison.
    pairs = sorted([(name.lower(), name) for name in names if name[0] != "."])
    return [folder + "/" + name for lower, name in pairs if lower not in _NOT_LEVELS][:_MOST_FILES]


def read(path: str, limit: int = MAX_BYTES) -> Level:
    """Whatever is wrong with the file, it is a ValueError with the cause and the cure."""
    try:
        with open(path, "rb") as file:
            size = os.stat(path)[6]
            if size > limit:
                raise ValueError(
                    f"it is over {limit // 1024} KB; draw a smaller map, and save it as plain text"
                )
            level = Level.parse(file.read(size).decode())
    except UnicodeError:
        raise ValueError("it is not UTF-8 text; save it as plain text in UTF-8") from None
    except OSError:
        raise ValueError("it cannot be read; check that it is a file") from None
    level.name = level.name or file_name(path).rsplit(".", 1)[0][:24]
    level.file_id = crc32(path.encode("utf-8", "replace")).to_bytes(4, "little")
    return level


def file_name(path: str) -> str:
    return path.replace("\\", "/").split("/")[-1].encode("utf-8", "replace").decode()
