"""A player that cannot lose on an open field, and does its best elsewhere."""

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
            from snake.bots.street_follower import StreetFollower
            from snake.bots.streets import lies_along

            # This allocates, so it is made before the snake's first move.
            following = StreetFollower(game, self._timetable).play()
            if not lies_along(game.snake.body):
                from snake.bots.joining import join

                yield from join(game)
            if lies_along(game.snake.body):
                yield from following  # which ends only if the snake is steered off the streets
        from snake.bots.forager import Forager

        yield from Forager(game, self._timetable).play()
