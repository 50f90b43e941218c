"""With no room for a border, this shows what the edge does until the game starts.

An edge that kills flashes as a solid frame. Where it wraps, a dotted line goes out at one
side and comes in at the other. Only free cells are lit, so darkening them undoes it.
"""

from snake import palette
from snake.core.field import DOWN, LEFT, RIGHT, UP, opposite
from snake.draw import Canvas

_FRAME_MS = 450
_LINE_MS = 110  # at each place on its way
_LINE_DEPTH = 3  # cells from the edge at which it starts and ends
_DOT_EVERY = 3
# Each rest is twice the last, so that someone who is thinking is soon left in peace.
_FIRST_REST_MS = 350
_LONGEST_REST_MS = 5600
_MARKS_A_FRAME = 10  # keeps a frame short

_NOTHING: list[int] = []


class EdgeSign:
    """It plays a list of pictures. A picture is a list of marks, each `4 * cell + side`."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        game = canvas.game
        if game.field.wraps:
            self._color, self._picture_ms = palette.GREY, _LINE_MS
            heading = game.snake.heading
            self._pictures = self._crossing(heading) + self._crossing((heading + 1) % 4)
        else:
            self._color, self._picture_ms = palette.STONE, _FRAME_MS
            sides = (UP, RIGHT, DOWN, LEFT)
            self._pictures = [[mark for side in sides for mark in self._line(side, 0)]]
        self._pictures.append(_NOTHING)
        self._at = self._wait_ms = self._rest_ms = 0
        self._is_over = False
        self._shown = self._wanted = _NOTHING
        self._lit = 0  # how many of the shown picture's marks

    def draw(self) -> None:
        """From its start, onto a field that has just been drawn."""
        if not self._is_over:
            self._rest_ms = _FIRST_REST_MS
            self._shown, self._lit = _NOTHING, 0
            self._turn_to(0)
            self.finish_painting()

    def end(self) -> None:
        """It goes over the next few frames."""
        self._is_over = True
        self._wanted = _NOTHING

    def tick(self, ms: int) -> None:
        if not self._is_over:
            self._wait_ms -= ms
            if self._wait_ms <= 0:
                self._turn_to((self._at + 1) % len(self._pictures))
        for _ in range(_MARKS_A_FRAME):
            if not self._paint_one():
                return

    def rest(self) -> None:
        self.end()
        self.finish_painting()

    def finish_painting(self) -> None:
        while self._paint_one():
            pass

    def _turn_to(self, at: int) -> None:
        self._at = at
        self._wanted = self._pictures[at]
        self._wait_ms = self._picture_ms
        if self._wanted is _NOTHING:
            self._wait_ms = self._rest_ms
            self._rest_ms = min(2 * self._rest_ms, _LONGEST_REST_MS)

    def _paint_one(self) -> bool:
        """Darken the old picture, and then light the new one. False if that is done."""
        if self._shown is not self._wanted and self._lit:
            self._lit -= 1
            self._paint(self._shown[self._lit], palette.OFF)
        elif self._lit < len(self._wanted):
            self._shown = self._wanted
            self._paint(self._shown[self._lit], self._color)
            self._lit += 1
        else:
            return False
        return True

    def _paint(self, mark: int, color: int) -> None:
        """The row or column of LEDs along one side of a cell."""
        canvas = self._canvas
        cell, side = mark // 4, mark % 4
        if canvas.game.field.is_free(cell):
            size = canvas.layout.cell
            x = canvas.layout.x(cell) + (size - 1 if side == RIGHT else 0)
            y = canvas.layout.y(cell) + (size - 1 if side == DOWN else 0)
            is_flat = side == UP or side == DOWN
            canvas.display.fill(x, y, size if is_flat else 1, 1 if is_flat else size, color)

    def _crossing(self, side: int) -> list[list[int]]:
        leaving = [self._line(side, depth) for depth in range(_LINE_DEPTH - 1, -1, -1)]
        entering = [self._line(opposite(side), depth) for depth in range(_LINE_DEPTH)]
        return [[line[at] for at in range(1, len(line), _DOT_EVERY)] for line in leaving + entering]

    def _line(self, side: int, depth: int) -> range:
        """The marks along a side, `depth` cells in from it."""
        width, height = self._canvas.game.width, self._canvas.game.height
        if side == UP or side == DOWN:
            first, step, count = (depth if side == UP else height - 1 - depth) * width, 1, width
        else:
            first, step, count = depth if side == LEFT else width - 1 - depth, width, height
        return range(4 * first + side, 4 * (first + count * step), 4 * step)
