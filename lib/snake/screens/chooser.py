"""A screen with items to choose from, and what the buttons do there."""

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.screens.context import Context
from snake.screens.screen import Screen

_BOTH = 1 << LEFT | 1 << RIGHT


class Chooser(Screen):
    """Up and down move, right chooses, and left goes back.

    With two buttons, left moves and both together go back. They act on being let go, since
    only then is it known whether the other was coming.
    """

    keeps_place = False  # whether it opens on the item that it was left on

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.selected = 0
        self._chord = 0

    def items(self) -> list[str]:
        raise NotImplementedError

    def art(self) -> str:
        """The name of the highlighted item's picture, such as "pause/yes", if it has one."""
        return ""

    def value(self) -> str:
        """A few characters that go with the highlighted item, such as its setting."""
        return ""

    def label(self) -> str:
        """The highlighted item with its value."""
        return f"{self.items()[self.selected]} {self.value()}".strip()

    def draw(self) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        pass

    def open(self) -> None:
        if self.keeps_place:
            place = self.context.places.get(type(self).__name__, self.selected)
            self.selected = min(place, len(self.items()) - 1)  # it may have fewer items by now
        self.draw()

    def move(self, rows: int) -> None:
        self.selected = (self.selected + rows) % len(self.items())
        if self.keeps_place:
            self.context.places[type(self).__name__] = self.selected
        self.draw()

    def confirm(self) -> None:
        self.choose()

    def press(self, button: int) -> None:
        if self.context.has_two_buttons:
            self._chord |= 1 << button
        else:
            self._act(button)

    def release(self, button: int) -> None:
        chord, self._chord = self._chord, 0
        if chord:
            self._act(LEFT if chord == _BOTH else RIGHT if chord == 1 << RIGHT else DOWN)

    def _act(self, button: int) -> None:
        if button == RIGHT:
            self.choose()
        elif button == LEFT:
            self.back()
        else:
            self.move(-1 if button == UP else 1)
