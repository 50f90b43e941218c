"""A player that cannot lose on an open field, and does its best elsewhere."""

from snake.bots.bot import Bot
from snake.core import check_instance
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
        check_instance("game", game, Game)
        super().__init__(game, 0)
        self.think()  # the first thought imports code, which must not happen in play

    def _play(self) -> "Iterator[int]":
        game = self._game
        if _suits_the_streets(game):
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


def _suits_the_streets(game: Game) -> bool:
    if game.rules.tail_kills or any(game.field.barred) or game.food.is_placed:
        return False
    # Where a food adds several cells, only the slow tour of every cell is safe. That is worth
    # it if the snake has to fill more than a third of the field.
    goal = game.level.goal if game.level else 0
    is_short = game.grow > 1 and 0 < goal * game.grow < game.field.cells // 3
    return len(game.snakes) == 1 and not is_short
