"""Turns a snapshot back into a game. Play has no need of this half, so it loads on its own."""

import struct
from binascii import crc32

from snake.core.attempt import SPEEDS, Attempt
from snake.core.dice import Dice
from snake.core.field import NOWHERE
from snake.core.game import Game
from snake.core.rules import MAZES, MODES, NUMBERED
from snake.core.snake import NO_TURN
from snake.saves.log import GAME
from snake.saves.snapshot import (
    FOOD,
    GROWTH,
    PLAIN,
    QUEST,
    SCORING,
    SETUP,
    SNAKE,
    STATE,
    WITH_GROWTH,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

_STATE_AT = struct.calcsize(SETUP)
_SNAKE_AT = _STATE_AT + struct.calcsize(STATE)
_FOOD_AT = _SNAKE_AT + struct.calcsize(SNAKE)
_FIXED_SIZE = _FOOD_AT + struct.calcsize(FOOD)
_SMALL = 1 << 29  # a board allocates for larger ints, once they have grown a little


def peek(store: "Store") -> Attempt | None:
    try:
        return unpack(store.get(GAME))
    except ValueError:
        return None


def load(store: "Store") -> Attempt | None:
    """A record that is no game is dropped, so that it is not offered again."""
    attempt = peek(store)
    if attempt:
        attempt.has_begun = True
        attempt.save_crc = crc32(store.get(GAME))
    else:
        store.put(GAME, b"")
    return attempt


def unpack(data: bytes) -> Attempt:
    """Raises ValueError for anything that `pack` could not have written."""
    _require(len(data) > _FIXED_SIZE and PLAIN <= data[0] <= WITH_GROWTH)
    _, mode, width, height, maze, speed = struct.unpack_from(SETUP, data, 0)
    seconds, millis, score, *dice = struct.unpack_from(STATE, data, _STATE_AT)
    _require(mode in NUMBERED and maze < MAZES and 1 <= speed <= SPEEDS)
    _require(seconds < _SMALL and millis < 1000 and score < _SMALL)

    rules = NUMBERED[mode]
    links_at = _FIXED_SIZE + 2 * rules.foods
    links_end = links_at + (struct.unpack_from(SNAKE, data, _SNAKE_AT)[1] + 2) // 4
    ending = data[links_end:]
    level, stage, lives, pace, growing, avoids_dead_ends = None, 0, 1, 100, 0, 0
    is_old, peak = 1, 0
    if data[0] == PLAIN:
        _require(len(data) == links_end and rules in MODES)
    else:
        from snake.core.level import Level

        (stage, lives, pace), ending = _take(QUEST, ending)
        if data[0] == WITH_GROWTH:
            (growing, avoids_dead_ends), ending = _take(GROWTH, ending)
            if stage:
                (is_old, peak), ending = _take(SCORING, ending)
        level = Level.unpack(ending)
        _require((lives == 1 or stage > 0) and 0 < lives < 10 and pace > 0 and not level.is_puzzle)

    game = Game(rules, width, height, maze, level, food_in_dead_ends=not avoids_dead_ends)
    game.clear_field(Dice(0))
    game.food.dice.restore(dice)
    _unpack_snake(game, data, data[links_at:links_end])
    _unpack_food(game, data)
    game.score = score
    game.snake.growing = growing
    attempt = _quest(game, speed, stage, lives, is_old, peak) if stage else Attempt(game, speed)
    attempt.seconds, attempt.millis = seconds, millis
    attempt.pace = pace
    return attempt


def _quest(game: Game, speed: int, stage: int, lives: int, is_old: int, peak: int) -> Attempt:
    from snake.core.quest import STAGES, Quest

    _require(stage <= STAGES and is_old <= 1 and peak < _SMALL)
    quest = Quest(game, speed, stage, lives)
    quest.is_old, quest.peak = bool(is_old), peak
    return quest


def _unpack_snake(game: Game, data: bytes, links: bytes) -> None:
    tail, length, heading, first_turn, second_turn = struct.unpack_from(SNAKE, data, _SNAKE_AT)
    _require(length >= game.rules.length)
    game.lay_snake(tail, bytes(links[at >> 2] >> (at & 3) * 2 & 3 for at in range(length - 1)))
    _require(heading == game.heading)
    for turn in (first_turn, second_turn):
        _require(turn == NO_TURN or game.turn(turn))


def _unpack_food(game: Game, data: bytes) -> None:
    food = game.food
    food.eaten, food.bonus, food.bonus_left = struct.unpack_from(FOOD, data, _FOOD_AT)
    _require(food.bonus_left <= food.bonus_life)
    _require((food.bonus == NOWHERE) == (food.bonus_left == 0))
    food.cells = list(struct.unpack_from(f"<{len(food.cells)}h", data, _FIXED_SIZE))
    for cell in food.cells + [food.bonus]:
        if cell != NOWHERE:
            game.field.take(cell)
    food.refill()


def _take(layout: str, data: bytes) -> tuple[tuple[int, ...], bytes]:
    """The values at the start of `data`, and the bytes after them."""
    size = struct.calcsize(layout)
    _require(len(data) >= size)
    return struct.unpack_from(layout, data), data[size:]


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a game that this version can continue")
