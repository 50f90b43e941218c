"""A duel's pause menu. A duel has no save and no score, so leaving it ends it."""

from snake.core.match import Match
from snake.screens.context import Context
from snake.screens.menu import Menu
from snake.screens.screen import GRACE_MS


class DuelPause(Menu):
    attempt: Match
    heading = "PAUSED"

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context)
        self.attempt = match

    def items(self) -> list[str]:
        return ["RESUME", "END MATCH"]

    def art(self) -> str:
        return "pause/end" if self.selected else "title/resume"

    def choose(self) -> None:
        if self.selected:
            self.context.go("title")
        else:
            self.back()

    def back(self) -> None:
        self.context.go("round", match=self.attempt, grace_ms=GRACE_MS)

    def toggle_pause(self) -> None:
        self.back()
