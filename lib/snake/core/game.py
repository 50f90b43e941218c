"""One game of Snake. After the constructor, nothing here allocates."""

from snake.core import maze
from snake.core.body import Body
from snake.core.dice import Dice
from snake.core.field import LEFT, UP, Field, opposite
from snake.core.food import Food
from snake.core.rules import Rules

# What `step` returns.
MOVED = 0
ATE = 1
DIED = 2
WON = 3

# What `cell` returns.
EMPTY = 0
HEAD = 1
BODY = 2
FOOD = 3
WALL = 4

NO_TURN = -1


class Game:
    def __init__(self, rules: Rules, width: int, height: int, seed: int = 0) -> None:
        self.rules = rules
        self.width = width
        self.height = height
        self.maze = seed % maze.LAYOUTS
        self.score = 0
        self.ended = 0  # DIED or WON, once it has
        self.heading = rules.heading
        self.first_turn = NO_TURN
        self.second_turn = NO_TURN
        self.clear_field(Dice(seed))

        center = (height - 1) // 2 * width + (width - 1) // 2
        tail = center
        for _ in range(2):
            tail = self.field.neighbor(tail, opposite(rules.heading))
        self.lay_body(tail, [rules.heading] * (rules.length - 1))
        if rules.first_food:
            self.food.cells[0] = center + rules.first_food[0] + rules.first_food[1] * width
            self.field.take(self.food.cells[0])
        self.food.refill()

    @property
    def length(self) -> int:
        return self.body.length

    @property
    def interval_ms(self) -> int:
        """How long a step should take at the present score."""
        cells = self.field.cells
        return self.rules.interval_ms - min(self.score, cells) * self.rules.speedup_ms // cells

    def cell(self, x: int, y: int) -> int:
        """EMPTY, HEAD, BODY, FOOD or WALL."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"({x}, {y}) is outside the {self.width}x{self.height} field")
        cell = y * self.width + x
        if self.field.is_free(cell):
            return EMPTY
        if cell == self.body.head:
            return HEAD
        if self.food.is_at(cell):
            return FOOD
        return WALL if self._is_wall(x, y) else BODY

    def turn(self, direction: int) -> bool:
        """Queue a turn. Returns False if it is ignored: a reversal, or a third turn.

        Straight ahead is accepted, and takes no place in the queue.
        """
        if not UP <= direction <= LEFT:
            raise ValueError(f"a direction is UP, RIGHT, DOWN or LEFT, not {direction}")
        before = self.heading if self.first_turn == NO_TURN else self.first_turn
        if self.ended or self.second_turn != NO_TURN or direction == opposite(before):
            return False
        if direction == before:
            return True
        if self.first_turn == NO_TURN:
            self.first_turn = direction
        else:
            self.second_turn = direction
        return True

    def step(self) -> int:
        """Move one cell. A fatal step changes only the heading."""
        if self.ended:
            return self.ended
        if self.first_turn >= 0:
            self.heading = self.first_turn
            self.first_turn = self.second_turn
            self.second_turn = NO_TURN
        if not self.body.slide(self.heading):
            return self._run_into(self.field.neighbor(self.body.head, self.heading))
        if self.food.bonus_left:
            self.food.age_bonus()
        return MOVED

    def clear_field(self, dice: Dice) -> None:
        """Start from a field with only its walls."""
        self.field = Field(self.width, self.height, self.rules.wraps)
        self.food = Food(self.rules, self.field, dice)
        if self.rules.walls:
            for cell in range(self.field.cells):
                if self._is_wall(cell % self.width, cell // self.width):
                    self.field.take(cell)
        self._winning_length = self.field.free

    def lay_body(self, tail: int, links: list[int] | bytes) -> None:
        """Put the snake on a cleared field. ValueError if it does not fit there."""
        self.field.take(tail)
        self.body = Body(self.field, tail, self.rules.tail_kills)
        for direction in links:
            head = self.field.neighbor(self.body.head, direction)
            self.field.take(head)
            self.body.grow(head, direction)

    def _run_into(self, target: int) -> int:
        if not self.food.is_at(target):
            self.ended = DIED
            return DIED
        self.body.grow(target, self.heading)
        self.score += self.food.eat(target)
        if self.body.length < self._winning_length:
            return ATE
        self.ended = WON
        return WON

    def _is_wall(self, x: int, y: int) -> bool:
        return self.rules.walls and maze.is_wall(self.maze, x, y, self.width, self.height)
