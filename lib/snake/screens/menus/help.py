"""How to play, for someone who has read nothing."""

from snake.screens.menu import Menu


class Help(Menu):
    heading = "HELP"

    def items(self) -> list[str]:
        if self.context.has_two_buttons:
            return ["TO PAUSE HOLD BOTH", "> CHOOSES", "< MOVES", "BOTH GO BACK"]
        return ["TO PAUSE HOLD THE BUTTON THAT POINTS BEHIND THE SNAKE", "> CHOOSES", "< GOES BACK"]
