"""Every LED off until a press, which leads back to where the player was."""

from snake.context import Context, Visit
from snake.screens import Screen


class Dark(Screen):
    stays_lit = True  # it has no further to go

    def __init__(self, context: Context, then: Visit) -> None:
        super().__init__(context)
        self._then = then

    def open(self) -> None:
        self.display.clear()

    def press(self, button: int) -> None:
        self.back()

    def pause(self) -> None:
        self.back()

    def back(self) -> None:
        self._then(self.context)
