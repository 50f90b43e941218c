"""What an idle title gives way to: a solo game, a level and a duel in turn, at top speed.

Chosen as Watch, it never goes dark, and after those the autopilot fills the field.
"""

from snake.context import Context, Visit
from snake.draw import Layout
from snake.hal import TICKS_MASK
from snake.modes.watch.watching import Watching, attempt_at
from snake.routes import mode_named
from snake.saves.options import SPEEDS

_ACTS = ("classic", "quest", "duel", "classic")
_FILLING_ACT = 3
_ACT_SECONDS = 30
_MOST_CELLS = 1000  # a larger field would take too long to fill, so its cells are made larger

_SPEEDUP = 12_000  # the speed has doubled once the score times the field's cells reaches this
_WORK_MS = 3  # of thinking and stepping in one frame
_MOST_OWED_MS = 100  # a board that cannot keep up forgets any steps beyond these


class Demo(Watching):
    """Its place is the act that comes next."""

    then = Visit("demo")

    def __init__(self, context: Context) -> None:
        self._act = act = context.places.get("demo", 0)
        name = "wrap" if not act and context.options.mode in ("wrap", "maze") else _ACTS[act]
        width, height = context.field_size(mode_named(name).rules)
        layout, cell = None, 0
        while width * height > _MOST_CELLS:
            cell += 1
            layout = Layout(context.display.width, context.display.height, cell)
            width, height = layout.columns, layout.rows
        attempt = attempt_at(context, name, (width, height))
        attempt.speed = SPEEDS
        super().__init__(context, attempt, layout)
        self.stays_lit = context.options.is_watching

    def open(self) -> None:
        acts = len(_ACTS) if self.stays_lit else _FILLING_ACT
        self.context.places["demo"] = (self._act + 1) % acts
        super().open()

    def suspend(self) -> None:
        self.back()

    def tick(self, ms: int) -> None:
        if self._act != _FILLING_ACT:
            Watching.tick(self, ms)
            return
        # This act soon runs faster than the frames do, so one frame may take several steps.
        self.view.blink(ms)
        if self.update_meters(ms):
            return
        hal = self.context.hal
        started = hal.ticks_ms()
        while self.moving and (hal.ticks_ms() - started) & TICKS_MASK < _WORK_MS:
            if not self.pilots[0].think():
                continue
            if self.since_step_ms < self.period_ms:
                break
            self.since_step_ms = min(self.since_step_ms - self.period_ms, _MOST_OWED_MS)
            game = self.attempt.game
            self.attempt.pace = 100 * _SPEEDUP // (_SPEEDUP + game.score * game.field.cells) or 1
            Watching.step_is_due(self)

    def step_is_due(self) -> None:
        if self.attempt.seconds >= _ACT_SECONDS:
            self.then(self.context)
        else:
            Watching.step_is_due(self)
