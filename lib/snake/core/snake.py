"""One snake: its body, where it is heading, the turns that it has queued, and its score."""

from snake.core.body import Body
from snake.core.field import DOWN, LEFT, RIGHT, UP, opposite

NO_TURN = -1

_DIRECTIONS = (UP, RIGHT, DOWN, LEFT)


class Snake:
    def __init__(self, body: Body) -> None:
        self.body = body
        self.heading = body.link(body.length - 2)
        self.first_turn = NO_TURN
        self.second_turn = NO_TURN
        self.score = 0
        self.growing = 0  # the cells that it has yet to grow, from what it has eaten

    @property
    def head(self) -> tuple[int, int]:
        return self.body.field.place(self.body.head)

    def body_cells(self) -> list[tuple[int, int]]:
        """(x, y) for each segment, head first."""
        body = self.body
        cells = [body.tail]
        for segment in range(body.length - 1):
            cells.append(body.field.neighbor(cells[-1], body.link(segment)))
        return [body.field.place(cell) for cell in reversed(cells)]

    def turn(self, direction: int) -> bool:
        """Queue a turn. Returns False if it is ignored: a reversal, or a third turn.

        Straight ahead is accepted, and takes no place in the queue.
        """
        if direction not in _DIRECTIONS:
            raise ValueError(f"direction must be UP, RIGHT, DOWN or LEFT, not {repr(direction)}")
        direction = int(direction)
        before = self.last_heading()
        if self.second_turn != NO_TURN or direction == opposite(before):
            return False
        if direction == before:
            return True
        if self.first_turn == NO_TURN:
            self.first_turn = direction
        else:
            self.second_turn = direction
        return True

    def last_heading(self) -> int:
        """Where it will be heading once it has taken its queued turns."""
        if self.second_turn != NO_TURN:
            return self.second_turn
        return self.heading if self.first_turn == NO_TURN else self.first_turn

    def forget_turns(self) -> None:
        self.first_turn = self.second_turn = NO_TURN

    def take_turn(self) -> None:
        """Head where the oldest queued turn says. There must be one."""
        self.heading = self.first_turn
        self.first_turn = self.second_turn
        self.second_turn = NO_TURN
