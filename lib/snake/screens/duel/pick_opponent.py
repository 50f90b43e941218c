"""Whom to duel with."""

from snake.core.match import Match
from snake.core.rules import DUEL
from snake.screens.menu import Menu

_OPPONENTS = ["A FRIEND", "EASY CPU", "FAIR CPU", "HARD CPU"]  # in the order of the strengths


class PickOpponent(Menu):
    heading = "DUEL"
    keeps_place = True

    def items(self) -> list[str]:
        return _OPPONENTS[1:] if self.context.has_two_buttons else _OPPONENTS

    def art(self) -> str:
        return "duel/" + ("friend", "easy", "fair", "hard")[self._strength()]

    def choose(self) -> None:
        context = self.context
        size = context.field_size(DUEL)
        match = Match(size, context.seed(), context.options.speed, self._strength())
        context.go("controls", match=match)

    def _strength(self) -> int:
        return _OPPONENTS.index(self.items()[self.selected])
