"""The other snake in a duel. It goes for the food, keeps its room, and takes yours."""

from snake.bots.bot import THINKING, Bot, distance
from snake.bots.flood import Flood
from snake.core import checks
from snake.core.dice import Dice
from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.core.duel import Duel

# For each strength: how many cells it floods, and in how many moves of a hundred it daydreams.
# In a daydream it goes straight on, whatever is there.
_STRENGTHS = ((8, 12), (24, 2), (56, 0))
_ALERT_STEPS = 40  # at the start of a round, when none of them daydreams

# A move's rank is the room that it leaves, less these.
_STEP_FROM_FOOD = 8
_CLASH = 10_000
_TRAP = 20_000
_DEATH = 30_000


class Rival(Bot):
    """Call `duel.turn(player, rival.choose())` before each step."""

    def __init__(self, duel: "Duel", player: int, strength: int = 3) -> None:
        if not hasattr(duel, "winner"):  # importing Duel to ask would load it twice on a board
            raise TypeError(f"duel must be a Duel, not {repr(duel)}")
        player = checks.whole("player", player, 0, 1)
        self._sight, self._daydreams = _STRENGTHS[checks.whole("strength", strength, 1, 3) - 1]
        super().__init__(duel, player)
        self._opponent = duel.snakes[1 - player].body
        self._flood = Flood(duel, self._timetable, self._sight)
        self._dice = Dice(2 * sum(duel.food.dice.state) + player)  # its own, from the same seed

    def _play(self) -> "Iterator[int]":
        snake = self._snake
        alert = _ALERT_STEPS
        while True:
            move = snake.heading
            if alert:
                alert -= 1
            elif self._dice.below(100) < self._daydreams:
                yield move
                continue
            best = -_DEATH
            first = self._dice.below(4)  # ties go to the first move tried, so vary which that is
            for turn in range(4):
                yield THINKING
                direction = (first + turn) % 4
                cell = self._game.field.neighbor(snake.body.head, direction)
                if cell == NOWHERE or self._timetable.wait(cell) > 1:
                    continue
                self._flood.begin(cell, self._opponent.head)
                yield THINKING
                while self._flood.spread(self._sight):
                    yield THINKING
                rank = self._rank(cell)
                if rank > best:
                    move = direction
                    best = rank
            yield move

    def _rank(self, cell: int) -> int:
        """For a move that has just been flooded."""
        flood = self._flood
        opponent = self._opponent
        width = self._game.width
        food = self._game.food.cells[0]
        if not flood.flowing and flood.room <= 2 * self._snake.body.length + 4:
            return flood.room - _TRAP
        rank = flood.room - _STEP_FROM_FOOD * distance(cell, food, width)
        # The opponent may enter this cell too, or may eat and leave its tail there.
        stake = food if cell == opponent.tail else cell
        if distance(opponent.head, stake, width) == 1 or distance(opponent.head, cell, width) == 1:
            rank -= _CLASH
        return rank
