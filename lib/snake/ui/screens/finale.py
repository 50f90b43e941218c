"""The end of a game: a wave runs down the body, and whatever was hit blinks."""

from snake.core.field import DOWN, LEFT, NOWHERE, RIGHT, UP
from snake.core.game import WON
from snake.ui import palette
from snake.ui.screens import Screen
from snake.ui.screens.arena import Arena

_DEATH_MS = 1200
_WIN_MS = 2400
_BLINK_MS = 200
_GOLD = (palette.YELLOW, palette.YELLOW, palette.ORANGE, palette.SHADE)


class Finale(Screen):
    def __init__(self, arena: Arena, then: Screen) -> None:
        super().__init__(arena.app)
        self.run = arena.run
        self.view = arena.view
        self.sleeps = arena.sleeps
        self._then = then
        game = self.run.game
        self._won = game.ended == WON
        self._duration_ms = _WIN_MS if self._won else _DEATH_MS
        self._ms = 0
        self._segment = 0
        self._cell = game.body.tail
        self._hit = NOWHERE if self._won else game.field.neighbor(game.body.head, game.heading)
        self._hit_color = palette.OFF

    def open(self) -> None:
        self.view.stop_blinking()

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= self._duration_ms:
            self.app.go(self._then)
            return
        if self._won or not self.view.display.mono:
            self._advance_wave()
        color = palette.OFF if self._ms // _BLINK_MS % 2 else palette.RED
        if not self._won and color != self._hit_color:
            self._hit_color = color
            self._paint_hit(color)

    def _advance_wave(self) -> None:
        """From tail to head, over three quarters of the time: gold for a win, else grey."""
        game = self.run.game
        reached = game.length * self._ms // (self._duration_ms * 3 // 4)
        while self._segment < reached and self._segment < game.length - 1:
            if self._cell != self._hit:
                color = _GOLD[self._segment % len(_GOLD)] if self._won else palette.GREY
                self.view.paint(self._cell, color)
            self._cell = game.field.neighbor(self._cell, game.body.link(self._segment))
            self._segment += 1

    def _paint_hit(self, color: int) -> None:
        view = self.view
        game = self.run.game
        if self._hit != NOWHERE:
            view.paint(self._hit, color)
            return
        # The edge: the piece of border in front of the head, or with no border the head.
        size = view.layout.cell
        x = view.layout.left + game.body.head % game.width * size
        y = view.layout.top + game.body.head // game.width * size
        x += size if game.heading == RIGHT else -(game.heading == LEFT)
        y += size if game.heading == DOWN else -(game.heading == UP)
        if not (0 <= x < view.display.width and 0 <= y < view.display.height):
            view.paint(game.body.head, color)
        elif game.heading == UP or game.heading == DOWN:
            view.display.fill(x, y, size, 1, color)
        else:
            view.display.fill(x, y, 1, size, color)
