"""A key-value store in NVM that only appends. docs/storage.md gives the format.

An RP2040 writes blank (0xFF) flash without erasing, but to change any other byte it
erases all of NVM. Appending makes a power cut cost one record instead of them all.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Nvm

MAGIC = b"\xa7\x01"  # a marker, and the version of this framing

_HEADER = "<2sBH"  # magic, key length, value length
_HEADER_SIZE = 5
_CRC_SIZE = 4
_BLANK = b"\xff"


def sealed(data: bytes) -> bytes:
    return data + struct.pack("<I", crc32(data))


def _record(key: bytes, value: bytes) -> bytes:
    return sealed(struct.pack(_HEADER, MAGIC, len(key), len(value)) + key + value)


class Log:
    """With no NVM, or NVM that fails, values last until the power goes."""

    def __init__(self, nvm: "Nvm | None") -> None:
        self._nvm = nvm
        self._size = 0 if nvm is None else len(nvm)
        self._end = 0  # all is blank from here on
        self.values: dict[bytes, bytes] = {}
        self.load()

    def load(self) -> None:
        if self._nvm is not None:
            try:
                self._scan(bytes(self._nvm[0 : self._size]))
            except (OSError, RuntimeError) as error:
                print("snake: cannot read the saves, so none will be written:", error)
                self._nvm = None

    def get(self, key: bytes) -> bytes:
        return self.values.get(key, b"")

    def put(self, key: bytes, value: bytes) -> None:
        """Store a value if it has changed. An empty one deletes the key."""
        if value == self.get(key):
            return
        self._remember(key, value)
        record = _record(key, value)
        if self._end + len(record) <= self._size:
            self._write(self._end, record, len(record))
        else:
            self._compact()

    def make_room(self, needed: int) -> None:
        """Compact now if `needed` more bytes would otherwise force it at a worse moment."""
        if self.values and self._end + needed > self._size and self._end > len(self._live()):
            self._compact()

    def _scan(self, data: bytes) -> None:
        self.values = {}
        self._end = len(data.rstrip(_BLANK))
        # Trying every marker steps over torn and foreign bytes, whatever their length.
        at = data.find(MAGIC)
        while 0 <= at <= len(data) - _HEADER_SIZE:
            _, key_size, value_size = struct.unpack_from(_HEADER, data, at)
            value_at = at + _HEADER_SIZE + key_size
            crc_at = value_at + value_size
            end = crc_at + _CRC_SIZE
            if end <= len(data) and sealed(data[at:crc_at]) == data[at:end]:
                self._remember(data[at + _HEADER_SIZE : value_at], data[value_at:crc_at])
                self._end = max(self._end, end)  # its checksum may end in 0xFF
            at = data.find(MAGIC, at + 1)

    def _remember(self, key: bytes, value: bytes) -> None:
        if value:
            self.values[key] = value
        else:
            self.values.pop(key, None)

    def _live(self) -> bytes:
        """The current records, smallest first, as far as they fit."""
        live = b""
        for record in sorted((_record(*item) for item in self.values.items()), key=len):
            if len(live) + len(record) <= self._size:
                live += record
        return live

    def _compact(self) -> None:
        live = self._live()
        self._write(0, live + _BLANK * (self._size - len(live)), len(live))

    def _write(self, at: int, data: bytes, used: int) -> None:
        if self._nvm is None:
            return
        try:
            self._nvm[at : at + len(data)] = data
            self._end = at + used
        except (OSError, RuntimeError) as error:
            print("snake: cannot save:", error)
            self._end = self._size  # so that the next save writes everything again
