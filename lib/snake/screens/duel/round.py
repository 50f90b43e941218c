"""One round of a duel."""

from snake import palette
from snake.core.match import Match
from snake.draw import text
from snake.draw.race import Race
from snake.screens import sound
from snake.screens.context import Context, Visit
from snake.screens.duel import CORNERS
from snake.screens.steered import Steered

_ALARM = (440, 40)  # at each step, while the tails have stopped


class Round(Steered):
    attempt: Match
    _bar: Race  # type: ignore[assignment]  # it does a bar's job

    def __init__(self, context: Context, match: Match, grace_ms: int) -> None:
        super().__init__(context, match, grace_ms)
        self.recorder = None
        self._bar = Race(self.view, match.game)

    def open(self) -> None:
        super().open()  # first, so that the field is lit while a board loads the rival
        match = self.attempt
        if match.strength:
            # A small heap may have only one gap for a rival's tables. So the match holds on to
            # the last rival until now, which keeps other things out of that gap.
            match.rival = None
            from snake.bots.rival import Rival

            self.pilots.append(Rival(match.game, 1, match.strength))
            if not self.context.hal.is_very_short_of_ram:  # which has no bytes to spare for that
                match.rival = self.pilots[0]

    def open_score_line(self) -> None:
        """The rounds won, each on the side where its snake starts. Between them is the goal."""
        first, second = (text.render(str(wins)) for wins in self.attempt.wins)
        text.draw(self.display, first, 0, 0, palette.SKIN)
        text.draw(self.display, second, self.display.width - len(second), 0, palette.RIVAL)
        goal = text.render(
            ("EAT " if self.display.width >= 48 else "") + str(self.attempt.game.goal)
        )
        text.draw(self.display, goal, (self.display.width - len(goal)) // 2, 0, palette.ACCENT)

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
            self.attempt.game.snakes[1].turn(rival.choose())
        self.step()
        if not self.attempt.game.tail_steps and not self.attempt.game.ended:
            self.context.sound.play(_ALARM)

    def suspend(self) -> None:
        self.context.go("duel_pause", match=self.attempt)

    def confirm(self) -> None:
        self.suspend()

    def back(self) -> None:
        self.suspend()

    def finish(self) -> None:
        self.attempt.count_round()
        self._bar.show_winner()
        self.context.sound.play(sound.DEATH if self.attempt.game.fallen() else sound.RECORD)
        self.context.go(
            "crash_or_win",
            attempt=self.attempt,
            view=self.view,
            then=Visit("scoreboard", match=self.attempt),
            on_pause=Visit("scoreboard", match=self.attempt, is_paused=True),
        )
