"""One menu item on the whole display: its picture first, and its words after."""

from snake import palette
from snake.draw import text
from snake.draw.picture import Picture
from snake.draw.text import HEIGHT, Line
from snake.hal import Display

_SIDE = 8  # of a picture before it is enlarged
_ALONE_MS = 1800  # for which a picture has the display to itself, or longer to finish its loop
_WORDS_HEIGHT = HEIGHT + 3  # with a gap above them, and a gap and the dots below
_LARGEST = 40
_WORDS_WIDTH = 16  # the fewest columns in which words can be read as they scroll


class Poster:
    """A wide display has the words beside the picture, and a tall one has them below it.

    On 16x16 the picture fills the display at first, and then shrinks to make room. On 8x8 there
    is no room to make, so the two take turns. Dots show that it is item `selected` of `count`.
    """

    def __init__(
        self, display: Display, picture: Picture, words: str, selected: int = 0, count: int = 1
    ) -> None:
        self._display = display
        self._picture = picture
        self._selected = selected
        self._count = count
        self._is_alone = False
        self._turn_ms = 0  # until the picture and the words swap; 0 if they never will

        width, height = display.width, display.height
        # The picture's square, while the words show. It is 0 if there is no room for both.
        self._side = min(width, height - _WORDS_HEIGHT, _LARGEST) // _SIDE * _SIDE
        self._left = (width - self._side) // 2
        self._top = (height - _WORDS_HEIGHT - self._side) // 2
        self._words_left = 0
        y = self._top + self._side + 1
        if height < _SIDE + _WORDS_HEIGHT:
            self._side = self._left = self._top = 0
            y = max((height - HEIGHT - 1) // 2, 0)
            if width >= height + _WORDS_WIDTH:
                self._side = height
                self._words_left = height + 1
        columns = text.render(words)
        x = self._words_left + max((width - self._words_left - len(columns)) // 2, 0)
        self._line = Line(display, columns, y, palette.WHITE, x)

        display.clear()  # a new line draws itself, and its turn may not have come
        if self._side > _SIDE or self._words_left:
            self._show_words()
        else:
            self._show_picture_alone()

    def tick(self, ms: int) -> None:
        if self._is_alone or self._side:
            self._picture.tick(ms)
        if not self._is_alone:
            self._line.tick(ms)
        if self._turn_ms > ms:
            self._turn_ms -= ms
        elif self._turn_ms:
            # `clear` would be quicker, but it may allocate.
            self._display.fill(0, 0, self._display.width, self._display.height, palette.OFF)
            if self._is_alone:
                self._show_words()
            else:
                self._show_picture_alone()

    def _show_picture_alone(self) -> None:
        self._is_alone = True
        self._turn_ms = max(_ALONE_MS, self._picture.loop_ms)
        self._picture.draw(self._display, 0, 0, self._display.width, self._display.height)

    def _show_words(self) -> None:
        display = self._display
        self._is_alone = False
        self._turn_ms = 0 if self._side else self._line.reading_ms()
        if self._side:
            self._picture.draw(display, self._left, self._top, self._side, self._side)
        self._line.draw()
        text.draw_dots(display, self._words_left, display.width, self._selected, self._count)
