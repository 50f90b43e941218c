"""Every LED off until a press. A game that was on has been saved, and the title offers it."""

from snake.screens.screen import Screen


class Dark(Screen):
    def open(self) -> None:
        self.display.clear()

    def press(self, button: int) -> None:
        self.back()

    def toggle_pause(self) -> None:
        self.back()
