"""Plays where the streets do not work. It follows the food's scent, but not into a trap."""

from snake.bots.bot import THINKING
from snake.bots.flood import Flood
from snake.bots.scent import Scent
from snake.core.dice import Dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from snake.bots.timetable import Timetable
    from snake.core.game import Game

_SIGHT = 100  # the most cells that it floods
# The move with the highest rank wins. A trap's rank is its room, so any safe move beats it.
_SAFE = 1000
# After this many steps for each cell of the field with no food, it stops looking for traps.
_PATIENCE = 4


class Forager:
    def __init__(self, game: "Game", timetable: "Timetable") -> None:
        self._game = game
        self._timetable = timetable
        self._flood = Flood(game, timetable, _SIGHT)
        self._scent = Scent(game)
        self._dice = Dice(0)

    def play(self) -> "Iterator[int]":
        game = self._game
        flood = self._flood
        patience = _PATIENCE * game.field.cells
        hunger = length = 0
        while True:
            hunger = min(hunger + 1, patience) if game.length == length else 0
            length = game.length
            limit = min(2 * (length + game.snake.growing + game.grow + 1), _SIGHT)
            while not next(self._scent.updates):
                yield THINKING
            move = heading = game.heading
            best = 0
            for turn in range(4):
                yield THINKING
                direction = (heading + turn) % 4
                if not game.is_safe(direction):
                    continue
                cell = game.field.neighbor(game.snake.body.head, direction)
                rank = _SAFE + self._appeal(cell, turn, hunger)
                if rank > best and hunger < patience and not self._clears_level(cell):
                    # A move is safe if it leaves plenty of room, or a way to follow the tail.
                    yield THINKING
                    flood.begin()
                    flood.pour(cell)
                    yield THINKING
                    while not flood.met_body and flood.spread(limit):
                        yield THINKING
                    if not (flood.flowing or flood.met_body):
                        rank = flood.room
                if rank > best:
                    move = direction
                    best = rank
            yield move

    def _appeal(self, cell: int, turn: int, hunger: int) -> int:
        """2 for a step towards the food. If there is none it lies behind, so a turn gets 1."""
        game = self._game
        appeal = 2 if self._scent.is_nearer(cell, game.snake.body.head) else min(turn, 1)
        if hunger > game.field.cells // 2:  # it may be going in circles, so add some chance
            appeal += self._dice.below(4)
        return appeal

    def _clears_level(self, cell: int) -> bool:
        """Eating a level's last food ends the game, so it is safe even in a dead end."""
        food = self._game.food
        level = self._game.level
        return level is not None and food.eaten + 1 == level.goal and cell in food.cells
