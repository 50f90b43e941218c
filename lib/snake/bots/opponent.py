"""What the rival has noticed about the other snake, and its guess at that snake's next move.

It goes only by what a person could see. It never looks at queued turns.
"""

from snake.bots.bot import distance
from snake.core.field import NOWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.bots.timetable import Timetable
    from snake.core.duel import Duel

_STALLING = 4  # detours without a meal show that it is not trying to eat


class Opponent:
    def __init__(self, duel: "Duel", player: int, timetable: "Timetable") -> None:
        self._duel = duel
        self._timetable = timetable
        self.snake = duel.snakes[player]
        self._heading = self.snake.heading
        self._food = NOWHERE
        self.to_food = 0  # its distance from the food
        self._nearest = 0  # to the food, that its next move can bring it
        self.detours = 0  # since it last ate: steps away from the food, when it had a choice
        self.next_cells = [NOWHERE] * 4  # by direction, where it may go; NOWHERE where it won't
        self.likeliest_cell = NOWHERE

    def is_stalling(self) -> bool:
        """Once the tails have stopped, nobody can stall."""
        return self.detours >= _STALLING and self._duel.tail_steps > 0

    def watch(self) -> None:
        """Call this once after each step."""
        duel = self._duel
        head = self.snake.body.head
        food = duel.food.cells[0]
        to_food = distance(head, food, duel.width)
        if head == self._food:
            self.detours = 0
        elif food == self._food and to_food > self._nearest:
            self.detours = min(self.detours + 1, duel.field.cells)
        self._food = food
        self.to_food = to_food

    def guess(self, expects_a_race: bool) -> None:
        """It may take any open cell. But one that has made no detour can be expected to race."""
        cells = self.next_cells
        duel = self._duel
        self._nearest = self.to_food + 1
        for direction in range(4):
            cell = duel.field.neighbor(self.snake.body.head, direction)
            if cell == NOWHERE or self._timetable.wait(cell) > min(duel.tail_steps, 1):
                cell = NOWHERE
            else:
                self._nearest = min(self._nearest, distance(cell, self._food, duel.width))
            cells[direction] = cell
        if expects_a_race and not self.detours:
            for direction in range(4):
                if distance(cells[direction], self._food, duel.width) > self._nearest:
                    cells[direction] = NOWHERE

        # Most likely it does what it did last time: it goes straight on, or turns the same way.
        last_turn = self.snake.heading - self._heading
        self._heading = self.snake.heading
        self.likeliest_cell = cells[(self._heading + last_turn) % 4]
