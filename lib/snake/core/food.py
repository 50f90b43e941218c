"""The food on a field, and the bonus that comes and goes."""

from snake.core.dice import Dice
from snake.core.field import NOWHERE, Field
from snake.core.rules import Rules


class Food:
    """Food takes its cell in the field, so new food can only land on an empty one."""

    def __init__(self, rules: Rules, field: Field, dice: Dice, grow: int) -> None:
        self._rules = rules
        self._field = field
        self._grow = grow
        # Scratch space for `_out_of_dead_ends`, claimed now so that play allocates nothing.
        self._safe_floor = Field(field.width, field.height, False) if field.dead_ends else None
        self.dice = dice
        self.cells = [NOWHERE] * rules.foods
        self.is_placed = False  # by a puzzle, in which case no other food ever appears
        self.eaten = 0  # bonuses not counted
        self.bonus = NOWHERE
        self.bonus_left = 0  # steps
        self.bonus_life = field.width + field.height

    def place(self, cells: list[int]) -> None:
        """Set out a puzzle's food. Each keeps its slot in `cells`, which is NOWHERE once eaten."""
        self.is_placed = True
        self.cells = list(cells)
        for cell in cells:
            self._field.take(cell)

    def is_at(self, cell: int) -> bool:
        return cell != NOWHERE and (cell == self.bonus or cell in self.cells)

    def bonus_value(self) -> int:
        """9 for a fresh bonus, down to 2 on its last step."""
        return 2 + 8 * (self.bonus_left - 1) // self.bonus_life

    def eat(self, cell: int) -> int:
        """Hand a food's cell over to the snake, replace the food, and return its value."""
        if cell == self.bonus:
            value = self.bonus_value()
            self.bonus = NOWHERE
            self.bonus_left = 0
            return value
        self.cells[self.cells.index(cell)] = NOWHERE
        self.eaten += 1
        self.refill()
        if self.bonus_left:
            self.age_bonus()
        every = self._rules.bonus_every
        if every and self.eaten % every == 0:
            self._offer_bonus()
        return self._rules.food_value

    def age_bonus(self) -> None:
        self.bonus_left -= 1
        if not self.bonus_left:
            self._field.release(self.bonus)
            self.bonus = NOWHERE
            self.refill()  # the bonus may have held the last free cell

    def refill(self) -> None:
        for slot in range(len(self.cells)):
            if self.cells[slot] == NOWHERE:
                self.cells[slot] = self._take_random_cell()

    def _offer_bonus(self) -> None:
        if self.bonus == NOWHERE:
            self.bonus = self._take_random_cell()
        if self.bonus != NOWHERE:
            self.bonus_left = self.bonus_life

    def _take_random_cell(self) -> int:
        # Pick a number, and count that far along the free cells. Guessing cells until one
        # is free would take longer and longer as the field filled up.
        field = self._field
        if self.is_placed or not field.free:
            return NOWHERE
        cell = field.nth_free(self.dice.below(field.free))
        if self._safe_floor:
            cell = self._out_of_dead_ends(cell, self._safe_floor)
        field.take(cell)
        return cell

    def _out_of_dead_ends(self, cell: int, safe: Field) -> int:
        """If eating there would be certain death, pick again, unless no other cell is free."""
        length = self._rules.length + (self.eaten + 1) * self._grow  # once it has been eaten
        deadly = b""
        for longest, cells in self._field.dead_ends:
            if length > longest:
                deadly = cells
        if not (deadly and deadly[cell >> 3] & 1 << (cell & 7)):
            return cell
        for at in range(len(deadly)):
            safe.taken[at] = deadly[at]
        safe.take_all(self._field.taken)
        return safe.nth_free(self.dice.below(safe.free)) if safe.free else cell
