"""In one colour, it takes time to tell food, heads, bodies and walls apart."""

from snake.core.field import NOWHERE
from snake.draw import Canvas
from snake.draw.snake_view import TONES, SnakeView
from snake.palette import ACCENT, OFF, WHITE

# palette.py says what a rhythm is. A wall has none: it is the one thing that never blinks.
_FOOD_RHYTHM = b"##########....."
_HEAD_RHYTHM = b"##."
_RIVAL_RHYTHM = b"#."
_RIVAL_HEAD_RHYTHM = b"#.#..."  # lit only while its body is, so that it is never a lone LED

_UNLIT = (OFF, OFF, OFF, OFF)
_LONG = 12  # a snake of this length can coil up into a blob
_SHORT = 4  # one of this length has few LEDs to spare
_LEAST_LAP = 9  # beats from one gap to the next


def effects(canvas: Canvas, views: list[SnakeView]) -> "list[Blink | Flicker | Shimmer | Gap]":
    found: list[Blink | Flicker | Shimmer | Gap] = [Blink(canvas)]
    if canvas.sprites:  # whose shapes tell the snakes' parts apart
        return found
    found += [Flicker(canvas, *pair) for pair in zip(views, (_HEAD_RHYTHM, _RIVAL_HEAD_RHYTHM))]
    if len(views) > 1:
        found.append(Shimmer(canvas, views[1]))
    elif canvas.layout.cell == 1:
        found.append(Gap(canvas, views[0]))
    return found


class Blink:
    """Food blinks slowly."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def tick(self, ms: int) -> None:
        self._tint(ACCENT if self._canvas.is_lit(_FOOD_RHYTHM) else OFF)

    def rest(self) -> None:
        self._tint(ACCENT)

    def _tint(self, color: int) -> None:
        if color != self._canvas.food_color:
            self._canvas.food_color = color
            self._canvas.paint_food(True)


class Flicker:
    """A head flickers."""

    def __init__(self, canvas: Canvas, view: SnakeView, rhythm: bytes) -> None:
        self._canvas = canvas
        self._view = view
        self._rhythm = rhythm

    def tick(self, ms: int) -> None:
        self._tint(WHITE if self._canvas.is_lit(self._rhythm) else OFF)

    def rest(self) -> None:
        self._tint(WHITE)

    def _tint(self, color: int) -> None:
        if color != self._view.color:
            self._view.color = color
            self._view.paint_head()


class Shimmer:
    """All of the rival is dark on every other beat, so it looks faint beside the steady snake.

    Dots or dashes would not do: where the snakes touch, they look like part of the other one.
    """

    def __init__(self, canvas: Canvas, view: SnakeView) -> None:
        self._canvas = canvas
        self._view = view

    def tick(self, ms: int) -> None:
        self._tint(TONES[1] if self._canvas.is_lit(_RIVAL_RHYTHM) else _UNLIT)

    def rest(self) -> None:
        self._tint(TONES[1])

    def _tint(self, tones: tuple[int, ...]) -> None:
        if tones is not self._view.tones:
            self._view.tint(tones)
            self._view.draw()


class Gap:
    """A dark gap runs from tail to neck. It shows how a snake is coiled, and that it is no wall."""

    def __init__(self, canvas: Canvas, view: SnakeView) -> None:
        self._canvas = canvas
        self._view = view
        self._body = view.snake.body
        self._cell = NOWHERE
        self._slot = 0  # in the body's ring, where it stays put as the snake moves
        self._beat = 0
        self._lap = 0  # beats since it set out

    def tick(self, ms: int) -> None:
        canvas = self._canvas
        body = self._body
        if canvas.beat == self._beat or not (canvas.game.field.walls or body.length >= _LONG):
            return
        self._beat = canvas.beat
        self._lap += 1
        self._relight()
        if self._view.snake.growing:
            return  # dark segments then count the cells that are to come
        if body.length <= _SHORT and not canvas.is_lit(_HEAD_RHYTHM):
            return  # with the head dark as well, a single LED might be all that is left
        segment = body.segment_at(self._slot)
        if self._cell != NOWHERE and segment < body.length - 2:
            self._darken(body.field.neighbor(self._cell, body.link(segment)), segment + 1)
        elif self._lap >= _LEAST_LAP:
            self._lap = 0
            self._darken(body.tail, 0)
        else:
            self._cell = NOWHERE

    def rest(self) -> None:
        self._relight()
        self._cell = NOWHERE

    def _darken(self, cell: int, segment: int) -> None:
        self._cell = cell
        self._slot = self._body.slot_of(segment)
        self._canvas.paint(cell, OFF)

    def _relight(self) -> None:
        segment = self._body.segment_at(self._slot)
        if self._cell != NOWHERE and segment < self._body.length - 1:  # or the tail has passed it
            self._view.paint_segment(self._cell, segment)
