"""Pictures for cells of three LEDs or more. They are drawn as text in art/cells/."""

from snake import art, palette
from snake.core.field import RIGHT, UP
from snake.core.game import DIED
from snake.core.snake import Snake
from snake.draw import Canvas
from snake.draw.snake_view import TONES, SnakeView

_NO_SUCH_FILE = 2  # errno.ENOENT
_LARGEST = 8  # size that has a file of its own
_FRAMES = {"snake": 8, "rival": 8, "food": 1, "bonus": 2, "wall": 2, "portal": 2}
_COLORS = {mark: color for color, mark in enumerate(palette.MARKS)}

# A snake's frames.
_HEAD = 0
_GAPING = 1
_DAZED = 2
_STRAIGHT = 3
_BEND = 4
_TAIL = 5
_LUMP = 6
_TONGUE = 7


def load(canvas: Canvas) -> list[SnakeView] | None:
    """Give the canvas its pictures, and return the snakes' views.

    None if the file has a fault, so that the game can go on with plain squares.
    """
    sheet = f"cells/{min(canvas.layout.cell, _LARGEST)}"
    try:
        canvas.sprites = sprites = Sprites(canvas, sheet)
    except (OSError, ValueError) as error:
        cure = (
            "; run deploy again"
            if isinstance(error, OSError) and error.errno == _NO_SUCH_FILE
            else ""
        )
        print(f"snake: ignoring art/{sheet}.txt: {error}{cure}")
        return None
    return [
        SpriteSnakeView(canvas, snake, tones, sprites)
        for snake, tones in zip(canvas.game.snakes, TONES)
    ]


class Sprites:
    """Each picture is a list of frames, and a frame is a colour for each LED of a cell."""

    def __init__(self, canvas: Canvas, sheet: str) -> None:
        self._display = canvas.display
        self._layout = canvas.layout
        wanted = [name for name in _FRAMES if name != "rival" or len(canvas.game.snakes) > 1]
        self.pictures = {name: self._read(sheet, name) for name in wanted}

    def paint(self, cell: int, name: str, frame: int, direction: int = UP) -> None:
        layout = self._layout
        colors = self.pictures[name][frame]
        self._display.stamp(layout.x(cell), layout.y(cell), layout.cell, colors, direction)

    def _read(self, sheet: str, name: str) -> list[bytes]:
        size = self._layout.cell
        drawn = min(size, _LARGEST)
        rows, _ = art.read(art.FOLDER + sheet + ".txt", name, b"ew")
        if (len(rows), len(rows[0]), len(rows[0][0])) != (drawn, _FRAMES[name], drawn):
            raise ValueError(f"give {name} {_FRAMES[name]} frame(s) of {drawn} by {drawn} marks")
        eye, brick = (b".", b".") if self._display.mono else (b"@", b"#")
        frames = [b"".join(parts).replace(b"e", eye).replace(b"w", brick) for parts in zip(*rows)]
        frames = [bytes(map(_COLORS.__getitem__, frame)) for frame in frames]
        return frames if size == drawn else _stretched(frames, size)


def _stretched(frames: list[bytes], size: int) -> list[bytes]:
    """Repeat some rows and columns, the same ones on both sides of the middle."""
    half = [(2 * at + 1) * _LARGEST // (2 * size) for at in range((size + 1) // 2)]
    places = half + [_LARGEST - 1 - at for at in reversed(half[: size // 2])]
    sources = [y * _LARGEST + x for y in places for x in places]
    return [bytes(frame[at] for at in sources) for frame in frames]


class SpriteSnakeView(SnakeView):
    def __init__(
        self, canvas: Canvas, snake: Snake, tones: tuple[int, ...], sprites: Sprites
    ) -> None:
        super().__init__(canvas, snake, tones)
        self._sprites = sprites
        self._name = "rival" if tones is TONES[1] else "snake"
        self._owes_tail = False

    def tick(self, ms: int) -> None:
        if self._owes_tail:
            self._owes_tail = False
            SnakeView._paint_tail(self)
        SnakeView.tick(self, ms)

    def rest(self) -> None:
        SnakeView._paint_tail(self)
        SnakeView.rest(self)

    def paint_head(self) -> None:
        snake = self.snake
        game = self._canvas.game
        if game.ended == DIED and snake in game.fallen():
            frame = _DAZED
        elif game.food.is_at(game.field.neighbor(snake.body.head, snake.heading)):
            frame = _GAPING
        else:
            frame = _HEAD
        self._sprites.paint(snake.body.head, self._name, frame, snake.heading)

    def tint(self, tones: tuple[int, ...]) -> None:
        frames = self._sprites.pictures[self._name]
        colors = dict(zip(self.tones, tones))
        for frame in (_STRAIGHT, _BEND, _TAIL):
            frames[frame] = bytes(colors.get(color, color) for color in frames[frame])
        self.tones = tones

    def _paint_tail(self) -> None:
        """In the next frame, since a step's frame has enough large cells to draw."""
        self._owes_tail = True

    def paint_lump(self, cell: int) -> None:
        self._sprites.paint(cell, self._name, _LUMP)

    def _paint_tongue(self, cell: int, direction: int) -> None:
        self._sprites.paint(cell, self._name, _TONGUE, direction)

    def _paint_joints(self, cell: int, behind: int, ahead: int) -> None:
        if behind == ahead:
            frame, direction = _TAIL, ahead
        elif behind % 2 == ahead % 2:
            frame, direction = _STRAIGHT, ahead
        else:  # as drawn, a bend joins RIGHT and the next side clockwise
            first = ahead if (ahead + 1) % 4 == behind else behind
            frame, direction = _BEND, (first - RIGHT) % 4
        self._sprites.paint(cell, self._name, frame, direction)
