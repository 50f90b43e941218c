"""Draws one snake. A step touches only its two ends.

Between steps, its tongue shows a turn that is queued, and a swallowed food runs down its body.
"""

from snake import palette
from snake.core.field import DOWN, LEFT, NOWHERE, RIGHT, UP, opposite
from snake.core.snake import NO_TURN, Snake
from snake.draw import Canvas

# Where a cell is one LED, these run along the body in bands to show how it is coiled.
# Otherwise the first is its spine and the last its shadow.
TONES = (
    (palette.SHINE, palette.SKIN, palette.SKIN, palette.SHADE),
    (palette.RIVAL, palette.RIVAL, palette.RIVAL, palette.RIVAL_SHADE),
)
_SWALLOW_MS = 600  # from neck to tail
_FASTEST_MS = 24  # for one segment, so that a long snake's meal can still be followed


class SnakeView:
    """In plain squares. sprites.py has a subclass that draws pictures."""

    def __init__(self, canvas: Canvas, snake: Snake, tones: tuple[int, ...]) -> None:
        self._canvas = canvas
        self.snake = snake
        self.tones = tones
        self.color = palette.WHITE  # of the head
        self._turn = NO_TURN  # that the tongue points to
        self._tongue = self._lump = NOWHERE
        self._slot = 0  # the lump's place in the body's ring, which stays put as the snake moves
        self._wait_ms = 0
        self._score = snake.score
        self._note_ends()

    def draw(self) -> None:
        self._lump = NOWHERE
        body = self.snake.body
        cell = body.tail
        for segment in range(body.length - 1):
            self.paint_segment(cell, segment)
            cell = body.field.neighbor(cell, body.link(segment))
        self.paint_head()
        self._note_ends()

    def move_tail(self) -> None:
        self._paint_turn(NO_TURN)
        body = self.snake.body
        if body.tail != self._tail:
            self._canvas.paint(self._tail, palette.OFF)
            if self._canvas.layout.cell > 1:
                self._paint_tail()

    def move_head(self) -> None:
        """After every snake's `move_tail`, since a head may be where a tail was."""
        snake = self.snake
        if self._canvas.layout.cell > 1:  # both joints are known, which saves looking them up
            self._paint_joints(self._head, opposite(self._heading), snake.heading)
        else:
            self.paint_segment(self._head, snake.body.length - 2)
        self.paint_head()
        self._note_ends()

    def step_back(self) -> None:
        """After a step has been undone."""
        body = self.snake.body
        self._canvas.paint(self._head, palette.OFF)
        self._paint_tail()
        self.paint_segment(body.field.neighbor(body.tail, body.link(0)), 1)
        self.paint_head()
        self._note_ends()

    def tick(self, ms: int) -> None:
        snake = self.snake
        if snake.score > self._score:
            self._swallow(snake.body.head, snake.body.length - 1)
        elif self._lump != NOWHERE:
            self._wait_ms -= ms
            if self._wait_ms <= 0:
                self._swallow(self._lump, snake.body.segment_at(self._slot))
        self._score = snake.score
        self._paint_turn(snake.first_turn)

    def rest(self) -> None:
        self._paint_turn(NO_TURN)
        self._swallow(NOWHERE, 0)

    def tint(self, tones: tuple[int, ...]) -> None:
        """For the segments that are painted from now on."""
        self.tones = tones

    def paint_segment(self, cell: int, segment: int) -> None:
        """The tail is segment 0."""
        body = self.snake.body
        if self._canvas.layout.cell > 1:
            ahead = body.link(segment)
            self._paint_joints(cell, opposite(body.link(segment - 1)) if segment else ahead, ahead)
        else:
            band = 1 if self._canvas.display.mono else body.slot_of(segment + 1) % len(self.tones)
            self._canvas.paint(cell, self.tones[band])

    def paint_head(self) -> None:
        self._canvas.paint(self.snake.body.head, self.color)

    def _swallow(self, cell: int, segment: int) -> None:
        """Move the lump to the segment behind this one. Behind the tail, it is gone."""
        body = self.snake.body
        old = body.segment_at(self._slot)
        if self._lump != NOWHERE and old < body.length - 1:  # or else the tail has passed it
            self.paint_segment(self._lump, old)
        self._lump = NOWHERE
        if 0 < segment < body.length:
            self._lump = body.field.neighbor(cell, opposite(body.link(segment - 1)))
            self._slot = body.slot_of(segment - 1)
            self._wait_ms = max(_SWALLOW_MS // body.length, _FASTEST_MS)
            self.paint_lump(self._lump)

    def _paint_turn(self, turn: int) -> None:
        """The tongue goes only on a free cell, so darkening that cell undoes it."""
        if turn != self._turn:
            body = self.snake.body
            if body.field.is_free(self._tongue):
                self._canvas.paint(self._tongue, palette.OFF)
            self._turn = turn
            self._tongue = NOWHERE if turn == NO_TURN else body.field.neighbor(body.head, turn)
            if body.field.is_free(self._tongue):
                self._paint_tongue(self._tongue, turn)

    def _paint_tail(self) -> None:
        self.paint_segment(self.snake.body.tail, 0)

    def paint_lump(self, cell: int) -> None:
        self._canvas.paint(cell, palette.ACCENT)

    def _paint_tongue(self, cell: int, direction: int) -> None:
        """One LED, beside the head. A whole cell of red would look like something to avoid."""
        layout = self._canvas.layout
        x = layout.x(cell) + (layout.cell - 1 if direction == LEFT else 0)
        y = layout.y(cell) + (layout.cell - 1 if direction == UP else 0)
        self._canvas.display.pixel(x, y, palette.RED if layout.cell > 1 else palette.GREY)

    def _note_ends(self) -> None:
        self._head = self.snake.body.head
        self._tail = self.snake.body.tail
        self._heading = self.snake.heading

    def _paint_joints(self, cell: int, behind: int, ahead: int) -> None:
        """A dark square with a bright spine that joins its two neighbours. A tail has only one.

        The spine hugs the top left, so each cell draws only its right and lower joints.
        """
        layout = self._canvas.layout
        display = self._canvas.display
        size = layout.cell
        x = layout.x(cell)
        y = layout.y(cell)
        core = size - 1
        spine = self.tones[0]
        display.fill(x, y, size, size, self.tones[-1])
        display.fill(x, y, size if behind == RIGHT or ahead == RIGHT else core, core, spine)
        if behind == DOWN or ahead == DOWN:
            display.fill(x, y + core, core, 1, spine)
