"""A 3x5 font, which adafruit_display_text lays out once.

For bytecode, deploy does that and puts the result in text.py. Otherwise it happens at start, and a
board then unloads this file and the library, which would hold 15 KB of its RAM.
M, N and W are wider, to be told from H.
"""

# `label` takes 13 KB less of a board's heap than `bitmap_label`.
from adafruit_display_text.label import Label
from displayio import Bitmap
from fontio import Glyph

_HEIGHT = 5

_INK = 0x23  # "#"
_SPACE = 0x20

# Each letter stands above its glyph; "~" stands for the space, "v" for an arrow,
# "*" for a crown and "@" for a heart.
_SHEETS = (
    (
        b"A   B   C   D   E   F   G   H   I   J   K   L   M     ",
        b".#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# ",
        b"#.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ",
        b"### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# ",
        b"#.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# ",
        b"#.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# ",
    ),
    (
        b"N    O   P   Q   R   S   T   U   V   W     X   Y   Z   ",
        b"#..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ### ",
        b"##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..# ",
        b"#.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#. ",
        b"#..# #.# #.. ##. #.# ..# .#. #.# #.# ##.## #.# .#. #.. ",
        b"#..# .#. #.. .## #.# ##. .#. ### .#. #...# #.# .#. ### ",
    ),
    (
        b"0   1   2   3   4   5   6   7   8   9   ",
        b"### .#. ### ### #.# ### ### ### ### ### ",
        b"#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
        b"#.# .#. ### .## ### ### ### ..# ### ### ",
        b"#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ",
        b"### ### ### ### ..# ### ### .#. ### ### ",
    ),
    (
        b"~ : . ! ?   %   <  >  ^     v     -  /   ' ",
        b". . . # ##. #.# .. .. ..... ..... .. ..# # ",
        b". # . # ..# ..# .# #. ..#.. ##### .. ..# # ",
        b". . . # .#. .#. ## ## .###. .###. ## .#. . ",
        b". # . . ... #.. .# #. ##### ..#.. .. #.. . ",
        b". . # # .#. #.# .. .. ..... ..... .. #.. . ",
    ),
    (
        b'*     @     #     _   &     (  )  "   ,  ;  +   =   ',
        b"..... .#.#. .#.#. ... .##.. .# #. #.# .. .. ... ... ",
        b"#.#.# ##### ##### ... .##.. #. .# #.# .. .# .#. ### ",
        b"##### ##### .#.#. ... .##.# #. .# ... .. .. ### ... ",
        b"##### .###. ##### ... #..#. #. .# ... .# .# .#. ### ",
        b"..... ..#.. .#.#. ### .##.# .# #. ... #. #. ... ... ",
    ),
)


def alphabet() -> tuple[bytes, bytes, bytes]:
    """Every character, all their columns in a row, and where each starts in that row.

    A column is a byte whose bit 0 is the top row. Each character ends with a blank one.
    A start is a byte too, so the whole font must fit in 255 columns.
    """
    names = b"".join(sheet[0] for sheet in _SHEETS).decode()
    characters = names.replace(" ", "").replace("~", " ")
    label = Label(Font(), text=characters)
    columns = bytearray(label.width)
    starts = bytearray()
    for tile in label[0]:
        bitmap = tile.bitmap
        width = bitmap.width
        left = tile.x
        starts.append(left)
        for at in range(width * _HEIGHT):
            if bitmap[at]:
                columns[left + at % width] |= 1 << at // width
    starts.append(len(columns))
    return characters.encode(), bytes(columns), bytes(starts)


class Font:
    ascent = _HEIGHT
    descent = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return 3, _HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        name = b"~" if codepoint == _SPACE else bytes((codepoint,))
        for sheet in _SHEETS:
            left = sheet[0].find(name)
            if left >= 0:
                width = sheet[1].find(b" ", left) - left
                bitmap = Bitmap(width, _HEIGHT, 2)
                at = 0
                for row in sheet[1:]:
                    for mark in row[left : left + width]:
                        if mark == _INK:
                            bitmap[at] = 1
                        at += 1
                return Glyph(bitmap, 0, width, _HEIGHT, 0, 0, width + 1, 0)
        return None
