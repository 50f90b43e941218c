"""A game in progress as bytes: the paused game, and the start of a replay. `restore` reads them."""

import struct

from snake.core.attempt import Attempt
from snake.core.field import NOWHERE
from snake.core.game import Game
from snake.core.rules import number_of

PLAIN = 1  # the version for a game with no level
WITH_LEVEL = 2  # the newest, which screens/title.py also knows, to spare loading this

SETUP = "<6B"  # version, mode, width, height, maze, speed level
STATE = "<IHI3H"  # seconds, milliseconds, score, dice
SNAKE = "<HHB2b"  # tail, length, heading, queued turns
FOOD = "<HhH"  # foods eaten, bonus cell, its steps left; then a cell for each food


def pack(attempt: Attempt) -> bytes:
    game = attempt.game
    body = game.snake.body
    food = game.food
    mode = number_of(game.rules)
    links = bytearray((body.length + 2) // 4)
    for segment in range(body.length - 1):
        links[segment >> 2] |= body.link(segment) << (segment & 3) * 2
    quest = (getattr(attempt, "stage", 0), attempt.lives or 1, attempt.pace)
    turns, foods, bonus = _between_steps(game)
    return (
        struct.pack(
            SETUP,
            WITH_LEVEL if game.level else PLAIN,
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
        + (bytes(quest) + game.level.pack() if game.level else b"")
    )


def _between_steps(game: Game) -> tuple[tuple[int, ...], list[int], tuple[int, int]]:
    """The turns, food and bonus, put right if Ctrl-C or a reload has stopped a step half way."""
    snake = game.snake
    food = game.food
    turns = (snake.heading, snake.first_turn, snake.second_turn)
    moved = snake.body.link(game.length - 2)
    if moved != snake.heading:  # it had turned, and had yet to move
        turns = (moved, snake.heading, snake.first_turn)
    foods = [NOWHERE if cell == snake.body.head else cell for cell in food.cells]
    has_bonus = food.bonus_left and food.bonus not in (NOWHERE, snake.body.head)
    return turns, foods, (food.bonus, food.bonus_left) if has_bonus else (NOWHERE, 0)
