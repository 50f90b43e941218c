"""A game in progress as bytes: the paused game, and the start of a replay. `restore` reads them."""

import struct

from snake.core.attempt import Attempt
from snake.core.field import NOWHERE
from snake.core.game import Game
from snake.core.rules import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.quest import Quest

# A game is written in the oldest version that can hold it, so that older releases can read it.
PLAIN = 1
WITH_LEVEL = 2
WITH_GROWTH = 3  # and with food that keeps out of dead ends. `Context.resumable` knows this too.

SETUP = "<6B"  # version, mode, width, height, maze, speed
STATE = "<IHI3H"  # seconds, milliseconds, score, dice
SNAKE = "<HHB2b"  # tail, length, heading, queued turns
FOOD = "<HhH"  # foods eaten, bonus cell, its steps left; then a cell for each food
QUEST = "<3B"  # stage, lives, pace. This and the level are only in a game that has a level.
GROWTH = "<HB"  # cells still to grow, whether food keeps out of dead ends
SCORING = "<BI"  # only in a quest: whether an older release began it, and its peak


def pack(attempt: Attempt) -> bytes:
    game = attempt.game
    body = game.snake.body
    food = game.food
    mode = number_of(game.rules)
    links = bytearray((body.length + 2) // 4)
    for segment in range(body.length - 1):
        links[segment >> 2] |= body.link(segment) << (segment & 3) * 2
    version, ending = _version_and_ending(attempt)
    turns, foods, bonus = _between_steps(game)
    return (
        struct.pack(
            SETUP,
            version,
            mode,
            game.width,
            game.height,
            game.maze,
            attempt.speed,
        )
        + struct.pack(STATE, attempt.seconds, attempt.millis, game.score, *food.dice.state)
        + struct.pack(SNAKE, body.tail, body.length, *turns)
        + struct.pack(FOOD, food.eaten, *bonus)
        + struct.pack(f"<{len(food.cells)}h", *foods)
        + bytes(links)
        + ending
    )


def _version_and_ending(attempt: Attempt) -> tuple[int, bytes]:
    game = attempt.game
    if not game.level:
        return PLAIN, b""
    # Only a quest has lives. `isinstance` would load the quest's code for every level.
    quest: Quest | None = attempt if attempt.lives else None  # type: ignore[assignment]
    ending = struct.pack(QUEST, quest.stage if quest else 0, attempt.lives or 1, attempt.pace)
    if not (game.snake.growing or game.field.dead_ends or (quest and not quest.is_old)):
        return WITH_LEVEL, ending + game.level.pack()
    ending += struct.pack(GROWTH, game.snake.growing, bool(game.field.dead_ends))
    if quest:
        ending += struct.pack(SCORING, quest.is_old, quest.peak)
    return WITH_GROWTH, ending + game.level.pack()


def _between_steps(game: Game) -> tuple[tuple[int, ...], list[int], tuple[int, int]]:
    """The turns, the food and the bonus.

    Ctrl-C or a reload can stop a step half way, and the game is then saved as it stands. This
    gives the values that a whole step would have left, so that the save can be read back.
    """
    snake = game.snake
    food = game.food
    turns = (snake.heading, snake.first_turn, snake.second_turn)
    moved = snake.body.link(game.length - 2)
    if moved != snake.heading:  # it had turned, and had yet to move
        turns = (moved, snake.heading, snake.first_turn)
    foods = [NOWHERE if cell == snake.body.head else cell for cell in food.cells]
    has_bonus = food.bonus_left and food.bonus not in (NOWHERE, snake.body.head)
    return turns, foods, (food.bonus, food.bonus_left) if has_bonus else (NOWHERE, 0)
