"""A mode is a record of rules. The game reads them and never asks which mode it is."""

from snake.core.field import RIGHT, UP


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
        if not 1 <= foods <= 8:
            raise ValueError(f"foods must be 1 to 8, not {foods}")
        if not 3 <= length <= 5:
            raise ValueError(f"length must be 3 to 5 to fit every field, not {length}")
        if heading not in range(4) or (walls and not (wraps and heading % 2)):
            raise ValueError("heading must be a direction; walls need wraps and LEFT or RIGHT")
        if first_food and max(abs(first_food[0]), abs(first_food[1])) > 2:
            raise ValueError("first_food must be within 2 of the centre to fit every field")
        self.name = name
        self.size = size
        self.length = length
        self.heading = heading
        self.wraps = wraps
        self.tail_kills = tail_kills
        self.walls = walls
        self.foods = foods
        self.food_value = food_value
        self.first_food = first_food
        self.bonus_every = bonus_every
        self.interval_ms = interval_ms
        self.speedup_ms = speedup_ms
        self.press_moves = press_moves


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

# Saves name a mode by its place here, so new ones go at the end.
MODES = (CLASSIC, RUSH, WRAP, MAZE)


def mode_named(name: str) -> Rules:
    for rules in MODES:
        if rules.name == name:
            return rules
    raise ValueError("use " + ", ".join(rules.name for rules in MODES))
