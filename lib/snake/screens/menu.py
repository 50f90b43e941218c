"""A list of words with the highlighted one's picture, or on a small display one item at a time."""

from snake import palette
from snake.context import Context
from snake.core.field import LEFT, RIGHT, UP
from snake.draw import text
from snake.draw.text import HEIGHT, ROW, Line
from snake.screens.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snake.context import Action, Row
    from snake.screens.page import Part
    from snake.screens.picture import Picture

_LIST_HEIGHT = 4 * ROW  # a lower display shows one item at a time
_LIST_WIDTH = 32  # and twice that with a picture beside it
_REPEAT_MS = 150
_GLIMPSE_MS = 600
_INDENT = 3
_SIDE = 8  # of a picture before it is enlarged


class Menu(Page):
    """Up and down move, also while held. Right chooses, and left goes back.

    A menu is its `rows`, each with words, a picture and an action. One that works these out gives
    `items`, `art` and `choose` instead. Small displays leave out the heading, so the words must
    make sense without it.
    """

    heading = ""
    note = ""  # a few characters that go with the heading, such as a paused game's score
    rows: "Sequence[Row]" = ()
    parent: "Action | None" = None  # where going back leads, if not to the title
    selected = 0
    is_list = True  # or else even a large panel shows one item at a time
    keeps_place = False  # whether it opens on the item that it was left on
    tall_heading = ROW + 4  # the rows of LEDs that the heading has, on a tall panel
    _is_opening = True
    _has_moved = False  # since it was last drawn
    _first = 0  # of the items that a list is showing

    def __init__(self, context: Context, attempt: object = None, **attributes: object) -> None:
        """A menu with no class of its own is given its `heading`, `rows` and `parent` here."""
        super().__init__(context, attempt)
        for name, value in attributes.items():
            setattr(self, name, value)

    def items(self) -> list[str]:
        return [row[0] for row in self.rows]

    def art(self) -> str:
        """The name of the highlighted item's picture, such as "pause/yes", if it has one."""
        return self.rows[self.selected][1] if self.rows else ""

    def value(self) -> str:
        """A few characters that go with the highlighted item, such as its setting."""
        return self.note

    def label(self) -> str:
        """All that a small display says of the highlighted item."""
        item = self.items()[self.selected]
        if self.note:
            return item if self.selected else f"{self.note} {self.heading}   {item}"
        return f"{item} {self.value()}".strip()

    def choose(self) -> None:
        if self.rows:
            self.rows[self.selected][2](self.context)

    def back(self) -> None:
        if self.parent:
            self.parent(self.context)
        else:
            super().back()

    def pause(self) -> None:
        if self.attempt:
            self.back()

    def open(self) -> None:
        if self.keeps_place:
            self.selected = self.context.places.get(self.context.route, self.selected)
        self._count = len(self.items())
        self.selected = min(self.selected, self._count - 1)
        self.draw()
        self._is_opening = False

    def move(self, rows: int) -> None:
        self.selected = (self.selected + rows) % self._count
        if self.keeps_place:
            self.context.places[self.context.route] = self.selected
        self._has_moved = True

    def catch_up(self) -> None:
        """Presses wait in a queue while a board is busy, and only the last item needs drawing."""
        if self._has_moved:
            self._has_moved = False
            self.draw()

    def tick(self, ms: int) -> None:
        self.catch_up()
        Page.tick(self, ms)

    def tap(self, gesture: int) -> None:
        button = self.context.gestures.in_menu(gesture)
        if button == RIGHT:
            self.choose()
        elif button == LEFT:
            self.back()
        else:
            self.move(-1 if button == UP else 1)

    def hold(self, gesture: int) -> int:
        if self.context.gestures.in_menu(gesture) % 2:  # left or right
            return 0
        self.tap(gesture)
        return _REPEAT_MS

    def draw(self) -> None:
        display = self.display
        art = self.art()
        is_wide = display.width >= _LIST_WIDTH * (2 if art else 1)
        if self.is_list and is_wide and display.height >= _LIST_HEIGHT:
            self._draw_list(art)
        elif shown := self.pictures(art):
            if self.note:  # which the player is waiting to read
                shown[0].turn_ms = _GLIMPSE_MS
            self.show(shown, [(self.label(), palette.WHITE)], not self.note)
        else:
            heading = [Line(self.heading, palette.ACCENT)] if display.height >= 16 else []
            self.show(heading, [(self.label(), palette.WHITE)])

    def draw_dots(self, left: int, right: int) -> None:
        """A dot for each item along the bottom, to show that there are more."""
        count = self._count
        pitch = 2 if 2 * count <= right - left else 1
        dots = min(count, right - left)  # beyond that, a dot stands for several
        first = (left + right - (dots - 1) * pitch) // 2
        for dot in range(dots if count > 1 else 0):
            color = palette.ACCENT if dot == self.selected * dots // count else palette.SHADE
            self.display.pixel(first + dot * pitch, self.display.height - 1, color)

    def pictures(self, name: str) -> "list[Picture]":
        from snake.screens import picture  # which a gallery, the fullest of menus, does without

        return picture.figures(name)

    def heading_parts(self, width: int) -> "list[Part]":
        """Within this many columns."""
        return [(Line(self.heading, palette.ACCENT), 0, 1, width, HEIGHT)]

    def _draw_list(self, art: str) -> None:
        display = self.display
        is_tall = display.height >= 64  # enough for the heading to run above the picture too
        top = self.tall_heading if is_tall else ROW + 1
        picture_y = top if is_tall else 1
        side = min(display.width * 3 // 8, display.height - picture_y - ROW) // _SIDE * _SIDE
        right = display.width - side - 1 if art else display.width
        rows = min(self._count, (display.height - 1 - top) // ROW)
        self._first = min(max(self._first, self.selected - rows + 1), self.selected)
        display.clear()
        items = self.items()
        for at in range(self._first, self._first + rows):
            y = top + (at - self._first) * ROW
            if at == self.selected:
                text.draw(display, text.render(">"), 0, y, palette.ACCENT)
                chosen = Line(items[at], palette.WHITE, is_centered=False)
                chosen.draw(display, _INDENT, y, right - _INDENT)
            else:
                other = Line(items[at], palette.SKIN, is_centered=False)
                other.draw(display, _INDENT, y, right - _INDENT)
        if rows < self._count:
            self.draw_dots(0, right)
        if self._is_opening:  # answer the press with the words, since pictures are slower
            display.show()

        parts = self.heading_parts(display.width if is_tall else right)
        parts += [(it, right + 1, picture_y, side, side) for it in self.pictures(art)]
        if art:
            value = Line(self.value(), palette.GOLD)
            parts.append((value, right + 1, picture_y + side + 1, side, HEIGHT))
        self.set_turns([(parts, 0, -1)])
        self.draw_turn()
        parts.append((chosen, 0, 0, 0, 0))  # which is drawn already, and only has to scroll
