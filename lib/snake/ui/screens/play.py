"""The player's game."""

from snake.core.field import opposite
from snake.core.game import WON
from snake.core.rules import Rules
from snake.run import Run
from snake.saves import paused
from snake.ui import sound
from snake.ui.screens.arena import Arena

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App

PAUSE_HOLD_MS = 400

_BOOST_AFTER_MS = 200  # longer than a tap, so that a tap moves one cell
_BOOST = 4
_FASTEST_MS = 20
_NONE = -1


def start(app: "App", rules: Rules) -> None:
    app.options.mode = rules
    app.options.save()
    app.go(Play(app, app.new_run(rules, app.options.speed)))


class Play(Arena):
    """The field waits for a press, or for `grace_ms` if that is given."""

    def __init__(self, app: "App", run: Run, grace_ms: int = 0) -> None:
        super().__init__(app, run)
        self._grace_ms = grace_ms
        self._boosting = _NONE  # the held button that speeds the snake up
        self._braking = _NONE  # the held button that is about to pause
        self._braked_ms = 0

    def open(self) -> None:
        # Compile the ending while the field is not yet up: no death should wait for it.
        for module in ("finale", "result"):
            __import__("snake.ui.screens." + module)
        # Someone who is about to play is not about to switch off, so this is the safest
        # moment to erase flash. Leave room for a paused game and a table of scores.
        self.app.log.make_room(self.run.game.field.cells // 4 + 200)
        super().open()

    def press(self, button: int) -> None:
        game = self.run.game
        if not game.turn(button):
            self._braking = button
            self._braked_ms = 0
            # Any press starts a new game, but a resumed one may be a step from a wall.
            self.moving = self.moving or not self.run.saved
            return
        self.moving = True
        self._braking = _NONE
        if game.rules.press_moves:
            self._boosting = button
            self.since_step_ms = 0
            self.step()
            if self.period_ms > _BOOST_AFTER_MS:
                self.period_ms = _BOOST_AFTER_MS

    def release(self, button: int) -> None:
        if button == self._braking:
            self._braking = _NONE
        if button == self._boosting:
            self._boosting = _NONE
            self.period_ms = self.run.interval_ms()

    def tick(self, ms: int) -> None:
        if self._braking != _NONE:
            self._braked_ms += ms
            is_opposite = self._braking == opposite(self.run.game.heading)
            if is_opposite and self._braked_ms >= PAUSE_HOLD_MS:
                self.pause()
                return
        if self._grace_ms and not self.moving:
            self._grace_ms -= ms
            self.moving = self._grace_ms <= 0
        Arena.tick(self, ms)

    def step_is_due(self) -> None:
        self.step()
        if self._boosting != _NONE:
            self.period_ms = max(self.period_ms // _BOOST, _FASTEST_MS)

    def pause(self) -> None:
        if self.moving or self.run.saved:
            from snake.ui.screens.pause import Pause

            paused.save(self.app.log, self.run)
            self.app.go(Pause(self.app, self.run))

    def finish(self) -> None:
        from snake.ui.screens.finale import Finale
        from snake.ui.screens.result import Result

        result = Result(self.app, self.run)  # stores the score: the player may not wait
        self.app.sound.play(sound.WIN if self.run.game.ended == WON else sound.DEATH)
        self.app.go(Finale(self, result))
