"""Loads code, and lets it go again, because all of the game would not fit in a board's RAM.

The hardware, the engine and the saves load once. A screen's code loads when it opens, and goes
when it is left. What a mode leaves behind, such as its classes and its names, is not hunted down.
When that leaves too little room for the next mode, the app restarts, and all of RAM is fresh again.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ROOM_FOR_A_MODE = 38_000  # bytes; docs/figures.md says how this is measured
_IS_BYTECODE = __file__.endswith(".mpy")
_ROOM_TO_COMPILE = 0 if _IS_BYTECODE else 14_000  # which source files need besides
_STACK_WORDS = 192  # half of the smallest call stack
_SPARE_NAMES = 520 if _IS_BYTECODE else 0  # at most; source files have names enough
_NAMES_AT_ONCE = 130  # since a board is slow to say how much of its RAM is in use

IS_BOARD = sys.implementation.name != "cpython"  # a computer has RAM enough, and keeps all its code

# The engine and the hardware: these files, and the files in these folders.
ENGINE = ("snake.core.game", "snake.attempt", "snake.draw.snake_view", "snake.draw.field_view")
_LASTING = ("snake", "snake.core", "snake_board.displays", "snake_board.inputs")


def load(name: str) -> "Any":
    return sys.modules.get(name) or __import__(name, None, None, ["_"])


def beside(file: str, name: str) -> str:
    """The path of something in the same folder as `file`. Boards have no `os.path`."""
    return file[: max(file.rfind("/"), file.rfind("\\")) + 1] + name


def is_short_of_room() -> bool:
    if not IS_BOARD:
        return False
    gc.collect()
    return bool(gc.mem_free() < ROOM_FOR_A_MODE + _ROOM_TO_COMPILE)  # type: ignore[attr-defined]


def wipe_the_stack() -> None:
    """Overwrite what finished calls have left on a board's call stack.

    The next calls leave a few of those words as they are, and the collector takes them for
    pointers. One that leads to the screen just left would keep all of its code in RAM.
    """
    max(*range(_STACK_WORDS))  # a call's arguments go on that stack


def claim_room_for_names() -> None:
    """Make CircuitPython enlarge its table of names now, and not in mid-game.

    It keeps every name that it has loaded. At the 1,261st it needs one block of 8 KB, and a heap
    that has been in use has no gap so large. So make up names until that block is taken.
    """
    before = 0
    for first in range(0, _SPARE_NAMES, _NAMES_AT_ONCE):
        used = gc.mem_alloc()  # type: ignore[attr-defined]
        if first and used > before + 4000:
            return
        before = used
        for number in range(first, first + _NAMES_AT_ONCE):
            chr(256 + number)  # a board keeps each character as a name


def claim_the_heap() -> object:
    """Make CircuitPython enlarge its heap now. Keep what this returns, or it will shrink again.

    Left alone it grows only when a collection frees too little. So a heap that is nearly full is
    collected over and over, and a screen takes up to four times as long to open.
    """
    blocks: list[list[None]] = [[]]
    try:
        blocks[0] = [None] * 1000  # 4 KB
        while IS_BOARD and len(blocks) < ROOM_FOR_A_MODE // 3000:
            blocks.append(blocks[0].copy())
    except MemoryError:
        pass  # the heap now has all the RAM that there is
    for block in blocks:
        block.clear()  # which frees all but a few bytes at once, whatever still points at it
    return blocks[-1]


class Loan:
    """The code that is imported from now on is only borrowed, until `give_back`.

    `with Loan():` borrows for the length of a block. A folder's own `__init__.py` is never given
    back, so that is the place for a class whose objects outlive a screen.
    """

    def __init__(self, prefix: str = "snake") -> None:
        """Only the modules whose names start with `prefix` are borrowed."""
        self._prefix = prefix
        self._before = list(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.give_back()

    def give_back(self) -> None:
        """The RAM is free at the next collection, once no object uses that code."""
        for name in [name for name in sys.modules if IS_BOARD and name not in self._before]:
            folder, _, file = name.rpartition(".")
            is_folder = hasattr(sys.modules[name], "__path__")
            is_lasting = is_folder or name in ENGINE or folder in _LASTING
            if name.startswith(self._prefix) and not is_lasting:
                del sys.modules[name]
                sys.modules[folder].__dict__.pop(file, None)
        self._before = list(sys.modules)
