"""A key-value store in NVM that only appends. docs/storage.md gives the format.

An RP2040 writes blank (0xFF) flash without erasing, but to change any other byte it
erases all of NVM. Appending makes a power cut cost one record instead of them all.

When NVM is full, the log is compacted: written afresh with only the current records. Those are
kept ready in one buffer of NVM's size, oldest first, so a full log needs no more RAM than an
empty one.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from snake.hal import Nvm

MAGIC = b"\xa7\x01"  # a marker, and the version of this framing
GAME = b"G"  # the paused game's key
PUZZLE = b"U"  # the half-done puzzle's

_HEADER = "<2sBH"  # magic, key length, value length
_HEADER_SIZE = 5
_CRC_SIZE = 4
_OVERHEAD = _HEADER_SIZE + _CRC_SIZE  # bytes in a record, besides its key and value
_CRC_OF_SEALED = 0x2144DF1C  # of any bytes that end in their own CRC-32
_BLANK = b"\xff" * 64
_SIZE_WITHOUT_NVM = 4096


def sealed(data: bytes) -> bytes:
    return data + struct.pack("<I", crc32(data))


def _record(key: bytes, value: bytes) -> bytes:
    return sealed(struct.pack(_HEADER, MAGIC, len(key), len(value)) + key + value)


class Log:
    """With no NVM, or NVM that fails, values last until the power goes."""

    def __init__(self, nvm: "Nvm | None", hold: "Callable[[bool], None] | None" = None) -> None:
        """`hold` is told before and after each write, which may stop the processor for 50 ms."""
        self._nvm = nvm
        self._hold = hold or (lambda is_held: None)
        self._size = _SIZE_WITHOUT_NVM if nvm is None else len(nvm)
        try:
            # In one slice, because an ESP32 reads all of its NVM again for each slice.
            self._buffer = bytearray(self._size) if nvm is None else nvm[0 : self._size]
        except (OSError, RuntimeError) as error:
            print("snake: cannot read the saves, so none will be written:", error)
            self._nvm, self._buffer = None, bytearray(self._size)
        self._view = memoryview(self._buffer)
        self._used = 0  # of the buffer
        self._end = len(self._buffer.rstrip(b"\xff"))  # NVM is blank from here on
        self._keep_current_records()

    def keys(self) -> list[bytes]:
        return [self._key(at) for at in self._records()]

    def get(self, key: bytes) -> bytes:
        at = self._find(key)
        if at < 0:
            return b""
        return bytes(self._view[at + _HEADER_SIZE + len(key) : self._after(at) - _CRC_SIZE])

    def put(self, key: bytes, value: bytes) -> None:
        """Store a value if it has changed. An empty one deletes the key."""
        if value == self.get(key):
            return
        record = _record(key, value)
        growth = len(record) - self._record_size(key) if value else 0
        if not self._free(growth, growth, key):
            print(f"snake: cannot save {len(value)} bytes: this board has too little NVM")
            return
        self._replace(key, record if value else b"")
        if self._end + len(record) <= self._size:
            self._write(self._end, record, len(record))
        else:
            self.compact()

    def make_room(self, needed: int) -> None:
        """Compact now, if writing `needed` more bytes would otherwise force it at a worse moment.

        It frees an eighth of NVM besides, so that the next compaction is many saves away.
        """
        if self._end + needed > self._size:
            if needed < self._size:
                self._free(needed, needed + self._size // 8, b"")
            if 0 < self._used < self._end:
                self.compact()

    def compact(self) -> None:
        for at in range(self._used, self._size, len(_BLANK)):
            self._view[at : at + len(_BLANK)] = _BLANK[: self._size - at]
        self._write(0, self._buffer, self._used)

    def _free(self, needed: int, wanted: int, spared: bytes) -> bool:
        """Give up scores until `wanted` bytes are free, or none if that cannot free `needed`."""
        free = self._size - self._used
        if free >= wanted:
            return True
        from snake.saves import tables  # only a full log has a use for it

        savings = []
        for key, smaller in tables.expendable(self):
            if free < wanted and key != spared:
                record = _record(key, smaller) if smaller else b""
                free += self._record_size(key) - len(record)
                savings.append((key, record))
        if free < needed:
            return False
        for key, record in savings:
            self._replace(key, record)
            lost = "all but its best scores" if record else "its scores"
            print(f"snake: the saves are full, so {tables.name(key)} has lost {lost}")
        return True

    def _keep_current_records(self) -> None:
        """The buffer is a copy of NVM. Slide each key's last good record to its front."""
        latest = {}
        # Trying every marker steps over torn and foreign bytes, whatever their length.
        at = self._buffer.find(MAGIC)
        while 0 <= at <= self._size - _HEADER_SIZE:
            after = self._after(at)
            if after <= self._size and crc32(self._view[at:after]) == _CRC_OF_SEALED:
                latest[self._key(at)] = at
                self._end = max(self._end, after)  # its checksum may end in 0xFF
                at = after - 1
            at = self._buffer.find(MAGIC, at + 1)
        for at in sorted(latest.values()):
            if self._value_size(at):
                self._append(self._view[at : self._after(at)])

    def _records(self) -> "Iterator[int]":
        at = 0
        while at < self._used:
            yield at
            at = self._after(at)

    def _after(self, at: int) -> int:
        return at + _OVERHEAD + self._buffer[at + 2] + self._value_size(at)

    def _value_size(self, at: int) -> int:
        return self._buffer[at + 3] | self._buffer[at + 4] << 8

    def _key(self, at: int) -> bytes:
        return bytes(self._view[at + _HEADER_SIZE : at + _HEADER_SIZE + self._buffer[at + 2]])

    def _find(self, key: bytes) -> int:
        """Where the key's record starts, or -1. Every look-up comes here, so it avoids calls."""
        buffer = self._buffer
        at = 0
        while at < self._used:
            if buffer[at + 2] == len(key) and self._key(at) == key:
                return at
            at += _OVERHEAD + buffer[at + 2] + (buffer[at + 3] | buffer[at + 4] << 8)
        return -1

    def _record_size(self, key: bytes) -> int:
        at = self._find(key)
        return self._after(at) - at if at >= 0 else 0

    def _append(self, record: bytes | memoryview) -> None:
        self._view[self._used : self._used + len(record)] = record
        self._used += len(record)

    def _replace(self, key: bytes, record: bytes) -> None:
        """In the buffer: close the gap where the key's record was, and add the new one."""
        at = self._find(key)
        if at >= 0:
            later = self._view[self._after(at) : self._used]
            self._used = at
            self._append(later)
        self._append(record)

    def _write(self, at: int, data: bytes | bytearray, used: int) -> None:
        if self._nvm is None:
            return
        self._hold(True)
        try:
            self._nvm[at : at + len(data)] = data
            self._end = at + used
        except (OSError, RuntimeError) as error:
            print("snake: cannot save:", error)
            self._end = self._size  # so that the next save writes everything again
        self._hold(False)
