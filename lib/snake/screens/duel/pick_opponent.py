"""Whom to duel with."""

from snake.core.match import Match
from snake.core.rules import DUEL
from snake.screens.menu import Menu

_OPPONENTS = ["A FRIEND", "EASY CPU", "FAIR CPU", "HARD CPU"]  # in the order of the strengths


class PickOpponent(Menu):
    heading = "DUEL"

    def items(self) -> list[str]:
        return _OPPONENTS[1:] if self.context.has_two_buttons else _OPPONENTS

    def choose(self) -> None:
        context = self.context
        strength = _OPPONENTS.index(self.items()[self.selected])
        size = context.field_size(DUEL)
        context.go("controls", match=Match(size, context.seed(), context.options.speed, strength))
