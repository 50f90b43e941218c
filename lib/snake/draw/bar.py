"""A bar along the top of the field: the bonus's countdown, a level's progress, or a record."""

from snake import palette
from snake.core.attempt import Attempt
from snake.draw.canvas import Canvas

_FLASH_MS = 500
_STRIDE = 6  # places a frame, so that a wide change does not make one frame long


class Bar:
    """It lies on the border. With no border it borrows the top row's free cells, for a moment."""

    def __init__(self, canvas: Canvas, attempt: Attempt) -> None:
        self._canvas = canvas
        self._game = attempt.game
        self._goal = attempt.game.level.goal if attempt.game.level else 0
        self._room = canvas.layout.width if canvas.layout.top else canvas.layout.columns
        self._length = 0
        self._color = palette.GOLD
        self._progress_ms = 0
        self._record_ms = 0

    def flash(self, is_record: bool) -> None:
        """The snake has eaten."""
        self._progress_ms = _FLASH_MS
        if is_record:
            self._record_ms = _FLASH_MS

    def update(self, ms: int) -> bool:
        """Grow or shrink a little. Returns False if it was right already."""
        self._progress_ms = max(self._progress_ms - ms, 0)
        self._record_ms = max(self._record_ms - ms, 0)
        food = self._game.food
        has_border = self._canvas.layout.top > 0
        length, color = 0, palette.GOLD
        if self._record_ms:
            length = self._room
        elif food.bonus_left and has_border:
            length = food.bonus_left * self._room // food.bonus_life
        elif self._goal and (has_border or self._progress_ms):
            length, color = min(food.eaten, self._goal) * self._room // self._goal, palette.GREEN
        if not self._length:
            self._color = color
        return self._move_to(length if color == self._color else 0)

    def _move_to(self, length: int) -> bool:
        if length == self._length:
            return False
        for _ in range(_STRIDE):
            if self._length < length:
                self._paint(self._length, True)
                self._length += 1
            elif self._length > length:
                self._length -= 1
                self._paint(self._length, False)
        return True

    def _paint(self, at: int, is_lit: bool) -> None:
        canvas = self._canvas
        x, y = canvas.layout.left + at, canvas.layout.top - 1
        if y < 0:
            if self._game.field.is_free(at):
                canvas.paint(at, self._color if is_lit else palette.OFF)
        elif not is_lit:
            canvas.paint_border(x, y)
        elif canvas.display.mono and not self._game.field.wraps:  # whose border is lit already
            canvas.display.pixel(x, y, self._color if at % 2 else palette.OFF)
        else:
            canvas.display.pixel(x, y, self._color)
