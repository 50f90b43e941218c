"""The order of the player's levels, and the way back to one of them."""

import re

from snake.context import Context
from snake.levels import files
from snake.routes import Mode

_NUMBER = re.compile("[0-9]+")


def names(folder: str) -> list[str]:
    """Of its levels and its packs, in the order that a person would give them: 1, 2, 10."""
    # In place to save RAM, and with no `key=`, which a board calls again for every comparison.
    listed = files.listed(folder)
    for at, name in enumerate(listed):
        listed[at] = _order(name) + "\0" + name
    listed.sort()
    for at, name in enumerate(listed):
        listed[at] = name.rpartition("\0")[2]
    return listed


def open_at(context: Context, mode: Mode, file_id: bytes, onwards: int) -> None:
    root = context.hal.level_folder
    for path in files.paths(root):
        if files.checksum(path) == file_id[:2]:
            folder, _, name = path.rpartition("/")
            context.places[folder] = names(folder).index(name) + onwards
            context.go("pick_level", mode=mode, pack=folder[len(root) :], must_ask=True)
            return
    context.go("title")  # the file has gone, or it was never in the folder


def _order(name: str) -> str:
    """Text that sorts as the name should: each number has its count of digits in front of it."""
    name = name.lower().replace(".", "\1")  # so that "a.txt" is before "a 2.txt"
    return _NUMBER.sub(lambda found: _counted(found.group(0).lstrip("0")), name)


def _counted(digits: str) -> str:
    return chr(ord("0") + len(digits)) + digits
