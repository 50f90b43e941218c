"""The end of a game: a wave runs down the body, and whatever was hit blinks."""

import snake.palette as palette
from snake.core.attempt import Attempt
from snake.core.field import DOWN, LEFT, NOWHERE, UP
from snake.core.game import WON
from snake.core.snake import Snake
from snake.routes import Visit
from snake.screens.context import Context
from snake.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.field_view import FieldView

_DEATH_MS = 1200
_WIN_MS = 2400
_BLINK_MS = 200
_GOLD = (palette.GOLD, palette.GOLD, palette.ACCENT, palette.SHADE)


class CrashOrWin(Screen):
    """It leads to `then` when it has run, or sooner to `on_press` or `on_pause` if it has them."""

    def __init__(
        self,
        context: Context,
        attempt: Attempt,
        view: "FieldView",
        then: Visit,
        on_press: Visit | None = None,
        on_pause: Visit | None = None,
    ) -> None:
        super().__init__(context)
        self.attempt = attempt
        self.view = self._view = view
        self._then = then
        self._on_press = on_press
        self._on_pause = on_pause
        game = view.game
        has_won = game.ended == WON
        self._duration_ms = _WIN_MS if has_won else _DEATH_MS
        self._ms = 0
        self._waves = [
            Wave(view, it, has_won) for it in (game.snakes if has_won else game.fallen())
        ]

    def open(self) -> None:
        self._view.stop_blinking()

    def press(self, button: int) -> None:
        if self._on_press:
            self.context.visit = self._on_press

    def back(self) -> None:
        self.toggle_pause()
        self.confirm()

    def toggle_pause(self) -> None:
        if self._on_pause:
            self.context.visit = self._on_pause

    def suspend(self) -> None:
        super().suspend()
        self.toggle_pause()

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= self._duration_ms:
            self.context.visit = self._then
            return
        for wave in self._waves:
            wave.show(self._ms, self._duration_ms * 3 // 4)


class Wave:
    """From tail to head: gold for a win, or else grey."""

    def __init__(self, view: "FieldView", snake: Snake, has_won: bool) -> None:
        self._view = view
        self._snake = snake
        self._has_won = has_won
        self._segment = 0
        self._cell = snake.body.tail
        self._hit = NOWHERE if has_won else view.game.field.neighbor(snake.body.head, snake.heading)
        self._hit_color = palette.OFF

    def show(self, ms: int, duration_ms: int) -> None:
        body = self._snake.body
        if self._has_won or not self._view.display.mono:
            self._advance(min(body.length * ms // duration_ms, body.length - 1))
        color = palette.OFF if ms // _BLINK_MS % 2 else palette.RED
        if not self._has_won and color != self._hit_color:
            self._hit_color = color
            self._paint_hit(color)

    def _advance(self, reached: int) -> None:
        body = self._snake.body
        while self._segment < reached:
            if self._cell != self._hit:
                color = _GOLD[self._segment % len(_GOLD)] if self._has_won else palette.GREY
                self._view.paint(self._cell, color)
            self._cell = body.field.neighbor(self._cell, body.link(self._segment))
            self._segment += 1

    def _paint_hit(self, color: int) -> None:
        view = self._view
        if self._hit != NOWHERE:
            view.paint(self._hit, color)
            return
        # The edge: the piece of border in front of the head, or with no border the head.
        head, heading = self._snake.body.head, self._snake.heading
        size = view.layout.cell
        outside = -1 if heading == UP or heading == LEFT else size
        is_vertical = heading == UP or heading == DOWN
        x = view.layout.x(head) + (0 if is_vertical else outside)
        y = view.layout.y(head) + (outside if is_vertical else 0)
        if not (0 <= x < view.display.width and 0 <= y < view.display.height):
            view.paint(head, color)
        elif is_vertical:
            view.display.fill(x, y, size, 1, color)
        else:
            view.display.fill(x, y, 1, size, color)
