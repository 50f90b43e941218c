"""Reads the quest's levels, which are in stages/. Its rules are in `snake.core.quest`."""

from snake.core.game import Game
from snake.core.level import Level
from snake.core.quest import Quest
from snake.core.rules import QUEST
from snake.levels import files

SIDE = 8  # of every stage's drawing


def begin(stage: int, size: tuple[int, int], seed: int, speed: int) -> Quest:
    return Quest(Game(QUEST, size[0], size[1], seed, _level(stage)), speed, stage)


def advance(quest: Quest) -> None:
    """Start the next game of a quest whose last one has ended."""
    quest.go_on(_level(quest.next_stage()))


def _level(stage: int) -> Level:
    return files.read(__file__[: __file__.rfind("quest")] + f"stages/{stage:02d}.txt")
