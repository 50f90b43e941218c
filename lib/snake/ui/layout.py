"""Where the field, its border and the score line go on a display."""

from snake.core.field import MIN_SIDE

HUD_HEIGHT = 6


class Layout:
    """`field` fixes the field's size; without it, the field takes all the room there is.

    The score line, and then the border, give way if the field needs their LEDs.
    Raises ValueError if it still does not fit.
    """

    def __init__(
        self, width: int, height: int, cell: int | None, field: tuple[int, int] | None = None
    ) -> None:
        if field is None:
            cell = cell or (2 if min(width, height) >= 32 and max(width, height) >= 64 else 1)
        columns, rows = field or (MIN_SIDE, MIN_SIDE)
        least = min(cell or 1, width // columns, height // rows)
        if not least:
            raise ValueError(f"a {columns}x{rows} field does not fit {width}x{height} LEDs")
        border = min(width, height) >= 16 and width * height > 256
        self.hud = min(width, height) >= 32
        if width - 2 < columns * least or height - 2 < rows * least:
            border = self.hud = False
        elif height - 2 - HUD_HEIGHT < rows * least:
            self.hud = False

        top = HUD_HEIGHT * self.hud
        room_x = width - 2 * border
        room_y = height - 2 * border - top
        self.cell = cell or max(width, height)
        if field is None:
            field = (room_x // self.cell, room_y // self.cell)
        self.columns, self.rows = field
        self.cell = min(self.cell, room_x // self.columns, room_y // self.rows)
        self.width = self.columns * self.cell
        self.height = self.rows * self.cell
        self.left = (width - self.width) // 2
        self.top = top + (height - top - self.height) // 2
