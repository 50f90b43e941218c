"""Whom to duel with."""

from snake.core.field import MIN_SIDE
from snake.core.match import Match
from snake.core.rules import DUEL
from snake.screens.menu import Menu

_OPPONENTS = ["A FRIEND", "EASY CPU", "FAIR CPU", "HARD CPU"]  # in the order of the strengths
_MOST_CELLS = 500  # on a board with very little RAM, since the rival needs 3 bytes for each


class PickOpponent(Menu):
    heading = "DUEL"
    keeps_place = True

    def items(self) -> list[str]:
        return _OPPONENTS[1:] if self.context.has_two_buttons else _OPPONENTS

    def art(self) -> str:
        return "duel/" + ("friend", "easy", "fair", "hard")[self._strength()]

    def choose(self) -> None:
        context = self.context
        width, height = context.field_size(DUEL)
        strength = self._strength()
        if strength and context.hal.is_very_short_of_ram and width * height > _MOST_CELLS:
            width, height = max(width * 2 // 3, MIN_SIDE), max(height * 2 // 3, MIN_SIDE)
        match = Match((width, height), context.seed(), context.options.speed, strength)
        context.go("controls", match=match)

    def _strength(self) -> int:
        return _OPPONENTS.index(self.items()[self.selected])
