"""Walls, which never change; portals, which flash with their twins; and the blinking bonus."""

from snake import palette
from snake.draw import Canvas

# palette.py says what a rhythm is.
_PORTAL_RHYTHM = b"##.##.........."
_BONUS_RHYTHMS = (b"##..", b"###...", b"####....")  # by the third of its life that is left
_PAIR_DELAY = 5  # beats from one pair's flash to the next pair's


class Scenery:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        portals = canvas.game.field.portals
        self._pairs = [cell for cell in sorted(portals) if cell < portals[cell]]  # one cell of each
        self._flashing = bytearray(len(self._pairs))
        self._beat = 0
        self._bonus = canvas.game.food.bonus  # as last drawn
        self._is_lit = True

    def draw(self) -> None:
        canvas = self._canvas
        field = canvas.game.field
        for byte in range(len(field.walls)):
            if not field.walls[byte]:  # eight cells with no wall, as most are
                continue
            for cell in range(8 * byte, 8 * byte + 8):
                if field.is_wall(cell):
                    frame = (cell % field.width + cell // field.width) % 2
                    canvas.paint_thing(cell, palette.STONE, "wall", frame)
        for pair in range(len(self._pairs)):
            self._paint(pair, self._is_flashing(pair))
        self._paint_bonus()

    def update(self) -> None:
        """After a step, and before the heads are drawn, since one may be on the old bonus."""
        if self._bonus != self._canvas.game.food.bonus:
            self._canvas.paint(self._bonus, palette.OFF)
            self._bonus = self._canvas.game.food.bonus
            self._paint_bonus()

    def tick(self, ms: int) -> None:
        """At most one pair of portals a frame, to keep it short."""
        if self._beat == self._canvas.beat:
            return
        food = self._canvas.game.food
        if food.bonus_left:
            rhythm = _BONUS_RHYTHMS[3 * (food.bonus_left - 1) // food.bonus_life]
            if self._canvas.is_lit(rhythm) != self._is_lit:
                self._is_lit = not self._is_lit
                self._paint_bonus()
        for pair in range(len(self._pairs)):
            is_flashing = self._is_flashing(pair)
            if is_flashing != self._flashing[pair]:
                self._paint(pair, is_flashing)
                return
        self._beat = self._canvas.beat

    def rest(self) -> None:
        """A still picture may catch these at any point of their blinks."""

    def _paint_bonus(self) -> None:
        color = palette.GOLD if self._is_lit else palette.OFF
        self._canvas.paint_thing(self._bonus, color, "bonus", not self._is_lit)

    def _is_flashing(self, pair: int) -> bool:
        return self._canvas.is_lit(_PORTAL_RHYTHM, pair * _PAIR_DELAY)

    def _paint(self, pair: int, is_flashing: bool) -> None:
        canvas = self._canvas
        self._flashing[pair] = is_flashing
        if canvas.display.mono:
            color = palette.GATE if is_flashing else palette.OFF
        else:
            color = palette.GREY if is_flashing else palette.GATE
        cell = self._pairs[pair]
        canvas.paint_thing(cell, color, "portal", is_flashing)
        canvas.paint_thing(canvas.game.field.portals[cell], color, "portal", is_flashing)
