"""The title: resume, a mode, the scores or the options."""

from snake.core.rules import CLASSIC, MODES, WRAP
from snake.saves import paused
from snake.saves.options import SPEEDS
from snake.ui import palette, text
from snake.ui.screens.menu import Menu
from snake.ui.screens.play import Play, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App

DEMO_AFTER_MS = 15_000

_MASCOT = (
    "....####.......",
    "....#..#..#@..o",
    "#...#..#..#....",
    "#...#..#..#....",
    "#####..####....",
)
_INKS = {"#": palette.SKIN, "@": palette.WHITE, "o": palette.ORANGE}


class Title(Menu):
    heading = "SNAKE"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        saved = paused.field_size(app.log)
        self._first_mode = 1 if saved and app.settings.has_room_for(saved) else 0
        self._idle_ms = 0
        if not self._first_mode:
            self.offer_mode()

    def offer_mode(self) -> None:
        self.selected = self._first_mode + MODES.index(self.app.options.mode)

    def items(self) -> list[str]:
        modes = [rules.name.upper() for rules in MODES]
        return ["RESUME"] * self._first_mode + modes + ["SCORES", "OPTIONS"]

    def choose(self) -> None:
        chosen = self.selected - self._first_mode
        if chosen < len(MODES):
            self.start()
        elif chosen == len(MODES):
            from snake.ui.screens.scores import Scores

            self.app.go(Scores(self.app))
        else:
            from snake.ui.screens.options import OptionsMenu

            self.app.go(OptionsMenu(self.app))

    def start(self) -> None:
        """Play the chosen game, or the last mode if the choice is not a game."""
        chosen = self.selected - self._first_mode
        if chosen >= 0:
            start(self.app, MODES[chosen] if chosen < len(MODES) else self.app.options.mode)
        elif run := paused.load(self.app.log):
            self.app.go(Play(self.app, run))
        else:
            self.app.home()

    def back(self) -> None:
        pass

    def press(self, button: int) -> None:
        self._idle_ms = 0
        super().press(button)

    def tick(self, ms: int) -> None:
        Menu.tick(self, ms)
        self._idle_ms += ms
        if self._idle_ms >= DEMO_AFTER_MS:
            from snake.ui.screens.demo import Demo

            rules = WRAP if self.app.options.mode.wraps else CLASSIC
            self.app.go(Demo(self.app, rules, SPEEDS))

    def draw_heading(self) -> int:
        display = self.app.display
        if display.width < 64:
            return super().draw_heading()
        if display.height < 64:
            left = display.width // 2 - 20
            text.draw(display, self.columns(self.heading), left, 1, palette.ORANGE)
            self._draw_mascot(left + 24, 1)
            return text.ROW + 1
        text.draw(
            display, self.columns(self.heading), display.width // 2 - 20, 1, palette.ORANGE, 2
        )
        self._draw_mascot(display.width // 2 - 7, 13)
        return 21

    def _draw_mascot(self, left: int, top: int) -> None:
        for y, row in enumerate(_MASCOT):
            for x, mark in enumerate(row):
                if mark in _INKS:
                    self.app.display.pixel(left + x, top + y, _INKS[mark])
