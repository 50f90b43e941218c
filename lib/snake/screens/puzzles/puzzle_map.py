"""Every shipped puzzle with its stars. Any of them can be played, in any order."""

import os

from snake import palette
from snake.draw import text
from snake.draw.stars import draw_stars
from snake.saves import puzzles
from snake.screens.chooser import Chooser
from snake.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level

_FOLDER = __file__[: __file__.rfind("screens")] + "levels/puzzles"
_BLINK_MS = 200
_NUMBER_MS = 1100
_MAP_MS = 1800
_TOWER = 4  # LEDs from a puzzle's base to its third star


class PuzzleMap(Chooser):
    """Each puzzle is a tower: a base, and a gold block for each star.

    A small display has no room for the number as well, so that takes turns with the map.
    """

    keeps_place = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._count = sum(len(it) == 6 and it[:2].isdigit() for it in os.listdir(_FOLDER))  # NN.txt
        self._stars = puzzles.shipped_stars(context.store, self._count)
        self.selected = max(bytes(self._stars).find(b"\0"), 0)  # the first that is not cleared
        width, height = self.display.width, self.display.height
        self._top = text.ROW + 1 if min(width, height) >= 32 else 0
        self._ms = 0
        self._rows = min(max((height - self._top) // _TOWER, 1), 4)
        self._columns = min((self._count + self._rows - 1) // self._rows, width // 2)

    def items(self) -> list[str]:
        return [str(number + 1) for number in range(self._count)]

    def draw(self) -> None:
        self._level: Level | None = None
        self._number = text.render(str(self.selected + 1))
        self._line: text.Line | None = None
        self._show(is_map=self._top > 0)

    def choose(self) -> None:
        level = self._level or self._read()
        if not level:
            return
        if level.fits(self.display.width, self.display.height):
            puzzle = puzzles.start(self.context.store, level, self.selected + 1)
            self.context.go("puzzle", puzzle=puzzle)
        else:
            self.context.go("notice", words=f"THAT PUZZLE NEEDS {level.width}X{level.height}")

    def tick(self, ms: int) -> None:
        if not self._level:  # only now, so that the map is lit while the file is read
            self._read()
            return
        if self._line:
            self._line.tick(ms)
        was_lit = self._ms // _BLINK_MS % 2 == 0
        self._ms = (self._ms + ms) % (10 * _MAP_MS)
        if not self._top and self._ms >= (_MAP_MS if self._is_map else _NUMBER_MS):
            self._show(not self._is_map)
        elif self._is_map and was_lit != (self._ms // _BLINK_MS % 2 == 0):
            self._draw_tower(self.selected, palette.OFF if was_lit else palette.WHITE)

    def _read(self) -> "Level | None":
        from snake.levels import files

        if not self.context.hal.is_very_short_of_ram:
            import snake.core.puzzle  # noqa: F401  # now, so that the puzzle opens sooner
        name = f"{self.selected + 1:02d}.txt"
        try:
            level = self._level = files.read(_FOLDER + "/" + name)
        except ValueError as error:
            print(f"snake: puzzles/{name}: {error}")
            self.context.places["PuzzleMap"] = 0  # or the map would open on it again
            self.context.go("notice", words=f"{name}: {error}".upper())
            return None
        self.context.unload_unused()
        if self._top:
            words = text.render(level.name.upper())
            self._line = text.Line(self.display, words, 0, palette.WHITE, len(self._number) + 3)
        return level

    def _show(self, is_map: bool) -> None:
        display = self.display
        self._is_map = is_map
        self._ms = 0
        display.fill(0, 0, display.width, display.height, palette.OFF)  # `clear` may allocate
        if not is_map:
            self._draw_number()
            return
        if self._top:
            text.draw(display, self._number, 0, 0, palette.ACCENT)
        page = self._rows * self._columns
        first = self.selected // page * page
        for at in range(first, min(first + page, self._count)):
            self._draw_tower(at, palette.WHITE if at == self.selected else palette.SKIN)

    def _draw_number(self) -> None:
        display, number = self.display, self._number
        width, height = display.width, display.height
        earned = self._stars[self.selected]
        if width >= 32 and height < 16:
            text.draw(display, number, 8 - len(number), (height - text.HEIGHT) // 2, palette.WHITE)
            draw_stars(display, earned, 10, 0, width - 10, height)
            return
        top = (height - 8) // 4 if height > 8 else 0
        text.draw(display, number, max((width - len(number)) // 2, 0), top, palette.WHITE)
        top += min(text.ROW, height - 1)
        draw_stars(display, earned, 0, top, width, height - top)

    def _draw_tower(self, at: int, base_color: int) -> None:
        """The puzzles run down each column, so that down leads to the next one."""
        display = self.display
        across = display.width // self._columns
        down = (display.height - self._top) // self._rows
        wide = max(across - 1 - across // 4, 1)
        tall = max((down - 1) // _TOWER, 1)
        x = (display.width - across * self._columns + across - wide) // 2
        x += at // self._rows % self._columns * across
        y = self._top + (at % self._rows + 1) * down - tall
        display.fill(x, y, wide, tall, base_color)
        inset = 1 if wide > 2 else 0
        for star in range(1, self._stars[at] + 1):
            color = palette.OFF if display.mono and base_color == palette.OFF else palette.GOLD
            block = tall - 1 if tall > 2 else tall
            display.fill(x + inset, y - star * tall, wide - 2 * inset, block, color)
