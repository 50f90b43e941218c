"""The rounds won so far. After the last, right plays another match."""

import snake.palette as palette
from snake.core.match import Match
from snake.draw import text
from snake.draw.card import Card
from snake.screens import sound
from snake.screens.card_screen import CardScreen
from snake.screens.context import Context

_SHOWN_MS = 2200


class Scoreboard(CardScreen):
    attempt: Match

    def __init__(self, context: Context, match: Match, is_paused: bool = False) -> None:
        super().__init__(context)
        self.attempt = match
        self._is_final = match.is_over()
        self._is_paused = is_paused

    def open(self) -> None:
        match = self.attempt
        first, second = (text.render(str(wins)) for wins in match.wins)
        dash = b"\0" + text.render("-") + b"\0" if self.display.width >= 10 else b"\0\0"
        color = (palette.SKIN, palette.RIVAL, palette.WHITE)[self._winner()]
        self.card = Card(self.display, first + dash + second, color, self.lines())
        self.card.is_festive = self._is_final and not (match.strength and match.game.winner)
        if self.card.is_festive:
            self.context.sound.play(sound.WIN)
        if self._is_paused:
            self.suspend()

    def lines(self) -> list[tuple[str, int]]:
        verdicts = ("YOU WIN", "CPU WINS") if self.attempt.strength else ("LEFT WINS", "RIGHT WINS")
        lines = [((verdicts + ("A DRAW",))[self._winner()], palette.ACCENT)]
        if not self._is_final:
            return lines + [(f"FIRST TO {self.attempt.rounds_to_win}", palette.GREY)]
        return lines + [("THE MATCH", palette.ACCENT), self.hint()]

    def choose(self) -> None:
        self.attempt.next_round()
        self.context.go("countdown", match=self.attempt)

    def press(self, button: int) -> None:
        if self._is_final:  # before that, a stray left must not end the match
            super().press(button)

    def suspend(self) -> None:
        if not self._is_final:
            self.attempt.next_round()
            self.context.go("duel_pause", match=self.attempt)

    def toggle_pause(self) -> None:
        self.suspend()

    def back(self) -> None:
        if self._is_final:
            super().back()
        else:
            self.suspend()

    def tick(self, ms: int) -> None:
        CardScreen.tick(self, ms)
        if self.shown_ms >= _SHOWN_MS and not self._is_final:
            self.choose()

    def _winner(self) -> int:
        """2 for a draw."""
        return 2 if self.attempt.game.winner is None else self.attempt.game.winner
