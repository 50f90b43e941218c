"""A player that cannot lose classic or wrap.

It follows a cycle through every cell. While the body lies in cycle order, the
cells from the head round to the tail are all clear, so following the cycle is
always safe, and so is any shortcut that lands among them.
"""

from snake.core.field import NOWHERE
from snake.core.game import Game


class Cycle:
    """Gives each cell its slot on a closed tour, by arithmetic and with no table.

     0  1  2  3  4       The tour snakes down the rows and returns up the first
    23  8  7  6  5       column, which takes an even number of rows. If only the
    22  9 10 11 12       columns are even, the picture is transposed. If neither
    21 18 17 14 13       is, no tour exists: the last two rows are woven together,
    20 19 16 15 14       and two cells share a slot (14 here).
    """

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._transposed = height % 2 == 1 and width % 2 == 0
        self._columns = height if self._transposed else width
        self._rows = width if self._transposed else height
        self.slots = width * height // 2 * 2
        self.backward = False

    def slot(self, cell: int) -> int:
        x = cell % self._width
        y = cell // self._width
        slot = self._slot_at(y, x) if self._transposed else self._slot_at(x, y)
        return -slot if self.backward else slot

    def _slot_at(self, x: int, y: int) -> int:
        if x == 0:
            return -y % self.slots
        across = self._columns - 1
        last = self._rows - 1
        if last % 2 or y < last - 1:
            return y * across + (self._columns - x if y % 2 else x)
        woven = (last - 1) * across + 1 + 2 * (across - x)
        if x == across:
            return woven + (y == last)
        return woven - 1 + (y == last if x % 2 else y != last)


class Autopilot:
    """Attach it to a new game, and call `game.turn(pilot.choose())` before each step.

    It can lose in other modes or when attached in mid-game. In a maze it just
    heads for the food.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._cycle = cycle = Cycle(game.width, game.height)
        body = game.body
        tail = cycle.slot(body.tail)
        second = game.field.neighbor(body.tail, body.link(0))
        # Run the tour whichever way the body already lies.
        cycle.backward = self._ahead(tail, second) > self._ahead(tail, body.head)

    def choose(self) -> int:
        game = self._game
        here = self._cycle.slot(game.body.head)
        to_tail = self._ahead(here, game.body.tail)
        to_food = self._cycle.slots
        for cell in game.food.cells:
            if cell != NOWHERE:
                to_food = min(to_food, self._ahead(here, cell))
        reach = self._longest_shortcut(to_tail, to_food)

        best = game.heading
        best_rank = -1
        for direction in range(4):
            cell = game.field.neighbor(game.body.head, direction)
            is_food = game.food.is_at(cell)
            if not (is_food or game.field.is_free(cell) or self._is_safe_tail(cell)):
                continue
            ahead = self._ahead(here, cell)
            if game.rules.walls:  # they break the cycle
                rank = self._nearness(cell) * 2 + (direction == game.heading)
            elif ahead == to_tail and cell != game.body.tail:
                # The tail's twin in the shared slot: safe only as the winning bite.
                rank = 4 if game.length == self._cycle.slots else 0
            elif ahead == 1 or (ahead <= reach and (ahead < to_food or is_food)):
                rank = 2 * ahead + is_food
            else:
                rank = 0
            if rank > best_rank:
                best = direction
                best_rank = rank
        return best

    def _longest_shortcut(self, to_tail: int, to_food: int) -> int:
        # Food that lands on a skipped cell costs a whole lap, so shortcuts stop
        # paying once the snake fills half the field.
        if self._game.length * 2 > self._cycle.slots:
            return 1
        return min(to_food, to_tail - 2)

    def _ahead(self, slot: int, cell: int) -> int:
        """How far along the tour a cell is from a slot: 1 to a whole lap."""
        return (self._cycle.slot(cell) - slot - 1) % self._cycle.slots + 1

    def _nearness(self, cell: int) -> int:
        game = self._game
        food = game.food.cells[0]
        dx = abs(cell % game.width - food % game.width)
        dy = abs(cell // game.width - food // game.width)
        return game.field.cells - min(dx, game.width - dx) - min(dy, game.height - dy)

    def _is_safe_tail(self, cell: int) -> bool:
        return cell == self._game.body.tail and not self._game.rules.tail_kills
