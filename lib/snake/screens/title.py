"""The title: the saved game, each mode with its score to beat, and the way to the rest."""

from snake import palette
from snake.context import Context
from snake.draw.text import CROWN, HEIGHT, ROW, Line
from snake.routes import ALL_MODES, Mode
from snake.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.screens.page import Part

DEMO_AFTER_MS = 15_000

# An item is a place in ALL_MODES, or one of these.
_RESUME = -1
_WATCH = -2
_MORE = -3
_WORDS = ("MORE", "WATCH", "RESUME")

_MASCOT_WIDTH = 15


class Title(Menu):
    heading = "SNAKE"
    tall_heading = 2 * ROW + 3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        hal = context.hal
        self._won = [mode for mode in ALL_MODES if mode.is_won and mode.is_won(hal)]
        self._saved = _newest_saved(context)
        listed = [mode for mode in ALL_MODES if not mode.is_listed or mode.is_listed(hal)]
        self._items = [_RESUME] * bool(self._saved) + list(map(ALL_MODES.index, listed))
        self._items += [_WATCH, _MORE]
        # Where the player was, or else a saved game, or else the mode that was played last.
        last = [ALL_MODES.index(mode) for mode in listed if mode.name == context.options.mode]
        wanted = [context.places.get("title", _RESUME)] + last + self._items
        self.selected = self._items.index([item for item in wanted if item in self._items][0])

    def open(self) -> None:
        self._set_watching(False)
        self.context.places["title"] = self._items[self.selected]
        super().open()

    def items(self) -> list[str]:
        return [ALL_MODES[it].name.upper() if it >= 0 else _WORDS[it] for it in self._items]

    def art(self) -> str:
        if mode := self.mode():
            return mode.file or "modes/" + mode.name + " won" * (mode in self._won)
        return "title/" + _WORDS[self._items[self.selected]]

    def value(self) -> str:
        if self._saved and not self.selected:
            score = self._saved.slot.header(self.context.store)[2]
            return f"{score or ''} {self._saved.name.upper()}".strip()
        mode = self.mode()
        best = mode and self.context.best(mode)
        return f"{CROWN}{best}" if best else ""

    def mode(self) -> Mode | None:
        """The one that is highlighted, if any."""
        item = self._items[self.selected]
        return ALL_MODES[item] if item >= 0 else None

    def choose(self) -> None:
        if mode := self.mode():
            self.context.choose(mode)
        elif self._saved and not self.selected:
            self.context.resume(self._saved)
        elif self._items[self.selected] == _WATCH:
            self._set_watching(True)
            self._start_demo()
        else:
            self.context.go("more")

    def back(self) -> None:
        pass

    def tick(self, ms: int) -> None:
        Menu.tick(self, ms)
        if self.shown_ms >= DEMO_AFTER_MS:
            self._start_demo()

    def press(self, button: int) -> None:
        self.shown_ms = 0

    def move(self, rows: int) -> None:
        super().move(rows)
        self.shown_ms = 0
        self.context.places["title"] = self._items[self.selected]

    def heading_parts(self, width: int) -> "list[Part]":
        mascot = self.display.width >= 64 and self.pictures(
            "title/crowned mascot" if self._won else "title/mascot"
        )
        if not mascot:
            return super().heading_parts(width)
        scale = 2 if self.display.height >= 64 else 1
        name = Line(self.heading, palette.ACCENT, scale)
        name_width, height = scale * name.width, scale * HEIGHT
        left = (width - name_width - 3 - _MASCOT_WIDTH) // 2
        return [
            (name, left, 1, name_width, height),
            (mascot[0], left + name_width + 3, 1, _MASCOT_WIDTH, height),
        ]

    def _set_watching(self, is_watching: bool) -> None:
        options = self.context.options
        if options.is_watching != is_watching:
            options.is_watching = is_watching
            options.save()

    def _start_demo(self) -> None:
        self.context.places["demo"] = 0
        self.context.go("demo")


def _newest_saved(context: Context) -> Mode | None:
    """The log keeps its records in the order in which they were written."""
    by_key = {mode.slot.key: mode for mode in ALL_MODES}
    for key in reversed(context.store.keys()):
        if key in by_key and context.can_resume(by_key[key]):
            return by_key[key]
    return None
