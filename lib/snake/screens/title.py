"""The title: resume, a mode with its score to beat, or one of the other screens."""

import snake.palette as palette
from snake.core.rules import MAZE, OFFERED, Rules
from snake.draw import text
from snake.routes import Visit
from snake.saves import scores
from snake.saves.log import GAME
from snake.screens.context import Context
from snake.screens.menu import Menu

DEMO_AFTER_MS = 15_000

_NEWEST_SNAPSHOT = 2  # a later release's game is left alone
_PLACES = {
    "PICK MAZE": Visit("pick_maze"),
    "LEVELS": Visit("pick_level"),
    "HELP": Visit("help"),
    "SCORES": Visit("scores"),
    "OPTIONS": Visit("options"),
}

_MASCOT = (
    "....####.......",
    "....#..#..#@..o",
    "#...#..#..#....",
    "#...#..#..#....",
    "#####..####....",
)
_INKS = {"#": palette.SKIN, "@": palette.WHITE, "o": palette.ACCENT}


class Title(Menu):
    heading = "SNAKE"

    def __init__(self, context: Context, offer_mode: bool = False) -> None:
        """The saved game is offered first, unless `offer_mode` puts the last mode before it."""
        super().__init__(context)
        self._idle_ms = 0
        self._entries: list[Rules | str] = list(OFFERED) + ["LEVELS", "HELP", "SCORES", "OPTIONS"]
        self._entries.insert(OFFERED.index(MAZE) + 1, "PICK MAZE")
        if self._can_resume():
            self._entries.insert(0, "RESUME")
        if offer_mode or self._entries[0] != "RESUME":
            self.selected = self._entries.index(context.options.mode)
        self._bests = [self._best_in(entry) for entry in self._entries]

    def items(self) -> list[str]:
        names = [it if isinstance(it, str) else it.name.upper() for it in self._entries]
        return [
            f"{name} {text.CROWN}{best}" if best else name for name, best in zip(names, self._bests)
        ]

    def best(self) -> int:
        return self._bests[self.selected]

    def choose(self) -> None:
        entry = self._entries[self.selected]
        if isinstance(entry, Rules):
            self.context.start(entry)
        elif entry == "RESUME":
            self.context.resume()
        else:
            self.context.visit = _PLACES[entry]

    def back(self) -> None:
        pass

    def press(self, button: int) -> None:
        self._idle_ms = 0
        super().press(button)

    def elapse(self, ms: int) -> None:
        self._idle_ms += ms

    def tick(self, ms: int) -> None:
        Menu.tick(self, ms)
        if self._idle_ms >= DEMO_AFTER_MS:
            self.context.go("attract")

    def draw_heading(self) -> int:
        display = self.display
        if display.width < 64:
            return super().draw_heading()
        if display.height < 64:
            left = display.width // 2 - 20
            text.draw(display, text.render(self.heading), left, 1, palette.ACCENT)
            self._draw_mascot(left + 24, 1)
            return text.ROW + 1
        text.draw(display, text.render(self.heading), display.width // 2 - 20, 1, palette.ACCENT, 2)
        self._draw_mascot(display.width // 2 - 7, 13)
        return 21

    def _can_resume(self) -> bool:
        """From the snapshot's header alone: its version, mode, width and height."""
        header = self.context.store.get(GAME)[:4]
        is_known = len(header) == 4 and header[0] <= _NEWEST_SNAPSHOT
        return is_known and self.context.settings.has_room_for((header[2], header[3]))

    def _best_in(self, entry: Rules | str) -> int:
        if isinstance(entry, str):
            return 0
        context = self.context
        table = scores.table_for(entry, *context.field_size(entry))
        return scores.best(context.store, table, context.options.speed)

    def _draw_mascot(self, left: int, top: int) -> None:
        for y, row in enumerate(_MASCOT):
            for x, mark in enumerate(row):
                if mark in _INKS:
                    self.display.pixel(left + x, top + y, _INKS[mark])
