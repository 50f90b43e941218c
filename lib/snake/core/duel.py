"""One round between two snakes, which move at the same instant."""

from snake.core import check_whole
from snake.core.field import LEFT, NOWHERE, RIGHT
from snake.core.game import ATE, DIED, MOVED, WON, Game
from snake.core.rules import DUEL
from snake.core.snake import NO_TURN, Snake

_LARGEST_GOAL = 128 * 128  # the cells of the largest field
# The tails stop when nobody has eaten for this many times the field's width plus its height.
_PATIENCE = 3


class Duel(Game):
    """The last snake alive wins. With a `goal`, so does the first to eat that many foods.

    A round with a goal always ends. If nobody eats for a while, both tails stop until somebody
    does. The snakes then grow with every step, so they soon run out of room.
    """

    def __init__(self, width: int, height: int, seed: int = 0, goal: int | None = None) -> None:
        super().__init__(DUEL, width, height, seed)
        self.goal = 0 if goal is None else check_whole("goal", goal, 0, _LARGEST_GOAL)
        self._patience = _PATIENCE * (self.width + self.height)
        self.tail_steps = self._patience  # how many more the tails will take, if nobody eats
        self.winner: int | None = None  # None too for a draw
        self._targets = [NOWHERE, NOWHERE]

    def turn(self, player: int, direction: int) -> bool:  # type: ignore[override]  # whose turn
        snake = self.snakes[check_whole("player", player, 0, 1)]
        return snake.turn(direction) and not self.ended

    def step(self) -> int:
        """Both moves are judged before either is made. A fatal step moves neither snake."""
        if self.ended:
            return self.ended
        for player in range(2):
            snake = self.snakes[player]
            if snake.first_turn != NO_TURN:
                snake.take_turn()
            self._targets[player] = self.field.neighbor(snake.body.head, snake.heading)
        first_dies = self._dies(0)
        second_dies = self._dies(1)
        if not (first_dies or second_dies):
            return self._move_both()
        if first_dies != second_dies:
            self.winner = 1 if first_dies else 0
        self.ended = DIED
        return DIED

    def fallen(self) -> list[Snake]:
        """Nobody falls in a round that is won by eating."""
        losers = [self.snakes[player] for player in range(2) if player != self.winner]
        return losers if self.ended == DIED else []

    def _dies(self, player: int) -> bool:
        """Heads that swap places need no rule of their own: each has run into the other's neck."""
        target = self._targets[player]
        if target == self._targets[1 - player]:
            return True
        for owner in range(2):
            if target == self.snakes[owner].body.tail:
                return not self._tail_moves(owner)
        return not (self.field.is_free(target) or self._eats(player))

    def _eats(self, player: int) -> bool:
        return self.food.is_at(self._targets[player])

    def _tail_moves(self, player: int) -> bool:
        return self.tail_steps > 0 and not self._eats(player)

    def _move_both(self) -> int:
        """Tails first, since a head may follow one; new food last, once every cell is settled."""
        eater = None
        for player in range(2):
            if self._eats(player):
                eater = player
            if self._tail_moves(player):
                self.snakes[player].body.shrink()
        for player in range(2):
            snake = self.snakes[player]
            if player != eater:
                self.field.take(self._targets[player])
            snake.body.grow(self._targets[player], snake.heading)
        if eater is None:
            if self.goal and self.tail_steps:
                self.tail_steps -= 1
            return MOVED
        self.tail_steps = self._patience
        self.snakes[eater].score += self.food.eat(self._targets[eater])
        if not 0 < self.goal <= self.snakes[eater].score:
            return ATE
        self.winner = eater
        self.ended = WON
        return WON

    def _set_out(self) -> None:
        """Each is the other turned half round, and the first food lies half way between them."""
        field = self.field
        tail = self.height // 3 * self.width + self.width // 8
        self.lay_snake(tail, [RIGHT, RIGHT])
        self.lay_snake(field.cells - 1 - tail, [LEFT, LEFT])
        (left, top), (right, bottom) = (snake.head for snake in self.snakes)
        fair = [
            y * self.width + x
            for y in range(top, bottom + 1)
            for x in range(left, right + 1)
            if abs((x - left + y - top) - (right - x + bottom - y)) <= 1
            and field.is_free(y * self.width + x)
        ]
        self.food.cells[0] = fair[self.food.dice.below(len(fair))]
        field.take(self.food.cells[0])
