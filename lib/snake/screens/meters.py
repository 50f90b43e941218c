"""What shows how a game is going: the score line, and a gauge along the field's edge."""

from snake import palette
from snake.attempt import Attempt
from snake.draw import Canvas, text
from snake.draw.field_view import FieldView
from snake.draw.text import Counter
from snake.hal import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Meter(Protocol):
        """Something beside the field that shows how the game is going."""

        def update(self, ms: int) -> bool:
            """Bring one thing up to date, to keep the frame short. False if all was."""


_WIDE = 64  # a narrower line has room for only the score and the time
_MIDDLE = 21  # where the score ends on a wide line
_FLASH_MS = 500
_STRIDE = 6  # places of a gauge in one frame, so that a wide change does not make it long


class ScoreLine:
    """The score, the score to beat or the lives, the bonus's value, and the time."""

    def __init__(self, display: Display, attempt: Attempt, middle: str) -> None:
        self._attempt = attempt
        width = display.width
        self._score = Counter(display, 0, 5 if width >= _WIDE else 3, palette.ACCENT)
        self._bonus = Counter(display, width - 23, 1, palette.GOLD)
        self._minutes = Counter(display, width - 17, 2, palette.GREY, True)
        self._seconds = Counter(display, width - 7, 2, palette.GREY, True)
        self._shows_bonus = width >= _WIDE and attempt.game.rules.bonus_every
        self._display = display
        self._colon = text.render(":")
        self._middle = text.render(middle)
        if _MIDDLE + len(self._middle) > width - (24 if self._shows_bonus else 19):
            self._middle = bytearray()
        self._is_drawn = False

    def update(self, ms: int) -> bool:
        if not self._is_drawn:
            self._is_drawn = True
            text.draw(self._display, self._colon, self._display.width - 9, 0, palette.GREY)
            text.draw(self._display, self._middle, _MIDDLE, 0, palette.SKIN)
            return True
        attempt = self._attempt
        score = attempt.game.score
        food = attempt.game.food
        time = attempt.seconds
        if time >= 6000:
            time //= 60  # past 99:59, hours and minutes
        bonus = food.bonus_value() if self._shows_bonus and food.bonus_left else -1
        return (
            (0 < attempt.best < score and self._score.tint(palette.GOLD))
            or self._score.show(score)
            or self._seconds.show(time % 60)
            or self._minutes.show(time // 60)
            or self._bonus.show(bonus)
        )


class Progress:
    """The gauge in a game for one: a new record, the bonus's countdown, or the way to the goal.

    With no border for it to lie on, it shows only for a moment after each meal.
    """

    def __init__(self, view: FieldView, attempt: Attempt) -> None:
        self._gauge = Gauge(view)
        self._attempt = attempt
        self._score = attempt.game.score
        self._flash_ms = 0
        self._is_record = False

    def update(self, ms: int) -> bool:
        gauge, game, best = self._gauge, self._attempt.game, self._attempt.best
        self._flash_ms = max(self._flash_ms - ms, 0)
        if game.score != self._score and not game.ended:
            self._is_record = best > 0 and self._score <= best < game.score
            self._score, self._flash_ms = game.score, _FLASH_MS
        if self._flash_ms and self._is_record:
            return gauge.show(1, 1, palette.GOLD)
        if game.food.bonus_left and gauge.is_on_border:
            return gauge.show(game.food.bonus_left, game.food.bonus_life, palette.GOLD)
        if game.level and game.level.goal and (gauge.is_on_border or self._flash_ms):
            return gauge.show(game.food.eaten, game.level.goal, palette.GREEN)
        return gauge.show(0, 1, palette.GOLD)


class Gauge:
    """A bar along the field's top from the left, or along its bottom from the right.

    It lies on the border. With no border it borrows the free cells of that row.
    """

    def __init__(self, canvas: Canvas, is_along_bottom: bool = False) -> None:
        self._canvas = canvas
        self._is_along_bottom = is_along_bottom
        self.is_on_border = canvas.layout.top > 0
        self._room = canvas.layout.width if self.is_on_border else canvas.layout.columns
        self._length = self._color = 0

    def show(self, part: int, whole: int, color: int) -> bool:
        """Grow or shrink a little, towards that share. Returns False if it was right already."""
        if not self._length:
            self._color = color
        length = min(part, whole) * self._room // whole if color == self._color else 0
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
        layout, field = canvas.layout, canvas.game.field
        x, y, cell = layout.left + at, layout.top - 1, at
        if self._is_along_bottom:
            x, y = layout.left + layout.width - 1 - at, layout.top + layout.height
            cell = field.cells - 1 - at
        if not self.is_on_border:
            if field.is_free(cell):
                canvas.paint(cell, self._color if is_lit else palette.OFF)
        elif not is_lit:
            canvas.paint_border(x, y)
        elif canvas.display.mono and not field.wraps:  # whose border is lit already
            canvas.display.pixel(x, y, self._color if at % 2 else palette.OFF)
        else:
            canvas.display.pixel(x, y, self._color)
