"""The screens that are wanted too seldom to have a place on the title."""

from snake.screens.menu import Menu

_ITEMS = ["SCORES", "OPTIONS", "HELP"]


class More(Menu):
    heading = "MORE"
    keeps_place = True

    def items(self) -> list[str]:
        return _ITEMS

    def art(self) -> str:
        return "title/" + _ITEMS[self.selected]

    def choose(self) -> None:
        item = _ITEMS[self.selected]
        if item == "SCORES":
            self.context.go("scores")
        elif item == "OPTIONS":
            self.context.go("options")
        else:
            self.context.go("help")
