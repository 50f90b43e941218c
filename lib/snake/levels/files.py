"""Finds and reads the player's level files."""

import os
from binascii import crc32

from snake.routes import is_level_file, names_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_BYTES = 4096  # a board has to hold the text and its rows at once

_DEEPEST = 4  # folders within folders that are searched, since a link could make them endless
_FOLDER = 0x4000  # the bit for one, in a file's mode


def listed(folder: str) -> list[str]:
    """The names of its levels and its packs, in no order."""
    return list(filter(is_level_file, names_in(folder)))


def paths(folder: str, depth: int = 0) -> "Iterator[str]":
    """Of all that is in the folder, and then of all that is in its packs."""
    names = listed(folder)
    for name in names:
        yield folder + "/" + name
    for name in names if depth < _DEEPEST else ():
        yield from paths(folder + "/" + name, depth + 1)


def is_folder(path: str) -> bool:
    try:
        return bool(os.stat(path)[0] & _FOLDER)
    except OSError:
        return False


def read(path: str, limit: int | None = None) -> str:
    """Whatever is wrong with the file, it is a ValueError with the cause and the cure."""
    limit = limit or MAX_BYTES
    try:
        with open(path, "rb") as file:
            size = os.stat(path)[6]
            if size > limit:
                raise ValueError(
                    f"it is over {limit // 1024} KB; draw a smaller map, and save it as plain text"
                )
            return file.read(size).decode()
    except UnicodeError:
        raise ValueError("it is not UTF-8 text; save it as plain text in UTF-8") from None
    except OSError:
        raise ValueError("it cannot be read; check that it is a file") from None


def file_name(path: str) -> str:
    return printable(path.replace("\\", "/").split("/")[-1])


def printable(path: str) -> str:
    """On Linux a name need not be UTF-8."""
    return path.encode("utf-8", "replace").decode()


def file_id(path: str, text: str) -> bytes:
    """Two bytes for its path and two for how it plays. The saves tell earlier drawings by it."""
    return checksum(path) + checksum(_unspelt(text))


def checksum(text: str) -> bytes:
    return (crc32(text.encode("utf-8", "replace")) & 0xFFFF).to_bytes(2, "little")


def file_ids(folder: str) -> list[bytes]:
    ids = []
    for path in paths(folder):
        try:
            ids.append(file_id(path, read(path)))
        except ValueError:
            pass
    return ids


def _unspelt(text: str) -> str:
    """The same for each spelling of a level. Parsing every file would take a board too long."""
    keys, rows = [], ""
    for line in text.lower().replace("\ufeff", "").replace("\r", "\n").split("\n"):
        if ":" in line or "=" in line:
            for mark in ' \t:="':
                line = line.replace(mark, "")
            if not (line[:3] in ("nam", "par") or line in ("edgeskill", "grow1")):
                keys.append(line)
        else:
            rows += line.strip().replace(" ", ".").replace("\u2026", "...")
    for digit in "123456789":  # whichever marks a portal
        rows = rows.replace(digit, "0")
    return "".join(sorted(keys)) + rows
