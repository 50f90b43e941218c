"""The card before each of the quest's games: the stage, its goal and the lives that are left."""

import snake.palette as palette
from snake.core.quest import Quest
from snake.draw import text
from snake.draw.card import Card
from snake.levels.quest import advance
from snake.screens.card_screen import CardScreen
from snake.screens.context import Context

_SHOWN_MS = 2500


class StageCard(CardScreen):
    attempt: Quest

    def __init__(self, context: Context, quest: Quest) -> None:
        super().__init__(context)
        self.attempt = quest

    def open(self) -> None:
        attempt = self.attempt
        display = self.display
        if attempt.game.ended:
            advance(attempt)
        level = attempt.game.level
        assert level
        lines = [
            (text.HEART * attempt.lives, palette.RED),
            (level.name.upper(), palette.ACCENT),
            (f"EAT {level.goal}", palette.SKIN),
        ]
        self.card = Card(display, text.render(str(attempt.stage)), palette.WHITE, lines)
        if display.height < 2 * text.ROW - 1:  # a dot for each life, since hearts may not fit
            for life in range(attempt.lives):
                display.pixel(1 + 2 * life, display.height - 1, palette.RED)

    def choose(self) -> None:
        self.context.go("play", attempt=self.attempt)

    def back(self) -> None:
        self.context.save(self.attempt)
        self.context.go("title")

    def tick(self, ms: int) -> None:
        CardScreen.tick(self, ms)
        if self.shown_ms >= _SHOWN_MS:
            self.choose()
