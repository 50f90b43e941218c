"""Something that the player should know. Any press leads on to the title."""

from snake.screens.context import Context
from snake.screens.menu import Menu


class Notice(Menu):
    heading = "SORRY"
    is_list = False

    def __init__(self, context: Context, words: str) -> None:
        super().__init__(context)
        self._words = words

    def items(self) -> list[str]:
        return [self._words]

    def art(self) -> str:
        return "pause/sorry"

    def choose(self) -> None:
        self.back()

    def press(self, button: int) -> None:
        self.back()
