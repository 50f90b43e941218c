"""A cleared puzzle's stars, one by one. Right leads on to the next, and left tries this again."""

from snake import palette
from snake.core.field import LEFT, RIGHT
from snake.core.puzzle import Puzzle
from snake.draw import text
from snake.draw.stars import STAR, draw_stars
from snake.screens.context import Context
from snake.screens.screen import Screen

_STARS_WIDTH = 17
_STAR_MS = 350
_CHIMES = ((1319, 120), (1568, 120), (2093, 300))


class Stars(Screen):
    attempt: Puzzle

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.attempt = puzzle
        self._earned = puzzle.stars()
        self._shown = 0
        self._ms = 0

    def open(self) -> None:
        """The stars, the moves and the par. A tall display has a hint as well."""
        display, puzzle = self.display, self.attempt
        display.clear()
        words = f"{puzzle.moves} MOVES" + (f"  PAR {puzzle.level.par}" if puzzle.level.par else "")
        columns = text.render(words)
        width, height = display.width, display.height
        if width >= 32 and height < 16:  # the stars stand beside the words
            self._box = (0, 0, _STARS_WIDTH, height)
            y = (height - text.HEIGHT) // 2
            self._lines = [text.Line(display, columns, y, palette.WHITE, _STARS_WIDTH + 2)]
        else:
            if height < 2 * text.ROW:  # the stars below are only blocks, so say what they are
                columns = bytearray(1) + STAR + bytes(2) + columns
            top = min(text.ROW, height - 1)
            self._box = (0, top, width, height - top - (text.ROW if height >= 32 else 0))
            self._lines = [text.Line(display, columns, 0, palette.WHITE)]
        if height >= 32:
            hint = text.render("<AGAIN  NEXT>" if puzzle.number else "<AGAIN  MENU>")
            self._lines.append(text.Line(display, hint, height - text.HEIGHT, palette.GREY))
        self._draw_stars()

    def press(self, button: int) -> None:
        if self._shown < self._earned:
            return  # the player may still be pressing for the last moves
        if button == RIGHT:
            self.confirm()
        elif button == LEFT:
            self.attempt.restart()
            self.context.go("puzzle", puzzle=self.attempt)

    def confirm(self) -> None:
        if self.attempt.number:
            self.context.places["PuzzleMap"] = self.attempt.number  # the row of the next one
            self.context.go("puzzle_map")
        else:
            self.back()

    def tick(self, ms: int) -> None:
        for line in self._lines:
            line.tick(ms)
        if self._shown < self._earned:
            self._ms += ms
            if self._ms >= _STAR_MS:
                self._ms = 0
                self.context.sound.play(_CHIMES[self._shown])
                self._shown += 1
                self._draw_stars()

    def _draw_stars(self) -> None:
        x, y, width, height = self._box
        draw_stars(self.display, self._shown, x, y, width, height)
