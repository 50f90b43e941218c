"""A game that the computer plays until a press. It stores nothing."""

from snake.attempt import Attempt
from snake.context import Context, Visit
from snake.core.rules import WRAP
from snake.routes import STAGES, mode_named
from snake.screens.arena import Arena
from snake.screens.meters import ScoreLine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snake.screens.arena import Pilot
    from snake.screens.meters import Meter


def attempt_at(context: Context, name: str, size: tuple[int, int]) -> "Any":
    """For the quest, it is any of the later stages, which have more to show."""
    mode = mode_named(name)
    if name != "quest":
        return mode.code().new_attempt(context, mode, size=size)
    if min(size) < mode.code().SIDE:
        return attempt_at(context, WRAP.name, size)
    return mode.code().new_attempt(context, mode, STAGES - context.seed() % (STAGES // 2), size)


class Watching(Arena):
    """Each kind of computer player is large, so only the one that this game needs is imported."""

    attempt: Attempt
    then: Visit  # what follows this game
    is_silent = True
    caption = "DEMO"

    def open(self) -> None:
        self.moving = True
        super().open()
        self.display.show()
        self.pilots = self.players()

    def players(self) -> "list[Pilot]":
        game: Any = self.attempt.game
        if len(game.snakes) > 1:
            from snake.bots.rival import Rival

            return [Rival(game, 0, 3), Rival(game, 1, 2)]
        from snake.bots.autopilot import Autopilot

        return [Autopilot(game)]

    def meters(self) -> "list[Meter]":
        meters, game = super().meters(), self.attempt.game
        if len(game.snakes) > 1:
            from snake.modes.duel.race import Race

            meters[-1] = Race(self.view, game)  # type: ignore[arg-type]  # it is a Duel
        return meters

    def score_line(self) -> "Meter":
        return ScoreLine(self.display, self.attempt, self.caption)

    def press(self, button: int) -> None:
        self.back()

    def step_is_due(self) -> None:
        for player in range(len(self.pilots)):
            self.attempt.game.snakes[player].turn(self.pilots[player].choose())
        self.step()

    def finish(self) -> None:
        title = Visit("title")
        self.context.go(
            "crash_or_win", view=self.view, then=self.then, on_press=title, on_pause=title
        )
