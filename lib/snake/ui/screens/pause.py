"""The pause menu. By the time that it shows, the game has been saved."""

from snake.run import Run
from snake.ui.screens.menu import Menu
from snake.ui.screens.play import Play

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
        return ["RESUME", "END GAME"]

    def choose(self) -> None:
        if self.selected == 0:
            self.back()
        else:
            self.end_game()

    def back(self) -> None:
        self.app.go(Play(self.app, self.run, GRACE_MS))

    def end_game(self) -> None:
        from snake.ui.screens.result import Result

        self.app.go(Result(self.app, self.run))
