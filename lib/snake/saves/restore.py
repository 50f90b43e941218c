"""Turns a saved game back into a `Game`. Play has no need of this, so it is loaded on its own."""

import struct

from snake.core.dice import Dice
from snake.core.field import NOWHERE
from snake.core.game import MAX_SCORE, Game
from snake.core.rules import MAZES, PLACINGS, Rules
from snake.core.snake import NO_TURN
from snake.saves import CLOCK, FOOD, HEADER, SNAKE, STATE
from snake.saves.options import SPEEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_SECONDS = 1 << 29  # a board allocates for larger ints, once they have grown a little


class Snapshot:
    """Each step raises ValueError for anything that `Attempt.pack` could not have written."""

    def __init__(self, data: bytes) -> None:
        self._rest = data
        self._width, self._height, _ = self._take(HEADER)
        self.mode_key = self._take_counted()
        self.speed, self.pace, self.seconds, self.millis = self._take(CLOCK)
        self.own_bytes = self._take_counted()
        _require(1 <= self.speed <= SPEEDS and self.pace > 0)
        _require(self.seconds < _MOST_SECONDS and self.millis < 1000)

    def game(self, rules: Rules) -> Game:
        maze, score, growing, placing, *dice = self._take(STATE)
        tail, length, heading, *turns = self._take(SNAKE)
        eaten, bonus, bonus_left = self._take(FOOD)
        foods = list(self._take(f"<{rules.foods}h"))
        (links,) = self._take(f"{(length + 2) // 4}s")
        _require(
            maze < MAZES and score <= MAX_SCORE and placing < PLACINGS and length >= rules.length
        )
        level = None
        if self._rest:
            from snake.core.level import Level  # which only a game on a level needs

            level = Level.unpack(self._rest)
            _require(not level.is_puzzle)

        game = Game(rules, self._width, self._height, maze, level, placing=placing)
        game.clear_field(Dice(0))
        game.lay_snake(tail, bytes(links[at >> 2] >> (at & 3) * 2 & 3 for at in range(length - 1)))
        game.score, game.snake.growing = score, growing
        _require(heading == game.heading)
        for turn in turns:
            _require(turn == NO_TURN or game.turn(turn))

        food = game.food
        food.dice.restore(dice)
        _require(bonus_left <= food.bonus_life and (bonus == NOWHERE) == (bonus_left == 0))
        food.eaten, food.bonus, food.bonus_left, food.cells = eaten, bonus, bonus_left, foods
        for cell in foods + [bonus]:
            if cell != NOWHERE:
                game.field.take(cell)
        food.refill()
        return game

    def _take(self, layout: str) -> "tuple[Any, ...]":
        size = struct.calcsize(layout)
        _require(len(self._rest) >= size)
        taken, self._rest = self._rest[:size], self._rest[size:]
        return struct.unpack(layout, taken)

    def _take_counted(self) -> bytes:
        return bytes(self._take(f"{self._take('B')[0]}s")[0])


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a game that this version can continue")
