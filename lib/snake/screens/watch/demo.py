"""The computer plays until a press. It stores nothing."""

from snake.core.attempt import SPEEDS, Attempt
from snake.core.game import Game
from snake.core.rules import CLASSIC, DUEL, QUEST, WRAP, Rules
from snake.draw.field_view import FieldView
from snake.draw.layout import Layout
from snake.hal import TICKS_MASK
from snake.screens.arena import Arena
from snake.screens.context import Context, Visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.duel import Duel
    from snake.core.level import Level
    from snake.draw.race import Race
    from snake.screens.arena import Pilot

    Bot = Callable[[Game], Pilot]

_ACT_SECONDS = 30
# The computer players need about 3 bytes a cell each, and a larger field takes too long to fill.
_MOST_CELLS = 1000

# The desk mode has a fourth act, in which the autopilot fills the field.
_FILLING_ACT = 3
_SPEEDUP = 12_000  # the speed has doubled once the score times the field's cells reaches this
_WORK_MS = 3  # of thinking and stepping in one frame
_MOST_OWED_MS = 100  # a board that cannot keep up forgets any steps beyond these


class Demo(Arena):
    """One mode or level, game after game, steered by the autopilot or by a maker's `bot`."""

    caption = "DEMO"
    silent = True
    _race: "Race | None" = None

    def __init__(
        self, context: Context, rules: Rules, level: "Level | None" = None, bot: "Bot | None" = None
    ) -> None:
        super().__init__(context, _new_attempt(context, rules, level, self._size(context, rules)))
        self.moving = True
        self._then = Visit("demo", rules=rules, level=level, bot=bot)
        self._bot = bot

    def open(self) -> None:
        game = self.attempt.game
        if self._bot:
            self.caption = "BOT"
        if len(game.snakes) > 1:
            self.recorder = None  # a replay has room for one snake
        super().open()  # first, so that the field is lit while a board loads the players
        if len(game.snakes) > 1:
            self._open_duel(game)  # type: ignore[arg-type]  # it is a Duel
        elif self._bot:
            self.pilots.append(self._bot(game))
        else:
            from snake.bots.autopilot import Autopilot

            self.pilots.append(Autopilot(game))

    def close(self) -> None:
        super().close()
        self._race = None

    def press(self, button: int) -> None:
        self.context.go("title")

    def step_is_due(self) -> None:
        for player in range(len(self.pilots)):
            self.attempt.game.snakes[player].turn(self.pilots[player].choose())
        self.step()

    def finish(self) -> None:
        if self._race:
            self._race.show_winner()
        self.context.go(
            "crash_or_win",
            attempt=self.attempt,
            view=self.view,
            then=self._then,
            on_press=Visit("title"),
        )

    def _size(self, context: Context, rules: Rules) -> tuple[int, int]:
        return context.field_size(rules)

    def _open_duel(self, duel: "Duel") -> None:
        from snake.bots.rival import Rival
        from snake.draw.race import Race

        self._race = Race(self.view, duel)
        self._bar = self._race  # type: ignore[assignment]  # it does a bar's job
        self.pilots += [Rival(duel, 0, 3), Rival(duel, 1, 2)]


class Attract(Demo):
    """What an idle title gives way to: a solo game, a level and a duel in turn, at top speed.

    In the desk mode it never goes dark, and after those the autopilot fills the field.
    """

    _layout: Layout | None = None  # if its cells are larger than the settings ask for

    def __init__(self, context: Context, act: int = 0) -> None:
        acts = (WRAP if context.options.mode.wraps else CLASSIC, QUEST, DUEL, CLASSIC)
        width, height = context.field_size(DUEL)
        if context.hal.is_very_short_of_ram:  # a level's or a duel's bots would not always fit
            acts = (acts[0], WRAP, CLASSIC, CLASSIC)
        elif context.hal.is_short_of_ram and width * height > _MOST_CELLS // 2:
            acts = (acts[0], QUEST, WRAP, CLASSIC)  # nor would two rivals on so large a field
        super().__init__(context, acts[act])
        if self._layout:
            self.view = FieldView(self.display, self._layout, self.attempt.game)
        self.stays_lit = context.options.desk_mode
        count = len(acts) if context.options.desk_mode else _FILLING_ACT
        self._then = Visit("attract", act=(act + 1) % count)
        self._is_filling = act == _FILLING_ACT
        self.recorder = None  # it must not replace the recording of a player's game
        self.attempt.speed = SPEEDS
        if self._is_filling:
            self.attempt.pace = 100
        self.period_ms = self.attempt.interval_ms()

    def tick(self, ms: int) -> None:
        if not self._is_filling:
            Demo.tick(self, ms)
            return
        # This act soon runs faster than the frames do, so one frame may take several steps.
        self.view.blink(ms)
        if self._update_trimmings(ms):
            return
        started = self.context.ticks_ms()
        while self.moving and (self.context.ticks_ms() - started) & TICKS_MASK < _WORK_MS:
            if not self.pilots[0].think():
                continue
            if self.since_step_ms < self.period_ms:
                break
            self.since_step_ms = min(self.since_step_ms - self.period_ms, _MOST_OWED_MS)
            game = self.attempt.game
            self.attempt.pace = 100 * _SPEEDUP // (_SPEEDUP + game.score * game.field.cells) or 1
            Demo.step_is_due(self)

    def step_is_due(self) -> None:
        if self.attempt.seconds >= _ACT_SECONDS:
            self.context.visit = self._then
        else:
            Demo.step_is_due(self)

    def _size(self, context: Context, rules: Rules) -> tuple[int, int]:
        """The field that a player would get, unless that has too many cells."""
        width, height = context.field_size(rules)
        most = _MOST_CELLS // 2 if context.hal.is_very_short_of_ram else _MOST_CELLS
        cell = 0
        while width * height > most:
            cell += 1
            self._layout = Layout(context.display.width, context.display.height, cell)
            width, height = self._layout.columns, self._layout.rows
        return width, height


def _new_attempt(
    context: Context, rules: Rules, level: "Level | None", size: tuple[int, int]
) -> Attempt:
    seed, speed = context.seed(), context.options.speed
    if rules is DUEL:
        from snake.core.duel import Duel
        from snake.core.match import goal_for

        return Attempt(Duel(size[0], size[1], seed, goal_for(*size)), speed)
    if rules is QUEST:
        from snake.core.quest import STAGES
        from snake.levels import quest

        if min(size) >= quest.SIDE:  # any of the later stages, which have more to show
            return quest.begin(STAGES - seed % (STAGES // 2), size, seed, speed)
        rules = WRAP
    return Attempt(Game(rules, size[0], size[1], seed, level), speed)
