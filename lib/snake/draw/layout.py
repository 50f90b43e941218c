"""Where the field, its border and the score line go on a display."""

from snake.core.field import MIN_SIDE
from snake.core.rules import QUEST, Rules
from snake.settings import Settings

HUD_HEIGHT = 6

_BORDERS = 2  # one LED at each end of a side


class Layout:
    """`field` fixes the field's size; without it, the field takes all the room there is.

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
