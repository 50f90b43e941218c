"""A small drawing of walls, portals and a start, which spreads out to fit any larger field.

A place in the drawing is the int `y * width + x`, like a cell in a field. The three files beside
this one parse, check and build a level. Each is imported where it is used, because a board does
not need any of them during play.
"""

import struct

from snake.core.field import MAX_SIDE, Field

_HEADER = "<BBHBHBBB"  # width, height, goal, edges, head, heading, portals, the name's length
_HEADER_SIZE = 10
_EDGES = (None, False, True)


class Level:
    def __init__(self) -> None:
        """A blank, for `parse` or `unpack` to fill in."""
        self.width = 0
        self.height = 0
        self.name = ""
        self.goal = 0  # the foods that clear it; with none, only a full field does
        self.wraps: bool | None = None  # None leaves it to the mode
        self.head = 0
        self.heading = 0
        self.walls = b""  # a bit for each place
        self.portals: list[int] = []  # twins stand side by side

    @classmethod
    def parse(cls, text: str) -> "Level":
        """docs/levels.md gives the format. A ValueError names the line and the cure."""
        from snake.core.level.check import check
        from snake.core.level.parse import parse

        level = cls()
        check(level, parse(text, level))
        return level

    def is_wall(self, place: int) -> bool:
        return bool(self.walls[place >> 3] & 1 << (place & 7))

    def fits(self, width: int, height: int) -> bool:
        return self.width <= width and self.height <= height

    def build(self, field: Field) -> int:
        """Put it on an empty field. Returns the cell on which the head starts."""
        if not self.fits(field.width, field.height):
            raise ValueError(
                f"the level is {self.width}x{self.height}, so it needs a width and height of at"
                + f" least that, not {field.width}x{field.height}"
            )
        from snake.core.level.build import build

        return build(self, field)

    def pack(self) -> bytes:
        """A level's scores are found by the CRC of these bytes, so they must never change."""
        name = self.name.encode()
        facts = (self.width, self.height, self.goal, _EDGES.index(self.wraps))
        header = struct.pack(_HEADER, *facts, self.head, self.heading, len(self.portals), len(name))
        return header + struct.pack(f"<{len(self.portals)}H", *self.portals) + name + self.walls

    @classmethod
    def unpack(cls, data: bytes) -> "Level":
        """ValueError for anything that `pack` could not have written."""
        _require(len(data) > _HEADER_SIZE)
        width, height, goal, edges, head, heading, portals, name = struct.unpack_from(_HEADER, data)
        _require(0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and edges < 3 and heading < 4)
        level = cls()
        level.width, level.height = width, height
        name_at = _HEADER_SIZE + 2 * portals
        _require(portals % 2 == 0 and len(data) == name_at + name + (width * height + 7) // 8)
        level.goal, level.wraps, level.head, level.heading = goal, _EDGES[edges], head, heading
        level.portals = list(struct.unpack_from(f"<{portals}H", data, _HEADER_SIZE))
        level.name = data[name_at : name_at + name].decode()
        level.walls = bytes(data[name_at + name :])
        _require(max(level.portals + [head]) < width * height)
        _require(not level.walls[-1] >> (width * height - 1) % 8 + 1)  # none beyond the last place
        return level


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a level that this version can play")
