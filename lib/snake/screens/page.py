"""A page is pictures with words. Every screen that shows no field is one, on any display."""

from snake import palette
from snake.core.field import LEFT, RIGHT
from snake.draw.text import HEIGHT, ROW, Line
from snake.gestures import BOTH
from snake.hal import Display
from snake.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    class Figure(Protocol):
        """A picture, a number, or anything else that fills a box without allocating."""

        width: int  # the least that it needs
        height: int
        turn_ms: int  # how long it keeps a display that it must share; 0 for until a press

        def draw(self, display: Display, x: int, y: int, width: int, height: int) -> None: ...
        def tick(self, ms: int) -> None: ...

    Part = tuple[Figure, int, int, int, int]  # a figure and its box

_SIDE = 8  # of a picture before it is enlarged
_WORDS_WIDTH = 14  # the fewest columns in which words can be read as they scroll
_NUMBER_GAP = 5  # or a score would run into the words beside it
GUARD_MS = 600  # a press that comes sooner was meant for the game that has just ended


def divide(display: Display, figures: "Sequence[Figure]", lines: int) -> tuple[int, int, int, int]:
    """The room for the figures, from the top left, and then the first column and row of the words.

    The words go below the figures, or else beside them. If there is no room for both, the figures
    get none, and the two must take turns.
    """
    width, height = display.width, display.height
    middle = max((height - ROW) // 2, 0)
    if not figures:
        return 0, 0, 0, middle
    first = figures[0]
    rows = min(lines, (height - 2 - max(first.height, _SIDE)) // ROW)
    above = height - 2 - rows * ROW  # there is a gap above the words, and a row of dots below
    if rows > 0 and _places(first, width, above) >= len(figures):
        return width, above, 0, above + 1
    gap = _NUMBER_GAP if isinstance(first, Line) else 1
    beside = max(len(figures) * (first.width + gap), height + 1)
    if width - beside >= _WORDS_WIDTH:
        return beside - 1, height, beside, middle
    return 0, 0, 0, middle


def _places(figure: "Figure", width: int, height: int) -> int:
    """How many such figures fit in a box, with gaps between them."""
    return ((width + 1) // (figure.width + 1) or 1) * ((height + 1) // (figure.height + 1) or 1)


def _grid(figures: "Sequence[Figure]", width: int, height: int) -> "list[Part]":
    """In as many columns as lets them be largest."""
    count, first = len(figures), figures[0]
    best = (0, 1)
    for across in range(1, count + 1):
        down = -(-count // across)
        size = min(100 * width // across // first.width, 100 * height // down // first.height)
        best = max(best, (size, across))
    across = best[1]
    width, height = width // across, height // -(-count // across)
    return [
        (figures[at], at % across * width, at // across * height, width, height)
        for at in range(count)
    ]


class Page(Screen):
    """Right chooses and left goes back. Up and down turn a small display to what else there is."""

    shown_ms = 0

    def choose(self) -> None:
        pass

    def show(
        self, figures: "Sequence[Figure]", lines: list[tuple[str, int]], opens_large: bool = False
    ) -> None:
        self.lay_out(figures, lines, opens_large)
        self.display.clear()
        self.draw_turn()

    def lay_out(
        self, figures: "Sequence[Figure]", lines: list[tuple[str, int]], opens_large: bool = False
    ) -> None:
        """A line is its words and their colour. The last that has a row scrolls through the rest.

        With `opens_large`, a figure that the words leave small has the whole display at first.
        """
        display = self.display
        width, height = display.width, display.height
        room_x, room_y, x, y = divide(display, figures, len(lines))
        if not lines:
            room_x = 0
        # A turn is its parts, how long it lasts, and where its words start, or -1 if it has none.
        turns: list[tuple[list[Part], int, int]] = []
        if figures and (not room_x or (opens_large and room_y < min(height, 2 * _SIDE))):
            each = _places(figures[0], width, height)
            for at in range(0, len(figures), each):
                group = figures[at : at + each]
                turns.append((_grid(group, width, height), sum([it.turn_ms for it in group]), -1))
        if lines:
            parts = _grid(figures, room_x, room_y) if room_x else []
            rows = (height - y) // ROW if room_x == width else 1
            for row in range(min(rows, len(lines))):
                words = "   ".join(
                    [it[0] for it in lines[row : None if row == rows - 1 else row + 1]]
                )
                line = Line(words, lines[row][1])
                parts.append((line, x, y + row * ROW, width - x, HEIGHT))
            takes_turns = turns and not room_x and turns[0][1]
            turns.append((parts, line.reading_ms(width) if takes_turns else 0, x))
        self.set_turns(turns)

    def set_turns(self, turns: "list[tuple[list[Part], int, int]]") -> None:
        self._turns = turns
        self.turn = self._turn_ms = 0
        self.shown_ms = self.shown_ms  # so that no frame has to add this attribute

    def draw_turn(self) -> None:
        """Onto dark LEDs."""
        parts, ms, words_x = self._turns[self.turn]
        self._turn_ms = ms if len(self._turns) > 1 else 0
        for figure, x, y, width, height in parts:
            figure.draw(self.display, x, y, width, height)
        if words_x >= 0:
            self.draw_dots(words_x, self.display.width)

    def draw_dots(self, left: int, right: int) -> None:
        """Only a menu has any."""

    def turn_over(self) -> None:
        if len(self._turns) > 1:
            self.turn = (self.turn + 1) % len(self._turns)
            # `clear` would be quicker, but it may allocate.
            self.display.fill(0, 0, self.display.width, self.display.height, palette.OFF)
            self.draw_turn()

    def elapse(self, ms: int) -> None:
        self.shown_ms = min(self.shown_ms + ms, 60_000)

    def tick(self, ms: int) -> None:
        for part in self._turns[self.turn][0]:
            part[0].tick(ms)
        if self._turn_ms > ms:
            self._turn_ms -= ms
        elif self._turn_ms:
            self.turn_over()

    def tap(self, gesture: int) -> None:
        if self.shown_ms < GUARD_MS:
            return
        if gesture == RIGHT:
            self.choose()
        elif gesture == LEFT or gesture == BOTH:
            self.back()
        else:
            self.turn_over()
