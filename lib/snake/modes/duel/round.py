"""One round of a duel."""

from snake import palette, sound
from snake.context import Visit
from snake.draw import text
from snake.draw.text import Counter
from snake.modes.duel import CORNERS, ROUNDS_TO_WIN, Match
from snake.modes.duel.race import Race
from snake.screens.steered import Steered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.screens.meters import Meter

_ALARM = (440, 40)  # at each step, while the tails have stopped


class Round(Steered):
    attempt: Match

    def open(self) -> None:
        super().open()
        match = self.attempt
        if match.strength:
            self.display.show()
            from snake.bots.rival import Rival  # which is large, and two friends do without

            self.pilots.append(Rival(match.game, 1, match.strength))

    def meters(self) -> "list[Meter]":
        meters: list[Meter] = [Race(self.view, self.attempt.game)]
        return meters + [self.score_line()] if self.view.layout.hud else meters

    def score_line(self) -> "Meter":
        """The numbers are the foods eaten. Between them, a bar stands for each round won."""
        display, match = self.display, self.attempt
        goal = text.render(f"/{match.game.goal}" if display.width >= 64 else "")
        self._digits: list[Counter] = []
        for player in range(2):
            color = palette.RIVAL if player else palette.SKIN
            x = player * (display.width - 8 - len(goal))
            self._digits += [Counter(display, x + at, 1, color) for at in (0, 4)]
            text.draw(display, goal, x + 8, 0, palette.GREY)
            x = display.width // 2 - 4 + 5 * player
            for rounds in range(ROUNDS_TO_WIN):
                if rounds < match.wins[player]:
                    display.fill(x, 4 - 2 * rounds, 3, 1, color)
                else:
                    display.pixel(x + 1, 4 - 2 * rounds, palette.GREY)
        return self

    def update(self, ms: int) -> bool:
        """It is its own score line, since another class would take RAM."""
        for at in range(4):
            foods = self.attempt.game.snakes[at // 2].score
            if self._digits[at].show(foods % 10 if at % 2 else foods // 10 or -1):
                return True
        return False

    def press(self, button: int) -> None:
        snakes = self.attempt.game.snakes
        if self.attempt.strength:
            self.steer(snakes[0], button)
        elif self.context.hal.seats > 1:
            self.steer(snakes[self.context.gestures.seat], button)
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

    def finish(self) -> None:
        match = self.attempt
        match.count_round(self.context.store)
        self.context.sound.play(sound.DEATH if match.game.fallen() else sound.RECORD)
        self.context.go(
            "crash_or_win",
            attempt=match,
            view=self.view,
            then=Visit("scoreboard", attempt=match),
            on_pause=Visit("scoreboard", attempt=match, is_paused=True),
        )
