"""The card before each of the quest's games: the stage, the lives that are left, and the goal."""

from snake import palette
from snake.core.quest import STAGES, Quest
from snake.draw import text
from snake.hal import Display
from snake.screens.card_screen import CardScreen
from snake.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.picture import Picture

_SHOWN_MS = 2800

_STAGE = 0  # the tiles, in the order in which they are read
_LIVES = 1
_APPLE = 2
_GOAL = 3
_TILES = 4

_SIDE = 7  # the least LEDs that a tile needs each way
_DOTS = 4  # that fit along a side, with a gap between them
_SMALL_HEART = bytearray(b"\3\6\3")  # columns of bits, as text is


class StageCard(CardScreen):
    attempt: Quest
    card: "Tiles"  # type: ignore[assignment]

    def __init__(self, context: Context, quest: Quest) -> None:
        super().__init__(context)
        self.attempt = quest

    def open(self) -> None:
        if self.attempt.game.ended:
            from snake.levels.quest import advance

            advance(self.attempt)
        self.card = Tiles(self.display, self.attempt)

    def choose(self) -> None:
        self.context.go("play", attempt=self.attempt)

    def back(self) -> None:
        self.context.save(self.attempt)
        self.context.go("title")

    def tick(self, ms: int) -> None:
        if self.shown_ms >= _SHOWN_MS:
            self.choose()
        else:
            self.card.tick(ms)


class Tiles:
    """Four pictures with no words. A small display shows one or two at a time."""

    def __init__(self, display: Display, quest: Quest) -> None:
        level = quest.game.level
        assert level
        self._display = display
        self._stage = quest.stage
        self._stage_digits = text.render(str(quest.stage))
        self._lives = quest.lives
        self._apple: Picture | None = None
        self._goal = level.goal
        self._goal_digits = text.render(str(level.goal))

        width, height = display.width, display.height
        across, down = (width + 1) // (_SIDE + 1), (height + 1) // (_SIDE + 1)  # tiles that fit
        self._across = 4 if across >= 4 and width >= 2 * height else min(across, 2)
        rows = 1 if self._across == 4 else min(down, 2)
        self._each_page = self._across * rows
        self._width = (width + 1) // self._across  # of a tile and the gap after it
        self._scale = min(self._width - 1, (height + 1) // rows - 1) // _SIDE
        self._height = (_SIDE + 1) * self._scale
        spare = height - rows * self._height + self._scale
        has_name = spare > text.ROW and width >= 32
        self._top = (spare - (text.ROW + 1) * has_name) // 2
        self._heart = text.render(text.HEART) if self._scale > 1 else _SMALL_HEART

        display.clear()
        self._first = self._ms = 0
        self._draw()
        display.show()  # already, since a board takes a while to load the apple
        from snake.draw import picture

        self._apple = picture.load("quest/apple")
        self._draw()
        if self._each_page < _TILES:  # go round once, since a picture's first drawing allocates
            for _ in range(_TILES // self._each_page):
                self.turn_over()
        self._name = None
        if has_name:
            y = height - self._top - text.ROW
            self._name = text.Line(display, text.render(level.name.upper()), y, palette.SKIN)

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._ms >= _SHOWN_MS * self._each_page // _TILES:
            self.turn_over()
        if self._name:
            self._name.tick(ms)

    def turn_over(self) -> None:
        if self._each_page < _TILES:
            self._display.fill(0, 0, self._display.width, self._display.height, palette.OFF)
            self._first = (self._first + self._each_page) % _TILES
            self._ms = 0
            self._draw()

    def _draw(self) -> None:
        side = _SIDE * self._scale
        for at in range(self._each_page):
            tile = self._first + at
            x = at % self._across * self._width + (self._width - 1 - side) // 2
            y = self._top + at // self._across * self._height
            if tile == _STAGE:
                self._draw_stage(x, y)
            elif tile == _LIVES:
                self._draw_hearts(x, y)
            elif tile == _APPLE and self._apple:
                self._apple.draw(self._display, x, y, self._height, self._height)
            elif tile == _GOAL:
                self._draw_goal(x, y)

    def _draw_number(self, digits: bytearray, x: int, y: int, color: int) -> None:
        scale = self._scale
        x += (_SIDE - len(digits)) * scale // 2
        text.draw(self._display, digits, x, y, color, scale)

    def _draw_stage(self, x: int, y: int) -> None:
        """Its number, over a bar that shows how far through the quest it is."""
        scale = self._scale
        self._draw_number(self._stage_digits, x, y, palette.WHITE)
        side = _SIDE * scale
        done = max(side * self._stage // STAGES, 1)
        self._display.fill(x, y + side - scale, side, scale, palette.SHADE)
        self._display.fill(x, y + side - scale, done, scale, palette.GREEN)

    def _draw_hearts(self, x: int, y: int) -> None:
        """Two above and one below."""
        scale = max(self._scale // 2, 1)
        size = len(self._heart) * scale
        pitch = size + scale
        margin = (_SIDE * self._scale - pitch - size) // 2
        for life in range(self._lives):
            left = x + margin + (life * pitch if life < 2 else pitch // 2)
            top = y + margin + life // 2 * pitch
            text.draw(self._display, self._heart, left, top, palette.RED, scale)

    def _draw_goal(self, x: int, y: int) -> None:
        """A number with no apple beside it would look like the stage's, so then it is dots."""
        if self._across > 1 or self._goal > _DOTS * _DOTS:
            self._draw_number(self._goal_digits, x, y + 2 * self._scale, palette.ACCENT)
            return
        for dot in range(self._goal):
            self._display.pixel(x + dot % _DOTS * 2, y + dot // _DOTS * 2, palette.ACCENT)
