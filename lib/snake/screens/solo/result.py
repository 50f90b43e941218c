"""How the game went, with its score first. Right plays again, left goes to the title."""

from snake import palette
from snake.core.attempt import Attempt
from snake.core.game import WON
from snake.draw import text
from snake.draw.card import Card
from snake.screens import sound
from snake.screens.card_screen import CardScreen
from snake.screens.context import Context, Visit


class Result(CardScreen):
    attempt: Attempt

    def __init__(
        self, context: Context, attempt: Attempt, is_record: bool, again: Visit | None = None
    ) -> None:
        super().__init__(context)
        self.attempt = attempt
        self._is_record = is_record
        self._again = again  # where right leads, if not to a new game

    def open(self) -> None:
        color = palette.GOLD if self._is_record else palette.WHITE
        self.card = Card(
            self.display, text.render(str(self.attempt.game.score)), color, self.lines()
        )
        self.card.is_festive = self._is_record
        if self._is_record:
            self.context.sound.play(sound.RECORD)

    def lines(self) -> list[tuple[str, int]]:
        attempt = self.attempt
        verdicts = ["YOU WON!"] if attempt.game.ended == WON else []
        if self._is_record:
            verdicts.append("BEST!" if verdicts or self.display.width < 64 else "NEW BEST!")
        elif attempt.best:
            # A narrow display would show the word alone, under a score that is not the best.
            is_short = verdicts or self.display.width < 64
            verdicts.append((text.CROWN if is_short else "BEST ") + str(attempt.best))
        return [
            (" ".join(verdicts) or "GAME OVER", palette.ACCENT),
            (f"{attempt.reach()}  {text.clock(attempt.seconds)}", palette.SKIN),
            self.hint(),
        ]

    def best(self) -> int:
        return self.attempt.game.score if self._is_record else self.attempt.best

    def choose(self) -> None:
        game = self.attempt.game
        if self._again:
            self.context.visit = self._again
        elif game.level and not game.level.fits(*self.context.field_size(game.rules)):
            # The game was resumed from a save that was made on a larger field.
            self.context.go("notice", words="TOO LARGE FOR THIS FIELD")
        else:
            self.context.start(game.rules, game.level)
