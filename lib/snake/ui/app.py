"""The frame loop: button events to the screen, time to the screen, pixels to the display."""

from snake.core.game import Game
from snake.core.rules import Rules
from snake.hal import NO_EVENT, RELEASED, TICKS_MASK, Hal
from snake.run import Run
from snake.saves.log import Log
from snake.saves.options import Options
from snake.settings import Settings
from snake.ui.layout import Layout
from snake.ui.screens import Screen
from snake.ui.screens.title import Title
from snake.ui.sound import PRESS, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Recorder(Protocol):
        """Is told of every game that opens, and of each step in it."""

        def begin(self, run: Run) -> None: ...
        def step(self, run: Run) -> None: ...


DARK_AFTER_MS = 180_000


class App:
    """A host builds one and calls `frame` as often as it can, 60 times a second or more."""

    def __init__(self, hal: Hal, settings: Settings) -> None:
        self._hal = hal
        self.display = hal.display
        self.settings = settings
        self.log = Log(hal.nvm)
        self.options = Options(self.log, settings)
        self.sound = Sound(hal, self.options.sound)
        self.display.set_brightness(self.options.brightness)
        self.recorder: Recorder | None = None
        self.idle_ms = 0
        self._then = hal.ticks_ms()
        self._opened = False
        self._click_owed = False
        self.screen: Screen = Title(self)
        if hal.held_at_start:
            from snake.ui.screens.check import Check

            self.go(Check(self, hal.held_at_start))

    def go(self, screen: Screen) -> None:
        """Change screens. `frame` opens the new one, which keeps the call stack shallow."""
        self.screen = screen
        self._opened = False

    def home(self) -> None:
        self.go(Title(self))

    def layout(self, field: tuple[int, int] | None) -> Layout:
        return Layout(self.display.width, self.display.height, self.settings.cell_size, field)

    def new_run(self, rules: Rules, speed: int) -> Run:
        layout = self.layout(self.settings.field_size(rules))
        seed = self.settings.seed
        if seed is None:
            seed = self._hal.ticks_ms()  # the moment of a press is random enough
        return Run(Game(rules, layout.columns, layout.rows, seed), speed)

    def frame(self) -> None:
        hal = self._hal
        now = hal.ticks_ms()
        ms = (now - self._then) & TICKS_MASK
        self._then = now
        self.sound.tick(ms)
        # A screen that has just been replaced leaves the other events for the next frame.
        while self._opened:
            event = hal.next_event()
            if event == NO_EVENT:
                break
            self._handle(event)
        if self._opened:
            self.screen.tick(ms)
            if self.screen.sleeps:
                self._count_idle(ms)
        if not self._opened:
            self._open()
        self.display.show()
        if self._click_owed:  # last, so that drawing a screen cannot stretch it into a beep
            self._click_owed = False
            self.sound.play(PRESS)

    def _handle(self, event: int) -> None:
        self.idle_ms = 0
        if event >= RELEASED:
            self.screen.release(event - RELEASED)
        else:
            self.screen.press(event)
            self._click_owed = True

    def _open(self) -> None:
        self._opened = True
        self.screen.open()
        self._then = self._hal.ticks_ms()  # the time spent drawing is not the player's

    def _count_idle(self, ms: int) -> None:
        self.idle_ms += ms
        if self.idle_ms >= DARK_AFTER_MS:
            from snake.ui.screens.dark import Dark

            self.screen.pause()
            self.go(Dark(self))
