"""A list of words with the highlighted one's picture, or on a small display one item at a time."""

from snake import palette
from snake.draw import text
from snake.draw.text import ROW, Line
from snake.screens.chooser import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.picture import Picture
    from snake.draw.poster import Poster

_LIST_HEIGHT = 4 * ROW  # a lower display shows one item at a time
_LIST_WIDTH = 32  # and twice that with a picture beside it
_INDENT = 3
_SIDE = 8  # of a picture before it is enlarged


class Menu(Chooser):
    """A subclass gives `items` and `choose`, and may give `art`, `gauge` and `value`.

    Items must make sense without the heading, which small displays leave out.
    """

    heading = ""
    is_list = True  # or else even a large panel shows one item at a time
    _first = 0  # of the items that a list is showing
    _is_lit = False

    def gauge(self) -> int:
        """How many steps of its picture's gauge are lit, for the highlighted item."""
        return 0

    def tick(self, ms: int) -> None:
        for part in self.parts:
            part.tick(ms)

    def load(self, art: str) -> "Picture | None":
        from snake.draw import picture  # here, so that a menu of words alone does without it

        return picture.load(art, self.gauge())

    def draw_heading(self, width: int) -> int:
        """Within this many columns. Returns the first row of LEDs below it."""
        self._add_line(self.heading, 0, width, 1, palette.ACCENT)
        return ROW + (4 if self.display.height >= 64 else 1)

    def draw(self) -> None:
        display = self.display
        self.parts: list[Line | Picture | Poster] = []  # that move
        self._items = self.items()
        art = self.art()
        display.clear()
        has_room = display.height >= _LIST_HEIGHT and display.width >= _LIST_WIDTH * (
            2 if art else 1
        )
        if not (self.is_list and has_room):
            self._draw_one(self.load(art) if art else None)
        elif art:
            self._draw_list_and_picture(art)
        else:
            self._draw_list(self.draw_heading(display.width), display.width)
        self._is_lit = True

    def _draw_list_and_picture(self, art: str) -> None:
        display = self.display
        side = min(display.width * 3 // 8, display.height - _SIDE) // _SIDE * _SIDE
        left = display.width - side
        is_tall = display.height >= 64  # enough for the heading to run above the picture too
        top = self.draw_heading(display.width if is_tall else left - 1)
        self._draw_list(top, left - 1)
        if not self._is_lit:
            display.show()  # already, since a board takes a while to load the first picture
        y = top if is_tall else 1
        if shown := self.load(art):
            shown.draw(display, left, y, side, side)
            self.parts.append(shown)
        self._add_line(self.value(), left, display.width, y + side + 1, palette.GOLD)

    def _draw_list(self, top: int, right: int) -> None:
        display = self.display
        count = len(self._items)
        rows = min(count, (display.height - 1 - top) // ROW)
        self._first = min(max(self._first, self.selected - rows + 1), self.selected)
        for row in range(rows):
            columns = text.render(self._items[self._first + row])
            y = top + row * ROW
            if self._first + row == self.selected:
                text.draw(display, text.render(">"), 0, y, palette.ACCENT)
                self.parts.append(Line(display, columns, y, palette.WHITE, _INDENT, right))
            else:
                text.draw(display, columns[: right - _INDENT], _INDENT, y, palette.SKIN)
        if rows < count:
            text.draw_dots(display, 0, right, self.selected, count)

    def _draw_one(self, shown: "Picture | None") -> None:
        display = self.display
        words = self.label()
        if shown:
            from snake.draw.poster import Poster  # here, since a panel's title does without it

            self.parts.append(Poster(display, shown, words, self.selected, len(self._items)))
            return
        top = self.draw_heading(display.width) if display.height >= 16 else 0
        y = top + max(0, (display.height - top - 7) // 2)
        self._add_line(words, 0, display.width, y, palette.WHITE)
        if display.height - y > ROW:
            text.draw_dots(display, 0, display.width, self.selected, len(self._items))

    def _add_line(self, words: str, left: int, right: int, y: int, color: int) -> None:
        """In the middle of those columns."""
        columns = text.render(words)
        x = left + max((right - left - len(columns)) // 2, 0)
        self.parts.append(Line(self.display, columns, y, color, x, right))
