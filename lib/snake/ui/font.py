"""A 3x5 font for adafruit_display_text. M, N and W are wider, to be told from H."""

from displayio import Bitmap
from fontio import Glyph

HEIGHT = 5

_SHEETS = (
    (
        "ABCDEFGHIJKLM",
        ".#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#",
        "#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##",
        "### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#",
        "#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#",
        "#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#",
    ),
    (
        "NOPQRSTUVWXYZ",
        "#..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ###",
        "##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..#",
        "#.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.",
        "#..# #.# #.. ##. #.# ..# .#. #.# #.# ##.## #.# .#. #..",
        "#..# .#. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ###",
    ),
    (
        "0123456789",
        "### .#. ### ### #.# ### ### ### ### ###",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
        "#.# .#. ### .## ### ### ### ..# ### ###",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
        "### ### ### ### ..# ### ### .#. ### ###",
    ),
    (
        " :.!?%<>",
        ". . . # ##. #.# .. ..",
        ". # . # ..# ..# .# #.",
        ". . . # .#. .#. ## ##",
        ". # . . ... #.. .# #.",
        ". . # # .#. #.# .. ..",
    ),
)


class Font:
    ascent = HEIGHT
    descent = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return 3, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        """Built on demand: text is laid out rarely, and a cache would hold its RAM for good."""
        for sheet in _SHEETS:
            index = sheet[0].find(chr(codepoint))
            if index >= 0:
                dots = "".join([row.split(" ", index + 1)[index] for row in sheet[1:]])
                width = len(dots) // HEIGHT
                bitmap = Bitmap(width, HEIGHT, 2)
                for at in range(len(dots)):
                    if dots[at] == "#":
                        bitmap[at] = 1
                return Glyph(bitmap, 0, width, HEIGHT, 0, 0, width + 1, 0)
        return None
