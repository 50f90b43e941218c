"""The other snake in a duel. It races for the food, keeps its own room, and takes yours."""

from snake.bots.bot import THINKING, Bot, distance
from snake.bots.flood import Flood
from snake.bots.opponent import Opponent
from snake.core import check_instance, check_whole
from snake.core.dice import Dice
from snake.core.duel import Duel
from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Each strength has a row. Sight is the most cells in a flood. Daydreams is how many moves in 100
# go straight on, whatever is there. Dawdling is how long it wanders before it goes for a new food,
# in percent of the field's width plus its height. A cunning rival stays close, to cut you off.
_STRENGTHS = (
    # sight, daydreams, dawdling, cunning
    (8, 20, 100, False),
    (24, 2, 15, False),
    (56, 0, 0, True),
)

# The move with the highest rank wins. A move gets 1 for each cell of room, and these besides.
_STEP_FROM_FOOD = -12
_STEP_FROM_TARGET = -10  # when that is not the food
_STEP_FROM_OPPONENT = -11
_OPPONENT_SHUT_IN = 75
_MOST_CHANCE = 50
_LAST_FOOD = 2000
_SQUEEZE = -5000  # the opponent could shut it in
_CLASH = -10_000  # the heads could meet
_LIKELY_CLASH = -5000  # on top of that
_TRAP = -30_000  # it would be shut in, whatever the opponent does
_CELL_OF_TRAP = 100  # a larger trap takes longer to kill
_DEATH = -100_000


class Rival(Bot):
    """Call `duel.turn(player, rival.choose())` before each step."""

    def __init__(self, duel: Duel, player: int, strength: int = 3) -> None:
        check_instance("duel", duel, Duel)
        player = check_whole("player", player, 0, 1)
        row = _STRENGTHS[check_whole("strength", strength, 1, 3) - 1]
        self._sight, self._daydreams, dawdling, self._is_cunning = row
        super().__init__(duel, player)
        self._duel = duel
        self._opponent = Opponent(duel, 1 - player, self._timetable)
        self._flood = Flood(duel, self._timetable, self._sight)
        self._dice = Dice(2 * sum(duel.food.dice.state) + player)  # its own, from the same seed
        self._crossing = duel.width + duel.height  # about the steps from corner to corner
        self._dawdling_steps = self._crossing * dawdling // 100 if duel.goal else 0
        self._food = self._target = NOWHERE
        self._food_age = 0  # in steps

    def _play(self) -> "Iterator[int]":
        duel = self._duel
        snake = self._snake
        flood = self._flood
        alert_steps = self._crossing  # it does not daydream at the start of a round
        while True:
            self._opponent.watch()
            self._choose_target()
            yield THINKING
            self._opponent.guess(self._is_cunning)
            move = snake.heading
            if alert_steps:
                alert_steps -= 1
            elif self._dice.below(100) < self._daydreams:
                yield move
                continue
            best = _DEATH
            first = self._dice.below(4)  # ties go to the first move tried, so vary which that is
            for turn in range(4):
                yield THINKING
                direction = (first + turn) % 4
                cell = duel.field.neighbor(snake.body.head, direction)
                if cell == NOWHERE or self._timetable.wait(cell) > min(duel.tail_steps, 1):
                    continue
                self._pour(cell, not self._opponent.is_stalling())
                yield THINKING
                while flood.spread(self._sight):
                    yield THINKING
                rank = self._rank(cell)
                if not (flood.flowing or flood.room > snake.body.length or self._wins(cell)):
                    # Too little room. Flood again without the opponent, to see how bad it is.
                    yield THINKING
                    self._pour(cell, False)
                    while flood.spread(min(snake.body.length + 1, self._sight)):
                        yield THINKING
                    rank += _SQUEEZE if flood.flowing else _TRAP + _CELL_OF_TRAP * flood.room
                if rank > best:
                    move = direction
                    best = rank
            yield move

    def _choose_target(self) -> None:
        """The food, unless it is dawdling or is bound to lose the race for this one."""
        duel = self._duel
        width = duel.width
        head = self._snake.body.head
        food = duel.food.cells[0]
        self._food_age = min(self._food_age + 1, duel.field.cells) if food == self._food else 0
        self._food = food
        # An opponent who has made detours is likely to make more, and each costs two steps.
        their_trip = self._opponent.to_food + 2 * self._opponent.detours
        if self._food_age < self._dawdling_steps:
            if not self._food_age or head == self._target:
                self._target = self._dice.below(duel.field.cells)
        elif self._is_cunning and distance(head, food, width) > their_trip:
            # Wait half way between this food and the middle, to be nearer the next one.
            x = (food % width + width // 2) // 2
            self._target = (food // width + duel.height // 2) // 2 * width + x
        else:
            self._target = food

    def _pour(self, cell: int, with_opponent: bool) -> None:
        flood = self._flood
        flood.begin()
        if self._duel.goal:
            flood.tail_steps = self._duel.tail_steps
        for theirs in self._opponent.next_cells:
            if with_opponent and theirs != NOWHERE and theirs != cell:
                flood.pour(theirs, False)
        flood.pour(cell)

    def _wins(self, cell: int) -> bool:
        return cell == self._food and self._snake.score + 1 == self._duel.goal

    def _rank(self, cell: int) -> int:
        """For a move that has just been flooded."""
        opponent = self._opponent
        width = self._duel.width
        gap = distance(cell, opponent.snake.body.head, width)
        pull = _STEP_FROM_FOOD if self._target == self._food else _STEP_FROM_TARGET
        rank = self._flood.room + pull * distance(cell, self._target, width)
        if self._wins(cell):
            rank += _LAST_FOOD
        if self._food_age > 2 * self._crossing:  # it may be going in circles
            rank += self._dice.below(_MOST_CHANCE)
        if self._is_cunning and not opponent.is_stalling():
            rank += _STEP_FROM_OPPONENT * gap
            if self._flood.has_shut_in_opponent():
                rank += _OPPONENT_SHUT_IN
            if cell == self._food and opponent.snake.score + 1 == self._duel.goal:
                return rank + _LAST_FOOD  # even if the heads meet, since a draw beats a loss

        # The opponent may enter this cell too. Or it may eat, and so leave its tail here.
        if gap == 1 or (cell == opponent.snake.body.tail and opponent.to_food == 1):
            rank += _CLASH
        return rank + _LIKELY_CLASH if cell == opponent.likeliest_cell else rank
