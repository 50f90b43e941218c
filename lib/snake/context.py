"""All that a screen can reach: the devices, the saves, and a way to say where to go next."""

from snake.core.rules import Rules
from snake.draw import Layout, field_size
from snake.draw.text import Line
from snake.gestures import Gestures
from snake.hal import Hal
from snake.palette import WHITE
from snake.routes import Mode
from snake.saves import scores
from snake.saves.options import Options
from snake.settings import Settings
from snake.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Action = Callable[["Context"], None]  # what a menu's row does; a `Visit` is one
    Row = tuple[str, str, Action]  # its words, its picture and its action


class Visit:
    """A route and the arguments for its screen: somewhere to go, now or later."""

    def __init__(self, route: str, **arguments: "Any") -> None:
        self.route = route
        self.arguments = arguments

    def __call__(self, context: "Context") -> None:
        context.visit = self


def question(
    heading: str, answer: str, yes: "Action", no: "Action", attempt: object = None
) -> Visit:
    """It starts on No, so a double press is harmless."""
    rows = [("NO", "pause/no", no), (answer, "pause/yes", yes)]
    return Visit("question", attempt=attempt, heading=heading, rows=rows, parent=no)


class Context:
    def __init__(self, hal: Hal, settings: Settings) -> None:
        self.hal = hal
        self.display = hal.display
        self.settings = settings
        self.store = hal.store
        self.store.savings = self._savings
        self.options = Options(self.store, settings.brightness, settings.mode)
        self.gestures = Gestures(hal)
        self.sound = Sound(hal)
        self.route = ""  # of the screen that is open
        self.visit: Visit | None = None  # where to go next, once that screen has asked to leave
        self.places: dict[str, int] = {}  # where each menu was left, by its route
        self.apply_options()

    def go(self, route: str, **arguments: object) -> None:
        """Ask for another screen. The app opens it later, which keeps the call stack shallow."""
        self.visit = Visit(route, **arguments)

    def announce(self, words: str) -> None:
        """Answer a press at once with a few words, before work that takes a board a while."""
        display = self.display
        display.clear()
        Line(words.upper(), WHITE).draw(display, 0, 0, display.width, display.height)
        display.show()

    def apply_options(self) -> None:
        self.sound.enabled = self.options.sound
        self.display.theme = self.options.theme
        self.display.set_brightness(self.options.brightness)

    def layout(self, field: tuple[int, int] | None) -> Layout:
        return Layout(self.display.width, self.display.height, self.settings.cell_size, field)

    def field_size(self, rules: Rules) -> tuple[int, int]:
        return field_size(self.settings, rules)

    def seed(self) -> int:
        """Unless the settings fix it, the moment of a press is random enough."""
        return self.hal.ticks_ms() if self.settings.seed is None else self.settings.seed

    def best(self, mode: Mode) -> int:
        """In any of its tables, on this field and at this speed."""
        width, height = self.field_size(mode.rules)
        tables = [mode.table(width, height, variant) for variant in mode.variants]
        return max([scores.best(self.store, table, self.options.speed) for table in tables])

    def can_resume(self, mode: Mode) -> bool:
        header = mode.slot.header(self.store)
        return bool(header) and self.settings.has_room_for((header[0], header[1]))

    def choose(self, mode: Mode, begin: "Action | None" = None) -> None:
        """Begin a mode. A new game would end its saved one, so ask first if that has a score."""
        begin = begin or (lambda context: mode.code().choose(context, mode))
        header = mode.slot.header(self.store)
        if not (header and header[2]):
            begin(self)
            return
        keep: Row = ("RESUME", "title/resume", lambda context: context.resume(mode))
        rows = [
            keep if self.can_resume(mode) else ("BACK", "pause/no", Visit("title")),
            (f"NEW GAME ENDS {mode.name.upper()} {header[2]}", "pause/restart", begin),
        ]
        self.go("question", heading=mode.name.upper(), note=str(header[2]), rows=rows)

    def resume(self, mode: Mode) -> None:
        self.announce(mode.name)
        if attempt := self.restore(mode):
            self.remember(mode)
            attempt.show(self)
        else:
            self.go("notice", words="THAT GAME CANNOT GO ON")

    def restore(self, mode: Mode) -> "Any":
        """The mode's saved attempt. A record that is no game is dropped, and gives None."""
        try:
            return mode.code().restore(self, mode, mode.slot.read(self.store))
        except ValueError:
            mode.slot.write(self.store, b"")
            return None

    def remember(self, mode: Mode) -> None:
        """As the one to offer first, even after the power has been off."""
        self.options.mode = mode.name
        self.options.save()

    def _savings(self, is_urgent: bool) -> "Iterator[tuple[bytes, bytes]]":
        from snake.levels import files  # only a full log has a use for these two
        from snake.saves import give_way

        return give_way.savings(
            self.store, lambda: files.file_ids(self.hal.level_folder), is_urgent
        )
