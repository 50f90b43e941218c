"""The pause menu. By the time that it shows, the game has been saved."""

from snake.run import Run
from snake.ui.screens.menu import Menu
from snake.ui.screens.play import Play
from snake.ui.screens.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App

GRACE_MS = 1000  # to find the snake again before it moves


class Pause(Menu):
    heading = "PAUSED"

    def __init__(self, app: "App", run: Run) -> None:
        super().__init__(app)
        self.run = run

    def items(self) -> list[str]:
        return ["RESUME", "END GAME", "MENU"]

    def choose(self) -> None:
        if self.selected == 0:
            self.back()
        elif self.selected == 1:
            self.app.go(Result(self.app, self.run))
        else:
            self.app.home()

    def back(self) -> None:
        self.app.go(Play(self.app, self.run, GRACE_MS))
