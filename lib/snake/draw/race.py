"""The race in a duel: a lane for each snake, which fills as it eats.

The first snake's lane runs along the top from the left, and the second's along the bottom from
the right, as the snakes themselves set off. A lane that reaches the far side has won.
"""

from snake import palette
from snake.core.duel import Duel
from snake.core.game import WON
from snake.draw.field_view import FieldView

_COLORS = (palette.SKIN, palette.RIVAL)
_FLASH_MS = 900
_LANE_RHYTHM = b"#."  # in one colour, nothing on the field flickers as fast
_TAIL_RHYTHM = b"###..."
_WARNING_STEPS = 6  # before the tails stop


class Race:
    """The lanes lie on the border. With no border, they show for a moment after each meal, on the
    free cells of the top and bottom rows. It also blinks the tails when they are about to stop.
    """

    def __init__(self, view: FieldView, duel: Duel) -> None:
        self._view = view
        self._duel = duel
        self._shown = [0, 0]  # the foods that each lane shows
        self._flash_ms = 0
        self._is_warning = False

    def flash(self, is_record: bool) -> None:
        """A snake has eaten."""
        self._flash_ms = _FLASH_MS

    def update(self, ms: int) -> bool:
        """Bring one thing up to date, to keep the frame short. False if all was."""
        view, duel = self._view, self._duel
        self._flash_ms = max(self._flash_ms - ms, 0)
        if view.layout.has_border or duel.ended:
            is_lit = view.layout.has_border or duel.ended == WON
        else:
            is_lit = self._flash_ms > 0 and (not view.display.mono or view.is_lit(_LANE_RHYTHM))
        for player in range(2):
            foods = duel.snakes[player].score if is_lit else 0
            if foods != self._shown[player]:
                self._paint_lane(player, foods)
                return True
        return self._warn(duel.tail_steps <= _WARNING_STEPS and not duel.ended)

    def show_winner(self) -> None:
        """If the round was won by eating, leave only the winner's snake, to go with its lane."""
        view, duel = self._view, self._duel
        if duel.ended == WON and duel.winner is not None:
            view.stop_blinking()
            view.snakes.clear()  # turned gold, the first snake would look like the second
            for x, y in duel.snakes[1 - duel.winner].body_cells() + duel.food_cells():
                view.paint(y * duel.width + x, palette.OFF)

    def _paint_lane(self, player: int, foods: int) -> None:
        """Only the part that changes."""
        layout, duel = self._view.layout, self._duel
        room = layout.width if layout.has_border else layout.columns
        old = self._shown[player] * room // duel.goal
        new = foods * room // duel.goal
        self._shown[player] = foods
        for at in range(min(old, new), max(old, new)):
            if layout.has_border:
                self._paint_border(player, at)
            else:
                self._paint_cell(player, at, new > old)

    def _paint_border(self, player: int, at: int) -> None:
        """In one colour the border is lit already, so the lane is a row of dots cut into it."""
        layout, display = self._view.layout, self._view.display
        x = layout.left + (layout.width - 1 - at if player else at)
        y = layout.top + (layout.height if player else -1)
        display.pixel(x, y, palette.OFF if display.mono and at % 2 == 0 else _COLORS[player])

    def _paint_cell(self, player: int, at: int, is_lit: bool) -> None:
        view, field = self._view, self._duel.field
        cell = field.cells - 1 - at if player else at
        if field.is_free(cell):
            view.paint(cell, _COLORS[player] if is_lit else palette.OFF)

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
