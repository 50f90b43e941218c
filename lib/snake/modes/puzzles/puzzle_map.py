"""Every puzzle that comes with the game, with its stars. They can be played in any order."""

import os

from snake import palette
from snake.hal import Display
from snake.modes import puzzles
from snake.routes import Mode
from snake.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.screens.page import Figure

_BLINK_MS = 200
_TOWER = 4  # LEDs from a puzzle's base to its third star


class PuzzleMap(Menu):
    """On a small display, the number, the puzzle itself and its name take turns."""

    keeps_place = True
    mode: Mode

    def open(self) -> None:
        count = sum([len(it) == 6 and it[:2].isdigit() for it in os.listdir(puzzles.FOLDER)])
        stars = (puzzles.STARS.read(self.context.store) + bytes(count))[:count]
        self._stars = bytes([min(it, 3) for it in stars])
        self.selected = max(self._stars.find(b"\0"), 0)  # the first that is not cleared
        super().open()

    def items(self) -> list[str]:
        return [str(number + 1) for number in range(len(self._stars))]

    def draw(self) -> None:
        display, number = self.display, self.selected + 1
        figures: list[Figure] = [_Towers(self._stars, self.selected)]
        try:
            level = puzzles.read(number)
        except ValueError:  # choosing it says why
            level = None
        words = level.name.upper() if level else ""
        if min(display.width, display.height) >= 32:
            self.show(figures, [(f"{number} {words}", palette.WHITE)])
            return
        from snake.modes.puzzles import small_map  # which a panel does without

        if level:  # the smallest displays have room for too few towers
            figures = [small_map.preview(level)] + figures * (display.width * display.height >= 256)
        figures.insert(0, small_map.Number(display, number, self._stars[self.selected]))
        self.show(figures, [(words, palette.WHITE)] * bool(words))

    def draw_dots(self, left: int, right: int) -> None:
        """The towers do their job."""

    def choose(self) -> None:
        context, number = self.context, self.selected + 1
        context.announce(str(number))
        try:
            attempt = puzzles.new_attempt(context, self.mode, number)
        except ValueError as error:
            print(f"snake: puzzle {number}: {error}")
            context.go("notice", words=f"{number:02d}.txt: {error}")
            return
        if attempt.puzzle.level.fits(self.display.width, self.display.height):
            attempt.start(context)
        else:
            context.go(
                "notice", words=f"that puzzle needs {attempt.game.width}x{attempt.game.height}"
            )


class _Towers:
    """Each puzzle is a base, with a gold block for each star. The highlighted one blinks."""

    width = height = 8
    turn_ms = 1800

    def __init__(self, stars: bytes, selected: int) -> None:
        self._stars = stars
        self._selected = selected
        self._display: Display = None  # type: ignore[assignment]  # until it is drawn
        self._rows = self._columns = self._down = self._ms = 0

    def draw(self, display: Display, x: int, y: int, width: int, height: int) -> None:
        self._display = display
        self._rows = min(max(height // _TOWER, 1), 4)
        self._columns = min(-(-len(self._stars) // self._rows), width // 2)
        self._down = height // self._rows
        self._ms = 0
        page = self._rows * self._columns
        first = self._selected // page * page
        for at in range(first, min(first + page, len(self._stars))):
            self._draw_tower(at, palette.WHITE if at == self._selected else palette.SKIN)

    def tick(self, ms: int) -> None:
        was_lit = self._ms < _BLINK_MS
        self._ms = (self._ms + ms) % (2 * _BLINK_MS)
        if was_lit != (self._ms < _BLINK_MS):
            self._draw_tower(self._selected, palette.OFF if was_lit else palette.WHITE)

    def _draw_tower(self, at: int, base_color: int) -> None:
        """The puzzles run down each column, so that down leads to the next one."""
        display = self._display
        across = display.width // self._columns
        wide = max(across - 1 - across // 4, 1)
        tall = max((self._down - 1) // _TOWER, 1)
        x = (display.width - across * self._columns + across - wide) // 2
        x += at // self._rows % self._columns * across
        y = (at % self._rows + 1) * self._down - tall
        display.fill(x, y, wide, tall, base_color)
        inset = 1 if wide > 2 else 0
        for star in range(1, self._stars[at] + 1):
            color = palette.OFF if display.mono and base_color == palette.OFF else palette.GOLD
            block = tall - 1 if tall > 2 else tall
            display.fill(x + inset, y - star * tall, wide - 2 * inset, block, color)
