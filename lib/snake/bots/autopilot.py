"""A player that cannot lose classic or wrap, and does its best elsewhere."""

from snake.bots.bot import Bot
from snake.core import checks
from snake.core.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Autopilot(Bot):
    """Call `game.turn(pilot.choose())` before each step.

    It follows one-way streets where it can, and forages where it cannot. To save a board's RAM,
    it imports only the one that it uses.
    """

    def __init__(self, game: Game) -> None:
        checks.instance("game", game, Game)
        super().__init__(game, 0)
        self.think()  # the first thought imports code, which must not happen in play

    def _play(self) -> "Iterator[int]":
        game = self._game
        if not (game.rules.tail_kills or any(game.field.barred) or len(game.snakes) > 1):
            from snake.bots.streets import lies_along

            # A new snake may lie against the traffic. It is too short for that to matter.
            if not game.food.eaten or lies_along(game.snake.body):
                from snake.bots.street_follower import StreetFollower

                # This ends only if the snake is steered off the streets.
                yield from StreetFollower(game, self._timetable).play()
        from snake.bots.forager import Forager

        yield from Forager(game, self._timetable).play()
