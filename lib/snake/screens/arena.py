"""A game on the display, whoever is steering."""

from snake.core.attempt import Attempt
from snake.core.game import ATE
from snake.draw.field_view import FieldView
from snake.hal import TICKS_MASK
from snake.screens import sound
from snake.screens.context import Context
from snake.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from snake.draw.bar import Bar
    from snake.draw.hud import Hint, Hud

    class Pilot(Protocol):
        def think(self) -> bool: ...
        def choose(self) -> int: ...


# A step that is late by up to this much is made up, so time does not drift. After
# a longer stall the rhythm starts afresh, so the snake does not race.
_SLACK_MS = 25
_THINKING_MS = 3
_SLOW_LENGTH = 100  # of a snake that takes a board a twentieth of a second to draw


class Arena(Screen):
    attempt: Attempt
    view: FieldView
    caption = ""
    hint: "Hint | None" = None  # which the score line shows first
    silent = False

    def __init__(self, context: Context, attempt: Attempt) -> None:
        super().__init__(context)
        self.attempt = attempt
        game = attempt.game
        self.view = FieldView(context.display, context.layout((game.width, game.height)), game)
        self.hud: Hud | None = None
        self._bar: Bar | None = None
        self.recorder = context.recorder
        self.moving = False
        self.period_ms = attempt.interval_ms()
        self.since_step_ms = 0
        self.pilots: list[Pilot] = []
        self._stepped = False
        self._has_thought = False

    def open(self) -> None:
        self.display.clear()
        if self.moving:  # the sign is for a player who has yet to start
            self.view.hide_edge_sign()
        if self.attempt.game.length > _SLOW_LENGTH:  # answer the press first, with the border
            self.view.draw_border()
            self.display.show()
        self.view.draw()
        self.display.show()  # already, since a board takes a while to load the rest
        self.open_saves()
        if self.view.layout.hud:
            self.open_score_line()
        game = self.attempt.game
        if game.level or game.rules.bonus_every or self.attempt.best:
            from snake.draw.bar import Bar

            self._bar = Bar(self.view, self.attempt)
        self._finish_trimmings()
        if self.recorder:
            self.recorder.begin(self.attempt)

    def close(self) -> None:
        self.pilots.clear()
        # Not `del`, which on a board leaves the value where the collector still finds it.
        self.attempt = self.view = self.hud = self._bar = None  # type: ignore[assignment]

    def open_saves(self) -> None:
        """Only a player's game has any."""

    def open_score_line(self) -> None:
        from snake.draw.hud import Hud

        self.hud = Hud(self.display, self.attempt, self.caption, self.hint)
        self.hint = None  # so that its memory is free once the score line has done with it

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
        if self._stepped:
            self._stepped = self._has_thought = False
            return
        self.view.blink(ms)
        if not self._update_trimmings(ms) and not self._has_thought:
            self._has_thought = self._think()

    def toggle_pause(self) -> None:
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
        outcome = game.step()
        self.view.update(outcome)
        self._stepped = True
        self.period_ms = attempt.interval_ms()
        if self.recorder:
            self.recorder.step(attempt)
        if game.ended:
            self.moving = False
            self._finish_trimmings()
            self.finish()
        elif outcome == ATE:
            self._mark_meal(score <= attempt.best < game.score, game.food.eaten == eaten)

    def _mark_meal(self, passes_best: bool, is_bonus: bool) -> None:
        is_record = passes_best and self.attempt.best > 0
        if self._bar:
            self._bar.flash(is_record)
        if self.silent:
            return
        if is_record or is_bonus:
            self.context.sound.play(sound.RECORD if is_record else sound.BONUS)
        else:
            self.context.sound.play(sound.EAT, sound.meal_pitch(self.attempt.game.food.eaten))

    def _update_trimmings(self, ms: int) -> bool:
        return bool((self.hud and self.hud.update(ms)) or (self._bar and self._bar.update(ms)))

    def _think(self) -> bool:
        """Give the computer a slice of this frame. Returns whether its moves are ready."""
        started = self.context.ticks_ms()
        for pilot in self.pilots:
            while not pilot.think():
                if (self.context.ticks_ms() - started) & TICKS_MASK >= _THINKING_MS:
                    return False
        return True

    def _finish_trimmings(self) -> None:
        while self._update_trimmings(0):
            pass
