"""Text as columns of bits: laid out once, then drawn and scrolled without allocating."""

from snake.hal import Display
from snake.palette import ACCENT, OFF, SHADE

HEIGHT = 5
CROWN = "*"
HEART = "@"
ROW = HEIGHT + 1  # from one line of text to the next

_SCROLL_MS = 70
_REST_MS = 600  # at the start of a line, so that it can be read from its first letter
_GAP = 6


def _alphabet() -> tuple[str, bytes, bytes]:
    from snake.draw.font import alphabet  # here, so that nothing keeps the font in RAM

    return alphabet()


_CHARACTERS, _COLUMNS, _STARTS = _alphabet()


def render(text: str) -> bytearray:
    """One byte for each column of the text; bit 0 is the top row."""
    columns = bytearray()
    for character in text:
        for letter in character if character in _CHARACTERS else _plain(character):
            at = _CHARACTERS.find(letter)
            columns += _COLUMNS[_STARTS[at] : _STARTS[at + 1]]
    return columns[:-1]


def _plain(character: str) -> str:
    from snake.draw.plain import plain  # here, since only a player's own words need it

    return plain(character)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


def repaint(display: Display, x: int, y: int, old: int, new: int, color: int) -> None:
    """Turn one column into another, touching only the LEDs that differ."""
    differs = old ^ new
    while differs:
        if differs & 1:
            display.pixel(x, y, color if new & 1 else OFF)
        differs >>= 1
        new >>= 1
        y += 1


def draw(display: Display, columns: bytearray, x: int, y: int, color: int, scale: int = 1) -> None:
    """Draw onto dark LEDs, as far as the display's right edge."""
    for at in range(min(len(columns), (display.width - x) // scale)):
        if scale == 1:
            repaint(display, x + at, y, 0, columns[at], color)
            continue
        for row in range(HEIGHT):
            if columns[at] >> row & 1:
                display.fill(x + at * scale, y + row * scale, scale, scale, color)


def draw_dots(display: Display, left: int, right: int, selected: int, count: int) -> None:
    """A dot for each of a menu's items along the bottom, to show that there are more."""
    pitch = 2 if 2 * count <= right - left else 1
    dots = min(count, right - left)  # beyond that, a dot stands for several
    first = (left + right - (dots - 1) * pitch) // 2
    for dot in range(dots if count > 1 else 0):
        color = ACCENT if dot == selected * dots // count else SHADE
        display.pixel(first + dot * pitch, display.height - 1, color)


class Line:
    """A line of text that scrolls if it is too long. With no `x` it is centred, and with no
    `right` it may run to the display's edge."""

    def __init__(
        self,
        display: Display,
        columns: bytearray,
        y: int,
        color: int,
        x: int | None = None,
        right: int = 0,
    ) -> None:
        self._display = display
        self._x = max(0, (display.width - len(columns)) // 2) if x is None else x
        self._y = y
        self._color = color
        self._room = (right or display.width) - self._x
        self._scrolls = len(columns) > self._room
        self._loop = columns + bytes(_GAP)
        self.draw()

    def draw(self) -> None:
        """From its start, onto dark LEDs."""
        self._offset = 0
        self._wait_ms = _REST_MS
        for at in range(min(len(self._loop), self._room)):
            repaint(self._display, self._x + at, self._y, 0, self._loop[at], self._color)

    def reading_ms(self) -> int:
        """How long it takes to show all of itself, with a rest at each end."""
        return 2 * _REST_MS + max(len(self._loop) - _GAP - self._room, 0) * _SCROLL_MS

    def tick(self, ms: int) -> None:
        if not self._scrolls:
            return
        self._wait_ms -= ms
        if self._wait_ms > 0:
            return
        loop = self._loop
        length = len(loop)
        old = loop[self._offset]
        for at in range(self._room):
            new = loop[(self._offset + at + 1) % length]
            if new != old:
                repaint(self._display, self._x + at, self._y, old, new, self._color)
            old = new
        self._offset = (self._offset + 1) % length
        self._wait_ms = _SCROLL_MS if self._offset else _REST_MS
