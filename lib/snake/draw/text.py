"""Text as columns of bits: laid out once, then drawn and scrolled without allocating."""

from snake import loader
from snake.hal import Display

HEIGHT = 5
CROWN = "*"
HEART = "@"
ROW = HEIGHT + 1  # from one line of text to the next

_SCROLL_MS = 70
_REST_MS = 600  # at the start of a line, so that it can be read from its first letter
_GAP = 6
_SPACE = bytes(3)  # the dark columns between two words
_PITCH = 4  # a digit and the gap after it
_BLANK = 10  # in place of a digit


# The font needs a large library, which has done its job after this. When deploy makes bytecode, it
# puts the three values in place of this block.
with loader.Loan(""):
    from snake.draw import font

    _LETTERS, _COLUMNS, _STARTS = font.alphabet()
    del font


def render(text: str) -> bytearray:
    """One byte for each column of the text; bit 0 is the top row."""
    # As bytes, because a board is slow to take text apart into characters.
    letters = text.encode("utf-8", "replace")
    if letters.strip(_LETTERS):
        from snake.draw.lookalikes import lookalike  # which only a player's own words need

        known = _LETTERS.decode()
        letters = "".join([it if it in known else lookalike(it) for it in text]).encode()
    columns = bytearray()
    for place in range(len(letters)):
        at = _LETTERS.find(letters[place : place + 1])
        columns += _COLUMNS[_STARTS[at] : _STARTS[at + 1]]
    return columns[:-1]


_DIGITS = render("0123456789") + bytes(_PITCH + 1)  # and then a blank


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def draw(
    display: Display,
    columns: bytes | bytearray,
    x: int,
    y: int,
    color: int,
    scale: int = 1,
    most_columns: int = 999,
) -> None:
    """Draw onto dark LEDs, as far as the display's right edge."""
    for at in range(min(len(columns), (display.width - x) // scale, most_columns)):
        if scale == 1:
            display.column(x + at, y, 0, columns[at], color)
            continue
        for row in range(HEIGHT):
            if columns[at] >> row & 1:
                display.fill(x + at * scale, y + row * scale, scale, scale, color)


class Line:
    """Words in the middle of a box, or from its left. They scroll if they are too long for it.

    A cut word would misread, so a long line rests only on whole words, and the others wait just
    outside the box. If it has too few for that, it comes in moving. Only making one allocates.
    """

    height = HEIGHT
    turn_ms = 0  # on a page, it keeps the display until a press

    def __init__(
        self, words: str, color: int, most_scale: int = 1, is_centered: bool = True
    ) -> None:
        self._loop = bytes(render(words)) + bytes(_GAP)
        self.width = len(self._loop) - _GAP
        self._color = color
        self._most_scale = most_scale
        self._is_centered = is_centered
        self.display: Display = None  # type: ignore[assignment]  # until it is drawn
        self.x = self.y = self.scale = self._room = self._offset = self._wait_ms = 0
        self._cut = self._pad = 0  # the columns that it rests on, and the dark ones put after them

    def draw(self, display: Display, x: int, y: int, width: int, height: int = HEIGHT) -> None:
        """From its start, onto dark LEDs."""
        scale = max(min(width // (self.width or 1), height // HEIGHT, self._most_scale), 1)
        self.display, self.scale = display, scale
        self._fit(width)
        self.x = x + max(width - scale * self.width, 0) // 2 * self._is_centered
        self.y = y + (height - scale * HEIGHT) // 2
        self._offset = 0
        self._wait_ms = _REST_MS if self._cut else _SCROLL_MS
        lead = 0 if self._cut else self._pad
        draw(
            display,
            self._loop,
            self.x + lead,
            self.y,
            self._color,
            scale,
            self._cut or width - lead,
        )

    def reading_ms(self, width: int) -> int:
        """How long it takes to show all of itself, with a rest at each end."""
        self._fit(width)
        columns = max(self.width + self._pad - width, 0)
        return (2 if self._cut else 1) * _REST_MS + columns * _SCROLL_MS

    def tick(self, ms: int) -> None:
        if self.width <= self._room:
            return
        self._wait_ms -= ms
        if self._wait_ms > 0:
            return
        loop, cut, pad = self._loop, self._cut, self._pad
        length = len(loop) + pad
        old = 0
        for at in range(self._room + 1):
            place = (self._offset + at) % length
            new = loop[place] if place < cut else loop[place - pad] if place >= cut + pad else 0
            if at and new != old:
                self.display.column(self.x + at - 1, self.y, old, new, self._color)
            old = new
        self._offset = (self._offset + 1) % length
        step_ms = _SCROLL_MS if self._offset or not cut else _REST_MS
        self._wait_ms = max(self._wait_ms + step_ms, 0)

    def _fit(self, room: int) -> None:
        cut = min(self._loop.rfind(_SPACE, 0, room + len(_SPACE)), self.width)
        self._room = room
        self._cut = cut if cut == self.width or cut >= room // 3 else 0
        self._pad = room - cut if self._cut else min(room // 2, _GAP)


class Counter:
    """A number that changes in play. It is redrawn without allocating."""

    def __init__(
        self, display: Display, x: int, places: int, color: int, zeros: bool = False, y: int = 0
    ) -> None:
        self._display = display
        self._x, self._y = x, y
        self._color = color
        self._shown = bytearray([_BLANK] * places)
        self._limit = 10**places - 1
        self._zeros = zeros
        self._value = -1

    def show(self, value: int) -> bool:
        """Draw a value, or nothing for -1. Returns whether it was a new one."""
        if value == self._value:
            return False
        self._value = value
        if value > self._limit:
            value = self._limit
        unit = (self._limit + 1) // 10
        while unit > value and unit > 1 and not self._zeros:
            unit //= 10
        for place in range(len(self._shown)):
            self._set_digit(place, value // unit % 10 if unit and value >= 0 else _BLANK)
            unit //= 10
        return True

    def tint(self, color: int) -> bool:
        """Returns whether it was a new colour. The next `show` draws in it."""
        if color == self._color:
            return False
        self._color = color
        self.show(-1)
        return True

    def _set_digit(self, place: int, digit: int) -> None:
        old = self._shown[place]
        if digit == old:
            return
        self._shown[place] = digit
        x = self._x + place * _PITCH
        for column in range(_PITCH - 1):
            was, now = _DIGITS[old * _PITCH + column], _DIGITS[digit * _PITCH + column]
            self._display.column(x + column, self._y, was, now, self._color)
