"""A duel's rounds, and who has won them."""

from snake.core.attempt import Attempt
from snake.core.duel import Duel

_SMALL_FIELD = 128  # cells; the snakes would soon fill it, so it has a smaller goal
_NARROW = 12  # cells; a narrower field leaves less room to react, so each step takes longer
_NARROW_PACE = 160  # percent


def goal_for(width: int, height: int) -> int:
    """The foods that win a round. docs/autopilot.md has the measurements behind these."""
    return min(width, 8) if width * height <= _SMALL_FIELD else 12


class Match(Attempt):
    game: Duel
    rounds_to_win = 3

    def __init__(self, size: tuple[int, int], seed: int, speed: int, strength: int) -> None:
        """`strength` is the computer's, or 0 when the second player is a person."""
        super().__init__(Duel(size[0], size[1], seed, goal_for(*size)), speed)
        if min(size) < _NARROW:
            self.pace = _NARROW_PACE
        self.strength = strength
        self.wins = [0, 0]
        self.rival: object = None  # the latest round's computer player; round.py says why

    def count_round(self) -> None:
        if self.game.winner is not None:
            self.wins[self.game.winner] += 1

    def is_over(self) -> bool:
        return max(self.wins) == self.rounds_to_win

    def next_round(self) -> None:
        """Or, after the last, the first of another match."""
        if self.is_over():
            self.wins = [0, 0]
        old = self.game
        self.game = Duel(old.width, old.height, old.food.dice.below(1_000_000), old.goal)
