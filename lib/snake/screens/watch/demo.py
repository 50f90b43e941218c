"""The computer plays until a press. It stores nothing."""

from snake.core.attempt import SPEEDS, Attempt
from snake.core.rules import CLASSIC, DUEL, QUEST, WRAP, Rules
from snake.routes import Visit
from snake.screens.arena import Arena
from snake.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.game import Game
    from snake.core.level import Level
    from snake.screens.arena import Pilot

    Bot = Callable[[Game], Pilot]

_ACT_SECONDS = 30


class Demo(Arena):
    """One mode or level, game after game, steered by the autopilot or by a maker's `bot`."""

    caption = "DEMO"
    silent = True

    def __init__(
        self, context: Context, rules: Rules, level: "Level | None" = None, bot: "Bot | None" = None
    ) -> None:
        super().__init__(context, _new_attempt(context, rules, level))
        self.moving = True
        self._then = Visit("demo", rules=rules, level=level, bot=bot)
        self._bot = bot

    def open(self) -> None:
        game = self.attempt.game
        if len(game.snakes) > 1:
            from snake.bots.rival import Rival

            self.recorder = None  # a replay has room for one snake
            self.pilots += [Rival(game, 0, 3), Rival(game, 1, 2)]  # type: ignore[arg-type]  # a Duel
        elif self._bot:
            self.caption = "BOT"
            self.pilots.append(self._bot(game))
        else:
            from snake.bots.autopilot import Autopilot

            self.pilots.append(Autopilot(game))
        super().open()

    def press(self, button: int) -> None:
        self.context.go("title")

    def step_is_due(self) -> None:
        for player in range(len(self.pilots)):
            self.attempt.game.snakes[player].turn(self.pilots[player].choose())
        self.step()

    def finish(self) -> None:
        self.context.go(
            "crash_or_win",
            attempt=self.attempt,
            view=self.view,
            then=self._then,
            on_press=Visit("title"),
        )


class Attract(Demo):
    """What an idle title gives way to: a solo game, a level and a duel in turn, at top speed."""

    def __init__(self, context: Context, act: int = 0) -> None:
        acts = (WRAP if context.options.mode.wraps else CLASSIC, QUEST, DUEL)
        super().__init__(context, acts[act])
        self._then = Visit("attract", act=(act + 1) % len(acts))
        self.recorder = None  # it must not replace the recording of a player's game
        self.attempt.game.level = None  # the walls are built; without the level there is no goal
        self.attempt.speed = SPEEDS
        self.period_ms = self.attempt.interval_ms()

    def step_is_due(self) -> None:
        if self.attempt.seconds >= _ACT_SECONDS:
            self.context.visit = self._then
        else:
            Demo.step_is_due(self)


def _new_attempt(context: Context, rules: Rules, level: "Level | None") -> Attempt:
    size, seed, speed = context.field_size(rules), context.seed(), context.options.speed
    if rules is DUEL:
        from snake.core.duel import Duel

        return Attempt(Duel(size[0], size[1], seed), speed)
    if rules is QUEST:
        from snake.core.quest import STAGES
        from snake.levels import quest

        if min(size) >= quest.SIDE:  # any of the later stages, which have more to show
            return quest.begin(STAGES - seed % (STAGES // 2), size, seed, speed)
        rules = WRAP
    return context.new_attempt(rules, level)
