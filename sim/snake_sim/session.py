"""The app, and what a desktop can ask of it beyond four buttons."""

from snake.core.field import RIGHT
from snake.run import Run
from snake.ui.app import App
from snake.ui.field_view import FieldView
from snake.ui.screens.arena import Arena
from snake.ui.screens.finale import Finale
from snake.ui.screens.pause import Pause
from snake.ui.screens.play import Play
from snake.ui.screens.result import Result
from snake.ui.screens.title import Title
from snake_sim.host import Desktop


class Session:
    def __init__(self, hal: Desktop, app: App) -> None:
        self.hal = hal
        self.app = app

    @property
    def run(self) -> Run | None:
        """The game that the screen is about, if any."""
        return getattr(self.app.screen, "run", None)

    @property
    def view(self) -> FieldView | None:
        """The field, if it is on the display."""
        return getattr(self.app.screen, "view", None)

    @property
    def in_game(self) -> bool:
        return isinstance(self.app.screen, Play | Pause)

    def advance(self, ms: int) -> None:
        self.hal.elapsed_ms += ms
        self.app.frame()

    def toggle_pause(self) -> None:
        self.app.idle_ms = 0
        screen = self.app.screen
        if isinstance(screen, Pause):
            screen.back()
        elif isinstance(screen, Play):
            screen.pause()
        elif isinstance(screen, Arena):  # a demo or a replay
            screen.moving = not screen.moving

    def start_or_end(self) -> None:
        app = self.app
        app.idle_ms = 0
        screen = app.screen
        if isinstance(screen, Play | Pause):
            app.go(Result(app, screen.run))
        elif isinstance(screen, Title):
            screen.start()
        elif isinstance(screen, Result):
            screen.press(RIGHT)
        elif type(screen) is not Finale:  # whose result is yet to be shown
            Title(app).start()  # the saved game, if there is one

    def look_away(self) -> None:
        """The window lost focus or is closing: it will not hear of any release."""
        self.hal.release_all()
        self.advance(0)  # presses that were already made still count
        self.app.screen.pause()
