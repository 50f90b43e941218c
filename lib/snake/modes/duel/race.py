"""The race in a duel: a gauge for each snake, which fills as it eats.

The first snake's runs along the top from the left, and the second's along the bottom from the
right, as the snakes themselves set off. The one that reaches the far side has won.
"""

from snake import palette
from snake.core.duel import Duel
from snake.core.game import WON
from snake.draw.field_view import FieldView
from snake.screens.meters import Gauge

_COLORS = (palette.SKIN, palette.RIVAL)
_FLASH_MS = 900
_GAUGE_RHYTHM = b"##.."  # in one colour, so that it is like neither snake
_TAIL_RHYTHM = b"###..."
_WARNING_STEPS = 6  # before the tails stop


class Race:
    """With no border, the gauges show for a moment after each meal. It also blinks the tails when
    they are about to stop."""

    def __init__(self, view: FieldView, duel: Duel) -> None:
        self._view = view
        self._duel = duel
        self._gauges = (Gauge(view), Gauge(view, True))
        self._eaten = duel.food.eaten
        self._flash_ms = 0
        self._is_warning = False

    def update(self, ms: int) -> bool:
        view, duel = self._view, self._duel
        self._flash_ms = (
            _FLASH_MS if duel.food.eaten != self._eaten else max(self._flash_ms - ms, 0)
        )
        self._eaten = duel.food.eaten
        if view.layout.has_border or duel.ended:
            is_lit = view.layout.has_border or duel.ended == WON
        else:
            is_lit = self._flash_ms > 0 and (not view.display.mono or view.is_lit(_GAUGE_RHYTHM))
        for player in range(2):
            foods = duel.snakes[player].score if is_lit else 0
            gauge = self._gauges[player]
            color = _COLORS[player] if gauge.is_on_border else palette.GREY  # unlike any snake
            if gauge.show(foods, duel.goal, color):
                # A flicker is too short for a gauge to grow a little in each frame.
                while not gauge.is_on_border and gauge.show(foods, duel.goal, color):
                    pass
                return True
        if duel.ended == WON and view.snakes:
            self._leave_only_the_winner()
        return self._warn(duel.tail_steps <= _WARNING_STEPS and not duel.ended)

    def _leave_only_the_winner(self) -> None:
        view, duel = self._view, self._duel
        view.stop_blinking()
        while view.snakes:  # turned gold, the first snake would look like the second
            view.snakes.pop()  # `clear` may allocate
        body = duel.snakes[0 if duel.winner else 1].body
        cell = body.tail
        for segment in range(body.length - 1):
            view.paint(cell, palette.OFF)
            cell = body.field.neighbor(cell, body.link(segment))
        view.paint(cell, palette.OFF)
        view.paint(duel.food.cells[0], palette.OFF)

    def _warn(self, is_due: bool) -> bool:
        view = self._view
        is_warning = is_due and view.is_lit(_TAIL_RHYTHM)
        if is_warning == self._is_warning:
            return False
        self._is_warning = is_warning
        for snake_view in view.snakes:
            tail = snake_view.snake.body.tail
            if is_warning:
                view.paint(tail, palette.OFF if view.display.mono else palette.RED)
            else:
                snake_view.paint_segment(tail, 0)
        return True
