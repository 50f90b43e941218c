"""A field's place on a display. The files in this folder draw games there, and words."""

from snake import palette
from snake.core.field import MIN_SIDE, NOWHERE
from snake.core.rules import QUEST, Rules
from snake.hal import Display
from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from snake.core.game import Game

    class Pictures(Protocol):
        def paint(self, cell: int, name: str, frame: int) -> None: ...


HUD_HEIGHT = 6

_BORDERS = 2  # one LED at each end of a side
_DOT_EVERY = 4  # LEDs, along an edge that wraps


class Layout:
    """Where the field, its border and the score line go.

    `field` fixes the field's size; without it, the field takes all the room there is.
    `cell` is the most LEDs along a cell's side. The score line, and then the border, give
    way if the field needs their LEDs. Raises ValueError if it still does not fit.
    """

    def __init__(
        self, width: int, height: int, cell: int | None, field: tuple[int, int] | None = None
    ) -> None:
        if field is None:
            cell = cell or _usual_cell(width, height)
        columns, rows = field or (MIN_SIDE, MIN_SIDE)
        smallest_cell = min(cell or 1, width // columns, height // rows)
        if not smallest_cell:
            raise ValueError(f"a {columns}x{rows} field does not fit {width}x{height} LEDs")

        # What the smallest field leaves over decides which trimmings there can be.
        spare_x = width - columns * smallest_cell
        spare_y = height - rows * smallest_cell
        is_roomy = min(width, height) >= 16 and width * height > 256
        self.has_border = has_border = is_roomy and min(spare_x, spare_y) >= _BORDERS
        self.hud = has_border and min(width, height) >= 32 and spare_y >= _BORDERS + HUD_HEIGHT

        # The field fills the room inside those, and stands in the middle of it.
        above = HUD_HEIGHT if self.hud else 0
        borders = _BORDERS if has_border else 0
        room_x = width - borders
        room_y = height - borders - above
        cell = cell or max(width, height)
        self.columns, self.rows = field or (room_x // cell, room_y // cell)
        self.cell = min(cell, room_x // self.columns, room_y // self.rows)
        self.width = self.columns * self.cell
        self.height = self.rows * self.cell
        self.left = (width - self.width) // 2
        self.top = above + (height - above - self.height) // 2

    def x(self, cell: int) -> int:
        """The column of LEDs at which a cell starts."""
        return self.left + cell % self.columns * self.cell

    def y(self, cell: int) -> int:
        return self.top + cell // self.columns * self.cell


def field_size(settings: Settings, rules: Rules) -> tuple[int, int]:
    """In cells, for a new game."""
    width, height = settings.upright_size()
    layout = Layout(width, height, settings.cell_size, settings.field_size(rules))
    if rules is QUEST and not (settings.cell_size or settings.field_size(rules)):
        # Its stages are drawn on 8x8 cells, so take the cell that comes nearest to that.
        cell = (min(layout.width, layout.height) + 2) // 8 or 1
        return layout.width // cell, layout.height // cell
    return layout.columns, layout.rows


def _usual_cell(width: int, height: int) -> int:
    """From 64x32 up, a cell of one LED would be hard to see and the field too large to fill."""
    return 2 if min(width, height) >= 32 and max(width, height) >= 64 else 1


class Canvas:
    """Paints a field's cells and the border round them, and keeps the beat of its blinks."""

    def __init__(self, display: Display, layout: Layout, game: "Game") -> None:
        self.display = display
        self.layout = layout
        self.game = game
        self.sprites: Pictures | None = None  # where cells are large enough for them
        self.beat = 0
        self.food_color = palette.ACCENT
        self._foods = list(game.food.cells)  # as last drawn

    def is_lit(self, rhythm: bytes, delay: int = 0) -> bool:
        """For a rhythm, as palette.py describes them, played `delay` beats late."""
        return rhythm[(self.beat - delay) % len(rhythm)] == 0x23  # "#"

    def paint(self, cell: int, color: int) -> None:
        if cell != NOWHERE:
            layout = self.layout
            self.display.fill(layout.x(cell), layout.y(cell), layout.cell, layout.cell, color)

    def paint_thing(self, cell: int, color: int, name: str, frame: int = 0) -> None:
        """A frame of the picture with this name, or in a small cell just the colour."""
        if self.sprites and cell != NOWHERE:
            self.sprites.paint(cell, name, frame)
        else:
            self.paint(cell, color)

    def paint_food(self, is_all: bool) -> None:
        """All of it, or else only what is new."""
        cells = self.game.food.cells
        for slot in range(len(cells)):
            if is_all or cells[slot] != self._foods[slot]:
                self._foods[slot] = cells[slot]
                if self.food_color == palette.OFF:  # in mid-blink
                    self.paint(cells[slot], palette.OFF)
                else:
                    self.paint_thing(cells[slot], self.food_color, "food")

    def draw_border(self) -> None:
        layout = self.layout
        left, right = layout.left - 1, layout.left + layout.width
        top, bottom = layout.top - 1, layout.top + layout.height
        if layout.has_border and not self.game.field.wraps:  # far quicker than an LED at a time
            self.display.fill(left, top, layout.width + 2, 1, palette.STONE)
            self.display.fill(left, bottom, layout.width + 2, 1, palette.STONE)
            self.display.fill(left, layout.top, 1, layout.height, palette.STONE)
            self.display.fill(right, layout.top, 1, layout.height, palette.STONE)
            return
        every = _DOT_EVERY if self.game.field.wraps else 1  # the LEDs between are dark already
        for x in range(left, right + 1):
            if not (x + top) % every:
                self.paint_border(x, top)
            if not (x + bottom) % every:
                self.paint_border(x, bottom)
        for y in range(layout.top, bottom):
            if not (left + y) % every:
                self.paint_border(left, y)
            if not (right + y) % every:
                self.paint_border(right, y)

    def paint_border(self, x: int, y: int) -> None:
        """Solid where the edge kills, dotted where it wraps; nothing if it is off the display."""
        display = self.display
        if 0 <= x < display.width and 0 <= y < display.height:
            dot = palette.OFF if (x + y) % _DOT_EVERY else palette.GREY
            display.pixel(x, y, dot if self.game.field.wraps else palette.STONE)
