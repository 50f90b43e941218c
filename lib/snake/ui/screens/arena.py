"""A game on the display, whoever is steering."""

import gc

from snake.core.game import ATE
from snake.run import Run
from snake.ui import sound
from snake.ui.field_view import FieldView
from snake.ui.hud import Hud
from snake.ui.screens import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App

# A step that is late by up to this much is made up, so time does not drift. After
# a longer stall the rhythm starts afresh, so the snake does not race.
_SLACK_MS = 25


class Arena(Screen):
    caption = ""
    silent = False

    def __init__(self, app: "App", run: Run) -> None:
        super().__init__(app)
        self.run = run
        game = run.game
        self.view = FieldView(app.display, app.layout((game.width, game.height)), game)
        self.moving = False
        self.period_ms = run.interval_ms()
        self.since_step_ms = 0
        self._stepped = False

    def open(self) -> None:
        self.app.display.clear()
        self.view.draw()
        self._hud = Hud(self.view, self.run, self.caption)
        self._settle_hud()
        if self.app.recorder:
            self.app.recorder.begin(self.run)
        gc.collect()

    def tick(self, ms: int) -> None:
        if self.moving:
            self.run.add_time(ms)
            self.since_step_ms += ms
            late = self.since_step_ms - self.period_ms
            if late >= 0:
                self.since_step_ms = late if late <= _SLACK_MS else 0
                self.step_is_due()
        if self._stepped:
            self._stepped = False  # a frame with a step in it has done enough
        else:
            self.view.blink(ms)
            self._hud.update()

    def step_is_due(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """The game has just been lost or won."""
        raise NotImplementedError

    def step(self) -> None:
        game = self.run.game
        eaten = game.food.eaten
        outcome = game.step()
        self.view.update(outcome)
        self._stepped = True
        self.period_ms = self.run.interval_ms()
        if self.app.recorder:
            self.app.recorder.step(self.run)
        if outcome > ATE:
            self.moving = False
            self._settle_hud()
            self.finish()
        elif outcome == ATE and not self.silent:
            self.app.sound.play(sound.BONUS if game.food.eaten == eaten else sound.EAT)

    def _settle_hud(self) -> None:
        while self._hud.update():
            pass
