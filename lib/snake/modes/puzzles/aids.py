"""What helps a player to read a puzzle: numbers beside the field, and signs in its place."""

from snake import palette
from snake.core.field import ARROWS, VECTORS, Field, opposite
from snake.core.puzzle import Puzzle
from snake.draw import Layout, text
from snake.draw.field_view import FieldView
from snake.draw.growth import Growth
from snake.draw.text import Counter
from snake.hal import Display

_GLYPHS = [text.render(character) for character in "0123456789+"]
_NUMBER_WIDTH = 11  # of "+12" or "/12"

_FIELD = 0
_WALLS = 1
_WALLS_AND_FOOD = 2
_SNAKE = 3
_GROWTH = 4
_UNDO = 5

_LAYER_MS = 1200
_SIGN_MS = 600
# How long the field shows before each sign.
_GROWTH_AFTER_MS = 700
_UNDO_AFTER_MS = 1600
_SNAKE_AFTER_MS = 5400


class Numbers:
    """The moves and the par. While the snake grows, the cells to come take the par's place."""

    def __init__(self, display: Display, puzzle: Puzzle, x: int, y: int, par_y: int) -> None:
        self._display, self._puzzle, self._y = display, puzzle, par_y
        room = display.width - x - (_NUMBER_WIDTH + 1 if y == par_y else 0)
        self._moves = Counter(display, x, min((room + 1) // 4, 3), palette.WHITE, y=y)
        par = puzzle.level.par
        words = f"PAR {par}" if display.width - x >= 48 else f"/{par}" if par < 100 else ""
        self._par = text.render(words if par else "")
        self._growing = -1

    def update(self) -> None:
        display, growing = self._display, self._puzzle.game.snake.growing
        self._moves.show(self._puzzle.moves)
        if growing == self._growing:
            return
        self._growing = growing
        width = max(len(self._par), _NUMBER_WIDTH)
        display.fill(display.width - width, self._y, width, text.HEIGHT, palette.OFF)
        if growing:
            _draw_growth(display, growing, display.width, self._y)
        else:
            text.draw(display, self._par, display.width - len(self._par), self._y, palette.GOLD)


def numbers_for(display: Display, layout: Layout, puzzle: Puzzle) -> Numbers | None:
    """On the score line, or else beside the field, which moves to the left for them."""
    if layout.hud:
        return Numbers(display, puzzle, 0, 0, 0)
    x = layout.width + 3
    is_stacked = display.height >= 2 * text.ROW
    if display.width - x < _NUMBER_WIDTH + (0 if is_stacked else 10):
        return None
    layout.left = 1
    y = (display.height - text.HEIGHT - text.ROW * is_stacked) // 2
    return Numbers(display, puzzle, x, y, y + text.ROW * is_stacked)


class Signs:
    """A puzzle has no clock, so time can show what a small display cannot show all at once.

    In one colour, the walls come first, then the food, and then the snake, which later shows
    by itself now and then. With no room for numbers, the growth to come shows after each move.
    A snake that is stuck takes turns with the button that undoes.
    """

    def __init__(
        self, view: FieldView, puzzle: Puzzle, has_numbers: bool, has_two_buttons: bool
    ) -> None:
        self._view, self._puzzle, self._has_numbers = view, puzzle, has_numbers
        layout, display = view.layout, view.display
        self._top = text.ROW if layout.hud else 0
        self._width = layout.width + 2 if has_numbers and not layout.hud else display.width
        scale = max(min(layout.width, layout.height) // 7, 1)
        arrows = "<<<<" if has_two_buttons else ARROWS
        self._arrows = [text.Line(arrow, palette.ACCENT, scale) for arrow in arrows]
        self._growth = Growth(view)
        self._is_stuck = puzzle.is_stuck()
        self._idle_ms = -2 * _LAYER_MS if display.mono else 0
        self._sign = _UNDO  # so that the first `tick` draws
        view.hide_edge_sign()  # which would look like part of the puzzle

    def note_press(self) -> None:
        self._idle_ms = 0
        self._show(_FIELD)

    def note_change(self) -> None:
        self._is_stuck = self._puzzle.is_stuck()

    def tick(self, ms: int) -> None:
        view = self._view
        self._idle_ms += ms
        self._show(self._due())
        if self._sign > _WALLS_AND_FOOD:
            return
        view.blink(ms)
        self._growth.update(ms)
        if self._sign != _FIELD:  # the portals must blink meanwhile, so the rest is covered up
            body = view.game.snake.body
            cell = body.tail
            for segment in range(body.length):
                view.paint(cell, palette.OFF)
                cell = body.field.neighbor(cell, body.link(min(segment, body.length - 2)))
            for cell in view.game.food.cells if self._sign == _WALLS else ():
                view.paint(cell, palette.OFF)

    def _due(self) -> int:
        idle_ms = self._idle_ms
        if idle_ms < 0:
            return _WALLS if idle_ms < -_LAYER_MS else _WALLS_AND_FOOD
        if self._is_stuck:
            return _UNDO if idle_ms % (_UNDO_AFTER_MS + _SIGN_MS) >= _UNDO_AFTER_MS else _FIELD
        idle_ms %= _SNAKE_AFTER_MS + _SIGN_MS
        if self._view.display.mono and idle_ms >= _SNAKE_AFTER_MS:
            return _SNAKE
        is_growing = self._view.game.snake.growing and not self._has_numbers
        return _GROWTH if is_growing and 0 <= idle_ms - _GROWTH_AFTER_MS < _SIGN_MS else _FIELD

    def _show(self, sign: int) -> None:
        if sign == self._sign:
            return
        self._sign = sign
        view, display = self._view, self._view.display
        height = display.height - self._top
        view.stop_blinking()
        display.fill(0, self._top, self._width, height, palette.OFF)
        if sign == _UNDO:
            arrow = self._arrows[opposite(view.game.heading)]
            arrow.draw(display, 0, self._top, self._width, height)
        elif sign == _GROWTH:
            right = (display.width + 8) // 2
            _draw_growth(display, view.game.snake.growing, right, (height - text.HEIGHT) // 2)
        elif sign == _SNAKE:
            view.snakes[0].draw()
        else:
            view.draw()
            if display.mono and not view.sprites:
                _thin_the_walls(view)


def _thin_the_walls(view: FieldView) -> None:
    """Darken each LED of a wall, or of the border, whose cell has no floor beside it."""
    layout, field, display = view.layout, view.game.field, view.display
    for y in range(max(layout.top - 1, 0), min(layout.top + layout.height + 1, display.height)):
        for x in range(max(layout.left - 1, 0), min(layout.left + layout.width + 1, display.width)):
            column, row = (x - layout.left) // layout.cell, (y - layout.top) // layout.cell
            is_needed = _is_floor(field, column, row)
            for dx, dy in VECTORS:
                is_needed = is_needed or _is_floor(field, column + dx, row + dy)
            if not is_needed:
                display.pixel(x, y, palette.OFF)


def _is_floor(field: Field, x: int, y: int) -> bool:
    if field.wraps:
        x, y = x % field.width, y % field.height
    return 0 <= x < field.width and 0 <= y < field.height and not field.is_wall(y * field.width + x)


def _draw_growth(display: Display, cells: int, right: int, y: int) -> None:
    """Such as "+3", ending at this column, and without allocating."""
    cells = min(cells, 99)
    while cells:
        right -= 4
        text.draw(display, _GLYPHS[cells % 10], right + 1, y, palette.ACCENT)
        cells //= 10
    if right >= 3:
        text.draw(display, _GLYPHS[-1], right - 3, y, palette.ACCENT)
