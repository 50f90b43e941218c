"""The menus' pictures. They are drawn as text in art/, and art/title.txt says how."""

from snake import palette
from snake.hal import Display

_FOLDER = __file__[: __file__.rfind("draw")] + "art/"
_BLANKS = b" \t\r\n\xef\xbb\xbf"  # with the mark that Notepad may put at a file's start
_FRAME_MS = 200  # unless the picture says otherwise

_DARK = 0x2E  # "."
_ZERO = 0x30  # "0"
_STEPS = b"12345678"  # the marks of a gauge
_COLORS = {mark: color for color, mark in enumerate(palette.MARKS)}


class Picture:
    """Only making one allocates."""

    def __init__(self, rows: list[bytes], frame_ms: int, gauge: int) -> None:
        """A row holds its part of every frame, with spaces between them."""
        # Row by row, since a well-used heap may have no gap for the whole of it.
        self._marks = [b"".join(row.split()) for row in rows]
        widths = [[len(part) for part in row.split()] for row in rows]
        if not rows or widths != [[widths[0][0]] * len(widths[0])] * len(rows):
            raise ValueError("give it rows, and make every frame the same size")
        if any(row.strip(palette.MARKS + _STEPS) for row in self._marks):
            raise ValueError("use only the marks that art/title.txt lists")
        self.width = widths[0][0]
        self.height = len(rows)
        self._frames = len(widths[0])
        self._frame_ms = frame_ms
        self.loop_ms = self._frames * frame_ms
        self._gauge = gauge

    def draw(self, display: Display, x: int, y: int, width: int, height: int) -> None:
        """Draw its first frame onto dark LEDs, as large as fits in the middle of this box.
        It loses its edges if the box is too small."""
        self._display = display
        self._scale = max(min(width // self.width, height // self.height), 1)
        self._columns = min(self.width, width)
        self._rows = min(self.height, height)
        self._left = x + (width - self._columns * self._scale) // 2
        self._top = y + (height - self._rows * self._scale) // 2
        self._frame = self._ms = 0
        self._paint(None)

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= self._frame_ms:
            self._ms = 0
            old = self._frame
            self._frame = (old + 1) % self._frames
            self._paint(old)

    def _paint(self, old_frame: int | None) -> None:
        """Touches only the LEDs that differ from the old frame's."""
        scale, width = self._scale, self.width
        back = 0 if old_frame is None else (self._frame - old_frame) * width
        for row in range(self._rows):
            marks = self._marks[row + (self.height - self._rows) // 2]
            start = self._frame * width + (width - self._columns) // 2
            y = self._top + row * scale
            for column in range(self._columns):
                mark = marks[start + column]
                if mark != (_DARK if old_frame is None else marks[start + column - back]):
                    step = palette.GOLD if mark - _ZERO <= self._gauge else palette.SHADE
                    color = _COLORS.get(mark, step)
                    self._display.fill(self._left + column * scale, y, scale, scale, color)


def load(name: str, gauge: int = 0) -> Picture | None:
    """A name such as "title/wrap" is the picture called wrap in art/title.txt. If it has a gauge,
    that many of its steps are lit. None if there is no such picture, or if it has a fault."""
    sheet, _, wanted = name.lower().partition("/")
    heading = wanted.encode() + b":"
    try:
        with open(_FOLDER + sheet + ".txt", "rb") as file:
            for line in file:  # one at a time, since a board may have no room for them all
                line = line.strip(_BLANKS).lower()
                if line.startswith(heading):
                    rows = []
                    while row := file.readline().strip():
                        rows.append(row)
                    ms = line[len(heading) :].strip(b" \tms")
                    if ms and not ms.isdigit():
                        raise ValueError("after the colon, put a frame's time, such as 200 ms")
                    return Picture(rows, int(ms.decode()) if ms else _FRAME_MS, gauge)
    except OSError:
        pass  # there is no such sheet
    except ValueError as error:
        print(f"snake: ignoring the picture {wanted} in art/{sheet}.txt: {error}")
    return None
