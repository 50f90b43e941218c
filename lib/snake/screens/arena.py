"""A game on the display, whoever is steering, with the meters that show how it is going."""

from snake import sound
from snake.attempt import Attempt
from snake.context import Context
from snake.core.game import ATE
from snake.draw import Layout
from snake.draw.field_view import FieldView
from snake.hal import TICKS_MASK
from snake.screens import Screen
from snake.screens.meters import Progress, ScoreLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from snake.screens.meters import Meter

    class Pilot(Protocol):
        def think(self) -> bool: ...
        def choose(self) -> int: ...


# A step that is late by up to this much is made up, so time does not drift. After
# a longer stall the rhythm starts afresh, so the snake does not race.
_SLACK_MS = 25
_THINKING_MS = 3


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
