"""A mode is a record of rules. The game reads them and never asks which mode it is."""

from snake.core import check_flag, check_number, check_pair, check_whole
from snake.core.field import DOWN, LEFT, MAX_SIDE, MIN_SIDE, RIGHT, UP

MAZE_NAMES = ("corners", "rails", "gates", "blocks", "hourglass")  # the layouts in maze.py
MAZES = len(MAZE_NAMES)

# How food is placed on a level. A saved game keeps its way, so a new way goes at the end.
ANYWHERE = 0
OUT_OF_DEAD_ENDS = 1  # alleys, and on a small field rooms with one door too
OUT_OF_ALL_ROOMS = 2  # on any field
PLACINGS = 3

_LARGEST = 0x3FFFFFFF  # int that a board can hold without allocating
_RICHEST_FOOD = 30_000  # the score for filling the largest field must still be one that is saved
_LONGEST_NAME = 60  # it is part of a key in the saves


class Rules:
    """docs/architecture.md describes each argument."""

    def __init__(
        self,
        name: str,
        *,
        size: tuple[int, int] = (30, 30),
        length: int = 3,
        heading: int = RIGHT,
        wraps: bool = False,
        tail_kills: bool = False,
        walls: bool = False,
        foods: int = 1,
        food_value: int = 1,
        first_food: tuple[int, int] | None = None,
        bonus_every: int = 0,
        interval_ms: int = 200,
        speedup_ms: int = 0,
        press_moves: bool = False,
    ) -> None:
        self.name = name = str(name)
        if not 0 < len(name) <= _LONGEST_NAME or "\n" in name:
            raise ValueError("name must be one short line")
        self.size = size and check_pair("size", size, MIN_SIDE, MAX_SIDE)
        self.wraps = check_flag("wraps", wraps)
        self.tail_kills = check_flag("tail_kills", tail_kills)
        self.walls = check_flag("walls", walls)
        self.press_moves = check_flag("press_moves", press_moves)
        self.food_value = check_whole("food_value", food_value, 0, _RICHEST_FOOD)
        self.bonus_every = check_whole("bonus_every", bonus_every or 0, -_LARGEST, _LARGEST)
        # These limits make a start that fits every field.
        self.length = check_whole("length", length, 3, 5)
        self.heading = check_whole("heading", heading, UP, LEFT)
        self.foods = check_whole("foods", foods, 1, 8)
        self.first_food = first_food and check_pair("first_food", first_food, -2, 2)
        x, y = (heading == RIGHT) - (heading == LEFT), (heading == DOWN) - (heading == UP)
        for at in range(-2, self.length - 2):
            if self.first_food == (at * x, at * y):
                raise ValueError("first_food is on the snake")
        if walls and (y or not wraps):
            raise ValueError("walls need wraps, and a heading of LEFT or RIGHT")
        check_number("speedup_ms", speedup_ms)
        check_number("interval_ms", interval_ms)
        if interval_ms < 0:
            raise ValueError("interval_ms cannot be negative")
        self.interval_ms = interval_ms
        self.speedup_ms = speedup_ms


CLASSIC = Rules("classic", heading=UP, first_food=(1, 1))
RUSH = Rules(
    "rush",
    size=(29, 29),
    length=5,
    tail_kills=True,
    interval_ms=500,
    speedup_ms=460,
    press_moves=True,
)
WRAP = Rules("wrap", size=(48, 72), wraps=True, foods=3, interval_ms=150)
MAZE = Rules("maze", wraps=True, walls=True, bonus_every=5, interval_ms=180)
QUEST = Rules("quest", interval_ms=220)
DUEL = Rules("duel", size=(31, 12), interval_ms=180)
LEVEL = Rules("levels")  # for a level from a file
PUZZLE = Rules("puzzles")

# The arcade modes, which need nothing but their rules. Saves know one by its place here, so new
# ones go at the end.
MODES = (CLASSIC, RUSH, WRAP, MAZE)
