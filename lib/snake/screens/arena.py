"""A game on the display, whoever is steering, with the meters that show how it is going."""

from snake import palette, sound
from snake.attempt import Attempt
from snake.context import Context
from snake.core.game import ATE
from snake.draw import Canvas, Layout, text
from snake.draw.field_view import FieldView
from snake.draw.text import Counter
from snake.hal import TICKS_MASK, Display
from snake.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Pilot(Protocol):
        def think(self) -> bool: ...
        def choose(self) -> int: ...

    class Meter(Protocol):
        """Something beside the field that shows how the game is going."""

        def update(self, ms: int) -> bool:
            """Bring one thing up to date, to keep the frame short. False if all was."""


# A step that is late by up to this much is made up, so time does not drift. After
# a longer stall the rhythm starts afresh, so the snake does not race.
_SLACK_MS = 25
_THINKING_MS = 3

_WIDE = 64  # a narrower line has room for only the score and the time
_MIDDLE = 21  # where the score ends on a wide line
_FLASH_MS = 500
_STRIDE = 6  # places of a gauge in one frame, so that a wide change does not make it long


class Arena(Screen):
    attempt: Attempt
    is_silent = False

    def __init__(self, context: Context, attempt: Attempt, layout: Layout | None = None) -> None:
        super().__init__(context, attempt)
        game = attempt.game
        layout = layout or context.layout((game.width, game.height))
        self.view = FieldView(context.display, layout, game)
        self.moving = False
        self.period_ms = attempt.interval_ms()
        self.since_step_ms = 0
        self.pilots: list[Pilot] = []
        self._has_stepped = False
        self._has_thought = False

    def open(self) -> None:
        self.display.clear()
        if self.moving:  # the sign is for a player who has yet to start
            self.view.hide_edge_sign()
        self.view.draw()
        self._meters = self.meters()
        self._settle_meters()

    def meters(self) -> "list[Meter]":
        progress: list[Meter] = [Progress(self.view, self.attempt)]
        return [self.score_line()] + progress if self.view.layout.hud else progress

    def score_line(self) -> "Meter":
        return ScoreLine(self.display, self.attempt, self.attempt.stakes())

    def elapse(self, ms: int) -> None:
        if self.moving:
            self.attempt.add_time(ms)
            self.since_step_ms += ms

    def tick(self, ms: int) -> None:
        """A frame does one large thing, so that it stays short: a step, drawing, or thinking."""
        late = self.since_step_ms - self.period_ms
        if self.moving and late >= 0 and (self._has_thought or not self.pilots):
            self.since_step_ms = late if late <= _SLACK_MS else 0
            self.step_is_due()
        if self._has_stepped:
            self._has_stepped = self._has_thought = False
            return
        self.view.blink(ms)
        if not self.update_meters(ms) and not self._has_thought:
            self._has_thought = self._think()

    def pause(self) -> None:
        self.moving = not self.moving

    def step_is_due(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The game has just been lost or won."""
        raise NotImplementedError

    def step(self) -> None:
        attempt = self.attempt
        game = attempt.game
        eaten = game.food.eaten
        score = game.score
        outcome = attempt.step()
        self.view.update(outcome)
        self._has_stepped = True
        self.period_ms = attempt.interval_ms()
        if game.ended:
            self.moving = False
            self._settle_meters()
            self.finish()
        elif outcome == ATE and not self.is_silent:
            if attempt.best > 0 and score <= attempt.best < game.score:
                self.context.sound.play(sound.RECORD)
            elif game.food.eaten == eaten:
                self.context.sound.play(sound.BONUS)
            else:
                self.context.sound.play(sound.EAT, sound.meal_pitch(game.food.eaten))

    def update_meters(self, ms: int) -> bool:
        for meter in self._meters:  # noqa: SIM110, since `any` would allocate
            if meter.update(ms):
                return True
        return False

    def _settle_meters(self) -> None:
        while self.update_meters(0):
            pass

    def _think(self) -> bool:
        """Give the computer a slice of this frame. Returns whether its moves are ready."""
        started = self.context.hal.ticks_ms()
        for pilot in self.pilots:
            while not pilot.think():
                if (self.context.hal.ticks_ms() - started) & TICKS_MASK >= _THINKING_MS:
                    return False
        return True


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
