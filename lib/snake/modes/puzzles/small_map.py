"""What the map shows of one puzzle, on a display with no room for all of them at once."""

from snake import palette
from snake.core.level import Level
from snake.draw import text
from snake.hal import Display
from snake.modes.puzzles.star_row import StarRow
from snake.screens.picture import Picture


def preview(level: Level) -> Picture:
    """Its food and its head blink by turns."""
    places = range(level.width * level.height)
    marks = [b".#"[level.walls[place >> 3] >> (place & 7) & 1] for place in places]
    frames = [
        bytes([mark if place in blinking else marks[place] for place in places])
        for mark, blinking in ((ord("*"), level.foods), (ord("@"), [level.head]))
    ]
    starts = range(0, len(marks), level.width)
    return Picture([[it[at : at + level.width] for it in frames] for at in starts], 450)


class Number:
    """A puzzle's number and its stars. It needs the whole display."""

    turn_ms = 1100

    def __init__(self, display: Display, number: int, stars: int) -> None:
        self.width, self.height = display.width, display.height
        self._number = text.Line(str(number), palette.WHITE)
        self._stars = StarRow(stars)

    def draw(self, display: Display, x: int, y: int, width: int, height: int) -> None:
        if width >= 32 and height < 16:
            self._number.draw(display, 0, 0, 8, height)
            self._stars.draw(display, 10, 0, width - 10, height)
            return
        top = max(height - 8, 0) // 4
        self._number.draw(display, 0, top, width)
        top += min(text.ROW, height - 1)
        self._stars.draw(display, 0, top, width, height - top)

    def tick(self, ms: int) -> None:
        pass
