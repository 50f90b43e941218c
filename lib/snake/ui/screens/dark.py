"""Every LED off until a press. A game that was on has been saved, and the title offers it."""

from snake.ui.screens import Screen


class Dark(Screen):
    sleeps = False

    def open(self) -> None:
        self.app.display.clear()

    def press(self, button: int) -> None:
        self.app.home()
