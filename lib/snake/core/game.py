"""One game of Snake. Turning and stepping allocate nothing."""

from snake import loader
from snake.core import check_instance, check_number, check_whole
from snake.core.body import Body
from snake.core.dice import Dice
from snake.core.field import MAX_SIDE, MIN_SIDE, NOWHERE, Field, opposite
from snake.core.food import Food
from snake.core.rules import MAZES, PLACINGS, Rules
from snake.core.snake import NO_TURN, Snake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level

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
PORTAL = 5

MAX_SCORE = 0x1FFFFFFF  # that a saved game can have


class Game:
    """The engine. It has a list of snakes; `snake` is the first, and in solo play the only one."""

    def __init__(
        self,
        rules: Rules,
        width: int,
        height: int,
        seed: int = 0,
        level: "Level | None" = None,
        *,
        placing: int = PLACINGS - 1,
    ) -> None:
        """`placing` is for saves and replays, whose food must go on landing where it did."""
        check_instance("rules", rules, Rules)
        if level is not None and not (hasattr(level, "foods") and getattr(level, "width", None)):
            raise TypeError("level must be made by Level.parse")
        seed = check_number("seed", seed)
        least = 1 if level and level.is_puzzle else MIN_SIDE
        width = check_whole("width", width, least, MAX_SIDE)
        height = check_whole("height", height, least, MAX_SIDE)
        if level:
            width, height = level.size_within(width, height)
        self.rules = rules
        self.width = width
        self.height = height
        self.level = level
        self.placing = check_whole("placing", placing, 0, PLACINGS - 1)
        self.maze = seed % MAZES  # the walls, if the rules ask for some and no level does
        self.grow = level.grow if level else 1  # the cells that a food adds, one on each step
        self.ended = 0  # DIED or WON, once it has
        self.field = field = Field(width, height, rules.wraps)
        if level:
            with loader.Loan():
                from snake.core.level.build import build, set_out

                head = build(level, field, placing)
        elif rules.walls:
            from snake.core import maze

            maze.build(self.maze, field)
        self._winning_length = field.free
        self.clear_field(Dice(seed))
        if level:
            set_out(self, level, head)
        else:
            self._set_out()
        self.food.refill()

    @property
    def head(self) -> tuple[int, int]:
        return self.snake.head

    @property
    def length(self) -> int:
        return self.snake.body.length

    @property
    def heading(self) -> int:
        return self.snake.heading

    @property
    def score(self) -> int:
        return self.snake.score

    @score.setter
    def score(self, score: int) -> None:
        self.snake.score = check_whole("score", score, 0, MAX_SCORE)

    @property
    def interval_ms(self) -> int:
        """How long a step should take at the present score. Speeding up stops at 1 ms."""
        cells = self.field.cells
        start = self.rules.interval_ms
        return max(start - min(self.score, cells) * self.rules.speedup_ms // cells, min(start, 1))

    def cell(self, x: int, y: int) -> int:
        """EMPTY, HEAD, BODY, FOOD, WALL or PORTAL."""
        field = self.field
        x = check_whole("x", x, 0, self.width - 1)
        cell = check_whole("y", y, 0, self.height - 1) * self.width + x
        if field.is_free(cell):
            return EMPTY
        if field.is_barred(cell):
            return WALL if field.is_wall(cell) else PORTAL if cell in field.portals else EMPTY
        for snake in self.snakes:
            if cell == snake.body.head:
                return HEAD
        return FOOD if self.food.is_at(cell) else BODY

    def body_cells(self) -> list[tuple[int, int]]:
        return self.snake.body_cells()

    def food_cells(self) -> list[tuple[int, int]]:
        """The bonus, if there is one, comes last."""
        cells = self.food.cells + [self.food.bonus]
        return [self.field.place(cell) for cell in cells if cell != NOWHERE]

    def copy(self) -> "Game":
        """An independent game with the same future."""
        from snake.core.clone import clone

        twin: Game = clone(self, {id(self.rules): self.rules, id(self.level): self.level})
        return twin

    def turn(self, direction: int) -> bool:
        """Queue a turn. Returns False if it is ignored, as every turn is after the end."""
        return self.snake.turn(direction) and not self.ended

    def step(self) -> int:
        """Move one cell. A fatal step changes only the heading."""
        if self.ended:
            return self.ended
        snake = self.snake
        if snake.first_turn != NO_TURN:
            snake.take_turn()
        if snake.growing or not snake.body.slide(snake.heading):
            return self._grow_into(self.field.neighbor(snake.body.head, snake.heading))
        if self.food.bonus_left:
            self.food.age_bonus()
        return MOVED

    def fallen(self) -> list[Snake]:
        return self.snakes if self.ended == DIED else []

    def next_step_kills(self) -> bool:
        snake = self.snake
        return not self.is_safe(snake.heading if snake.first_turn == NO_TURN else snake.first_turn)

    def is_safe(self, direction: int) -> bool:
        """Whether the snake would live through one step that way."""
        snake = self.snake
        ahead = self.field.neighbor(snake.body.head, direction)
        if ahead == snake.body.tail:
            return not (snake.growing or self.rules.tail_kills)
        return self.field.is_free(ahead) or self.food.is_at(ahead)

    def clear_field(self, dice: Dice) -> None:
        """Take off everything but the level."""
        field = self.field
        field.taken[:] = field.barred or bytes(len(field.taken))
        field.free = self._winning_length
        self.food = Food(self.rules, field, dice, self.grow)
        self.snakes: list[Snake] = []

    def lay_snake(self, tail: int, links: list[int] | bytes) -> None:
        """Add a snake to the field. ValueError if it does not fit there."""
        self.snakes.append(Snake(Body(self.field, tail, links, self.rules.tail_kills)))
        self.snake = self.snakes[0]

    def _set_out(self) -> None:
        """Lay the snake, and any food that has a place of its own."""
        rules = self.rules
        field = self.field
        center = (self.height - 1) // 2 * self.width + (self.width - 1) // 2
        tail = center
        for _ in range(2):
            tail = field.neighbor(tail, opposite(rules.heading))
        self.lay_snake(tail, [rules.heading] * (rules.length - 1))
        if rules.first_food:
            cell = center + rules.first_food[0] + rules.first_food[1] * self.width
            if field.is_free(cell):  # some mazes have a wall there
                self.food.cells[0] = cell
                field.take(cell)

    def _grow_into(self, target: int) -> int:
        """A step on which the tail stays where it is: the snake eats, goes on growing, or dies."""
        if self.food.is_at(target):
            return self._eat(target)
        if not self.field.is_free(target):
            self.ended = DIED
            return DIED
        snake = self.snake
        self.field.take(target)
        snake.body.grow(target, snake.heading)
        snake.growing -= 1
        if self.food.bonus_left:
            self.food.age_bonus()
        return MOVED

    def _eat(self, target: int) -> int:
        snake = self.snake
        snake.body.grow(target, snake.heading)
        snake.growing += self.grow - 1
        snake.score += self.food.eat(target)
        is_cleared = self.level and 0 < self.level.goal <= self.food.eaten
        if snake.body.length < self._winning_length and not is_cleared:
            return ATE
        self.ended = WON
        return WON
