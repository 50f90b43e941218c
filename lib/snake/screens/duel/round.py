"""One round of a duel."""

import snake.palette as palette
from snake.core.match import Match
from snake.draw import text
from snake.routes import Visit
from snake.screens import sound
from snake.screens.context import Context
from snake.screens.duel import CORNERS
from snake.screens.steered import Steered


class Round(Steered):
    attempt: Match

    def __init__(self, context: Context, match: Match, grace_ms: int) -> None:
        super().__init__(context, match, grace_ms)
        self.recorder = None
        if match.strength:
            from snake.bots.rival import Rival

            self.pilots.append(Rival(match.game, 1, match.strength))

    def open_score_line(self) -> None:
        """The rounds won, each on the side where its snake starts."""
        first, second = (text.render(str(wins)) for wins in self.attempt.wins)
        text.draw(self.display, first, 0, 0, palette.SKIN)
        text.draw(self.display, second, self.display.width - len(second), 0, palette.RIVAL)

    def press(self, button: int) -> None:
        snakes = self.attempt.game.snakes
        if self.attempt.strength:
            self.steer(snakes[0], button)
        elif self.context.seats > 1:
            self.turn_towards(snakes[self.context.seat], button)
        else:
            player = 0 if button in CORNERS[0] else 1
            left, right = CORNERS[player]
            self.turn_aside(snakes[player], button, left, right)

    def step_is_due(self) -> None:
        for rival in self.pilots:
            self.attempt.game.turn(1, rival.choose())
        self.step()

    def suspend(self) -> None:
        self.context.go("duel_pause", match=self.attempt)

    def confirm(self) -> None:
        self.suspend()

    def back(self) -> None:
        self.suspend()

    def finish(self) -> None:
        self.attempt.count_round()
        self.context.sound.play(sound.DEATH)
        self.context.go(
            "crash_or_win",
            attempt=self.attempt,
            view=self.view,
            then=Visit("scoreboard", match=self.attempt),
            on_pause=Visit("scoreboard", match=self.attempt, is_paused=True),
        )
