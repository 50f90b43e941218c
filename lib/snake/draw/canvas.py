"""A field's place on a display: its cells, the border round them, and the beat of its blinks."""

from snake import palette
from snake.core.field import NOWHERE
from snake.core.game import Game
from snake.draw.layout import Layout
from snake.hal import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Pictures(Protocol):
        def paint(self, cell: int, name: str, frame: int) -> None: ...


_DOT_EVERY = 4  # LEDs, along an edge that wraps


class Canvas:
    def __init__(self, display: Display, layout: Layout, game: Game) -> None:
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
