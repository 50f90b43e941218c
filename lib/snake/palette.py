"""The colours, the themes that say what light each one gives, and the beat of blinking.

Each channel has only four levels, 0 to 3, so every colour keeps its hue on a panel dimmed
to three steps of light. In each theme, colour-blind players can tell all on a field apart.
"""

OFF = 0
SHADE = 1  # the snake's darker tone
SKIN = 2  # its middle one, and a menu's items
SHINE = 3
WHITE = 4  # a head, and the chosen item
GREY = 5
ACCENT = 6  # food and headings
GOLD = 7  # the bonus, and records
STONE = 8  # walls
RIVAL = 9  # the second snake, and its darker tone
RIVAL_SHADE = 10
GATE = 11  # portals
RED = 12
GREEN = 13
BLUE = 14
COLORS = 15
MARKS = b".so=@-*$#xyPRGB"  # what stands for each of them in the pictures in art/

# A name, and red, green and blue for each colour above. Saves name a theme by its place here.
THEMES = (
    ("OCEAN", b"000 002 013 023 333 111 310 330 100 330 121 130 300 030 003"),
    ("JUNGLE", b"000 010 020 030 333 111 303 321 001 321 211 123 300 030 003"),
    ("EMBER", b"000 200 300 310 333 111 023 330 001 103 102 130 300 030 003"),
)
TOP_LEVEL = 3
_ZERO = 0x30  # "0"
LIT_IN_MONO = bytes(color not in (OFF, SHADE, RIVAL_SHADE) for color in range(COLORS))

# In one colour, a rhythm has to do a colour's job. It is written like b"##.", with a mark for each
# beat and "#" for a lit one. They are in draw/one_color.py and draw/scenery.py, and
# tests/draw/test_field_kinds.py checks that no two are alike.
BEAT_MS = 48


def peak(percent: int, steps: int) -> int:
    """The drive for a channel at its top level, on LEDs that go from 0 to `steps`."""
    return TOP_LEVEL + (steps - TOP_LEVEL) * percent // 100


def drive(theme: int, color: int, top: int = TOP_LEVEL, order: str = "RGB") -> list[int]:
    """A colour's channel values at the peak `top`. A W channel stays off."""
    digits = dict(zip(b"RGB", THEMES[theme][1][4 * color : 4 * color + 3]))
    return [(digits.get(name, _ZERO) - _ZERO) * top // TOP_LEVEL for name in order.encode()]
