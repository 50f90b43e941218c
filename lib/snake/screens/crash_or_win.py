"""The end of a game. A win turns the snake gold; a crash throws sparks and shows what was hit."""

from snake import palette
from snake.attempt import Attempt
from snake.context import Context, Visit
from snake.core.field import DOWN, LEFT, NOWHERE, UP, opposite
from snake.core.game import WON
from snake.draw.field_view import FieldView
from snake.draw.snake_view import SnakeView
from snake.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.context import Action

_DEATH_MS = 1200
_WIN_MS = 2400
_BLINK_MS = 200
_GOLD = (palette.GOLD, palette.GOLD, palette.ACCENT, palette.SHADE)
_SPARK_MS = 70  # at each distance from the head
_SPARKS = (palette.WHITE, palette.GOLD, palette.ACCENT, palette.RED)  # cooling as they fly


class CrashOrWin(Screen):
    """It leads to `then` when it has run, or sooner to `on_press` or `on_pause` if it has them."""

    def __init__(
        self,
        context: Context,
        view: FieldView,
        then: Visit,
        on_press: "Action | None" = None,
        on_pause: "Action | None" = None,
        attempt: Attempt | None = None,
    ) -> None:
        super().__init__(context, attempt)
        self.view = view
        self._then = then
        self._on_press = on_press
        self._on_pause = on_pause
        self._duration_ms = _WIN_MS if view.game.ended == WON else _DEATH_MS
        self._ms = 0
        self._shows: list[Gilding | Crash] = []

    def open(self) -> None:
        view = self.view
        view.stop_blinking()
        winner = getattr(view.game, "winner", 0)  # only a duel has more than one snake
        for player, snake_view in enumerate(view.snakes):
            if snake_view.snake in view.game.fallen():
                self._shows.append(Crash(view, snake_view))
            elif view.game.ended == WON and player == winner:
                self._shows.append(Gilding(view, snake_view))

    def press(self, button: int) -> None:
        if self._on_press:
            self._on_press(self.context)

    def pause(self) -> None:
        if self._on_pause:
            self._on_pause(self.context)

    def suspend(self) -> None:
        super().suspend()
        self.pause()

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= self._duration_ms:
            self._then(self.context)
            return
        for show in self._shows:
            show.draw(self._ms)


class Gilding:
    """Gold runs from tail to head. In one colour, waves of dark and light do."""

    def __init__(self, view: FieldView, snake_view: SnakeView) -> None:
        self._view = view
        self._snake_view = snake_view
        self._sweeps = 6 if view.display.mono else 1
        self._painted = 0  # segments, in all the sweeps
        self._cell = NOWHERE
        if view.sprites:
            snake_view.tint((palette.GOLD, palette.ACCENT, palette.ACCENT, palette.SHADE))

    def draw(self, ms: int) -> None:
        view, body = self._view, self._snake_view.snake.body
        segments = body.length - 1
        due = min(self._sweeps * segments * ms // (_WIN_MS * 3 // 4), self._sweeps * segments)
        while self._painted < due:
            segment = self._painted % segments
            if not segment:
                self._cell = body.tail
            if (self._sweeps - self._painted // segments) % 2 == 0:
                view.paint(self._cell, palette.OFF)
            elif view.sprites or view.display.mono:
                self._snake_view.paint_segment(self._cell, segment)
            else:
                view.paint(self._cell, _GOLD[segment % len(_GOLD)])
            self._cell = body.field.neighbor(self._cell, body.link(segment))
            self._painted += 1


class Crash:
    """Sparks fly, the body goes grey from neck to tail, and whatever was hit blinks."""

    def __init__(self, view: FieldView, snake_view: SnakeView) -> None:
        self._view = view
        self._snake_view = snake_view
        self._snake = snake = snake_view.snake
        self._segment = snake.body.length - 1  # the last that the grey has reached
        self._cell = snake.body.head
        self._hit = view.game.field.neighbor(snake.body.head, snake.heading)
        self._hit_color = palette.OFF
        self._distance = 0  # of the sparks from the head, in cells
        snake_view.paint_head()  # which in a large cell is dazed
        snake_view.tint((palette.GREY, palette.GREY, palette.GREY, snake_view.tones[-1]))

    def draw(self, ms: int) -> None:
        if self._distance <= min(ms // _SPARK_MS, len(_SPARKS)):
            self._paint_sparks(palette.OFF)
            self._distance += 1
            if self._distance <= len(_SPARKS):
                self._paint_sparks(_SPARKS[self._distance - 1])
        length = self._snake.body.length
        self._grey_back_to(max(length - 1 - length * ms // (_DEATH_MS * 3 // 4), 0))
        color = palette.OFF if ms // _BLINK_MS % 2 else palette.RED
        if color != self._hit_color:
            self._hit_color = color
            self._paint_hit(color)

    def _grey_back_to(self, segment: int) -> None:
        body = self._snake.body
        while self._segment > segment:
            self._segment -= 1
            self._cell = body.field.neighbor(self._cell, opposite(body.link(self._segment)))
            if self._cell != self._hit:
                self._snake_view.paint_segment(self._cell, self._segment)

    def _paint_sparks(self, color: int) -> None:
        """In eight directions, and only on free cells, so that OFF undoes it."""
        game, layout = self._view.game, self._view.layout
        head = self._snake.body.head
        inset = layout.cell // 3
        size = layout.cell - 2 * inset
        for dy in range(-1, 2):
            for dx in range(-1, 2):
                x = head % game.width + dx * self._distance
                cell = (head // game.width + dy * self._distance) * game.width + x
                if 0 <= x < game.width and game.field.is_free(cell) and cell != self._hit:
                    left, top = layout.x(cell) + inset, layout.y(cell) + inset
                    self._view.display.fill(left, top, size, size, color)

    def _paint_hit(self, color: int) -> None:
        view = self._view
        if self._hit != NOWHERE:
            view.paint(self._hit, color)
            return
        # The edge: the piece of border in front of the head, or with no border the head's nose.
        head, heading = self._snake.body.head, self._snake.heading
        display, size = view.display, view.layout.cell
        x, y = view.layout.x(head), view.layout.y(head)
        if heading == UP or heading == DOWN:
            y = max(y - 1, 0) if heading == UP else min(y + size, display.height - 1)
            display.fill(x, y, size, 1, color)
        else:
            x = max(x - 1, 0) if heading == LEFT else min(x + size, display.width - 1)
            display.fill(x, y, 1, size, color)
