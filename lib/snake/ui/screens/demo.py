"""The autopilot plays, game after game, until a press. It stores nothing."""

from snake.core.autopilot import Autopilot
from snake.core.rules import Rules
from snake.ui.screens.arena import Arena
from snake.ui.screens.finale import Finale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App


class Demo(Arena):
    caption = "DEMO"
    silent = True

    def __init__(self, app: "App", rules: Rules, speed: int, sleeps: bool = True) -> None:
        super().__init__(app, app.new_run(rules, speed))
        self.sleeps = sleeps
        self.moving = True
        self._pilot = Autopilot(self.run.game)

    def press(self, button: int) -> None:
        self.app.home()

    def step_is_due(self) -> None:
        self.run.game.turn(self._pilot.choose())
        self.step()

    def finish(self) -> None:
        again = Demo(self.app, self.run.game.rules, self.run.speed, self.sleeps)
        self.app.go(DemoFinale(self, again))


class DemoFinale(Finale):
    def press(self, button: int) -> None:
        self.app.home()
