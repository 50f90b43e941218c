"""The simulator's files: written whole or not at all."""

import itertools
import os
import sys
from pathlib import Path

import platformdirs

from snake.saves.log import MAGIC
from snake_sim import SimError

NVM_SIZE = 64 * 1024
_BLANK = b"\xff"


def default_saves() -> Path:
    return platformdirs.user_data_path("matrix-snake", appauthor=False) / "saves.bin"


def replace(path: Path, data: bytes) -> None:
    path = path.resolve()  # a link keeps pointing at it
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read(path: Path, limit: int) -> bytes:
    """At most `limit` + 1 bytes: enough for the caller to see that there are too many."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise SimError(f"cannot read {path}: {error.strerror}") from None


def check_writable(path: Path) -> None:
    """Say so before a game, not after it."""
    if path.exists() and not path.is_file():
        raise SimError(f"cannot write {path}: it is a folder or a device; name a file")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise SimError(f"cannot write {path}: its folder is missing or read-only")


class FileNvm:
    """A board's NVM in a file, less the blank bytes at its end."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._image = bytearray(_BLANK * NVM_SIZE)
        self._foreign = b""

    def __len__(self) -> int:
        return NVM_SIZE

    def __getitem__(self, span: slice) -> bytearray:
        if self._path.exists() and not self._path.is_file():
            raise OSError(f"{self._path} is not a file")
        stored = self._path.read_bytes() if self._path.exists() else b""
        self._foreign = b"" if stored.startswith(MAGIC) else stored
        self._image = bytearray(stored[:NVM_SIZE].ljust(NVM_SIZE, _BLANK))
        return self._image[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._foreign:
            self._keep_foreign_file()
        self._image[span] = data
        replace(self._path, bytes(self._image).rstrip(_BLANK))

    def _keep_foreign_file(self) -> None:
        copies = (self._path.with_name(f"{self._path.name}.kept{n}") for n in itertools.count(1))
        copy = next(path for path in copies if not path.exists())
        replace(copy, self._foreign)
        print(f"snake-sim: {self._path} held other data, which is now in {copy}", file=sys.stderr)
        self._foreign = b""
        self._image[: len(MAGIC)] = MAGIC  # it is ours from now on
