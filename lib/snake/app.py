"""The frame loop, the change from one screen to the next, and all that a host may ask or know."""

import sys

# Whatever this file imports stays in RAM. Nearly every screen needs this one.
import snake.draw.text  # noqa: F401
from snake.core.attempt import Attempt
from snake.core.rules import LEVEL, Rules
from snake.hal import NO_EVENT, PAUSE, RELEASED, SECOND_SEAT, SUSPEND, TICKS_MASK, Hal
from snake.screens.context import Context
from snake.screens.screen import Screen
from snake.screens.sound import PRESS
from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level
    from snake.draw.field_view import FieldView
    from snake.screens.context import Recorder, Visit
    from snake.screens.watch.demo import Bot
    from snake.screens.watch.replay import Recording

DARK_AFTER_MS = 180_000

# Once loaded, the everyday code and the field's code stay for good, except on a board with very
# little RAM. A board with RAM to spare also keeps the code that a game needs to open.
_EVERYDAY_CODE = ("snake.routes", "snake.saves.scores", "snake.screens.chooser")
_OPENING_CODE = ("snake.core.level.build", "snake.draw.scenery", "snake.screens.steered")

# Code that several screens share stays loaded from one to the next.
_MENU_CODE = ("snake.screens.chooser", "snake.screens.menu", "snake.draw.picture")
_FIELD_CODE = (
    "snake.screens.arena",
    "snake.draw.canvas",
    "snake.draw.field_view",
    "snake.draw.snake_view",
)
_FIELD_SCREENS = ("attract", "crash_or_win", "demo", "pick_level", "play", "puzzle", "round")
_MATCH_SCREENS = ("countdown", "crash_or_win", "duel_pause", "round", "scoreboard")
# The computer players need the most RAM, and opening their screens stores nothing. So if one of
# these runs out of memory as it opens, it is tried once more.
_RETRIED_SCREENS = ("attract", "countdown", "demo", "round")


class App:
    """A host builds one and calls `frame` as often as it can, 60 times a second or more."""

    def __init__(self, hal: Hal, settings: Settings, recorder: "Recorder | None" = None) -> None:
        self._hal = hal
        if hal.store.get(hal.set_up_key):
            from snake.saves import set_up

            set_up.load(hal, settings)
            hal.unload("snake.saves.set_up")
        self._context = context = Context(hal, settings, recorder, self._unload_unused)
        hal.unload("snake.draw.font", "adafruit_display_text.label", "adafruit_display_text")
        self._resident = set(sys.modules)
        if not hal.is_very_short_of_ram:
            self._resident.update(_EVERYDAY_CODE, _FIELD_CODE)
        if not hal.is_short_of_ram:
            self._resident.update(_OPENING_CODE)
        self._screen = self._no_screen = Screen(context)
        self.screen_name = ""  # the route that is on the display
        self._retry: Visit | None = None
        self._idle_ms = 0
        self._stays_lit = False
        self._then = hal.ticks_ms()
        self._click_owed = False
        if hal.held_at_start:
            context.go("hardware_check", held=hal.held_at_start)
        else:
            context.go("title")

    def frame(self) -> None:
        try:
            self._frame()
        except MemoryError:
            self._recover()

    # What a host can show.

    @property
    def attempt(self) -> Attempt | None:
        """The game that the screen is about, if any."""
        return self._screen.attempt

    @property
    def view(self) -> "FieldView | None":
        """The field, if it is on the display."""
        return self._screen.view

    @property
    def best(self) -> int:
        """The score to beat in that game, or in the mode that is highlighted."""
        return self._screen.best()

    @property
    def is_playing(self) -> bool:
        """Whether a player's snake is on the move."""
        return self.screen_name in ("play", "round") and self._screen.moving

    # What a host can ask for, beyond the four buttons.

    def pause(self) -> None:
        """Pause, or go on after a pause."""
        self._awake().toggle_pause()

    def confirm(self) -> None:
        """Choose what is highlighted."""
        self._awake().confirm()

    def back(self) -> None:
        """Go back a screen, or pause a game."""
        self._awake().back()

    def suspend(self) -> None:
        """The player has gone: stop, and save whatever they would lose."""
        self._awake().suspend()

    def stop(self) -> None:
        """The program is ending, perhaps in mid-frame: save the game, and go dark and silent."""
        try:
            if self.attempt:
                self._context.save(self.attempt)
        finally:
            self._hal.tone(0)
            self._hal.display.clear()
            self._hal.display.show()

    def offer(self, rules: Rules) -> None:
        """Go to the title, with this mode highlighted."""
        self._context.options.mode = rules
        self._context.go("title", offer_mode=True)

    def play_level(self, level: "Level") -> None:
        """ValueError if it does not fit the field."""
        self._context.start(LEVEL, level)

    def show_check(self) -> None:
        self._context.go("hardware_check")

    def show_demo(self, level: "Level | None" = None, bot: "Bot | None" = None) -> None:
        """The offered mode or a level, game after game, steered by the autopilot or by `bot`."""
        self._stays_lit = True
        rules = LEVEL if level else self._context.options.mode
        self._context.go("demo", rules=rules, level=level, bot=bot)

    def show_replay(self, recording: "Recording") -> None:
        self._stays_lit = True
        self._context.go("replay", recording=recording, first=recording)

    def _frame(self) -> None:
        hal = self._hal
        context = self._context
        now = hal.ticks_ms()
        ms = (now - self._then) & TICKS_MASK
        self._then = now
        context.sound.tick(ms)
        if not context.visit:
            self._screen.elapse(ms)
        is_kept_lit = self._stays_lit or self._screen.stays_lit or self.screen_name == "dark"
        self._idle_ms = 0 if is_kept_lit else self._idle_ms + ms
        # A screen that is about to be replaced leaves the other events for the next frame.
        while not context.visit:
            event = hal.next_event()
            if event == NO_EVENT:
                break
            self._handle(event)
        if not context.visit:
            self._screen.tick(ms)
        if self._idle_ms >= DARK_AFTER_MS:
            self._idle_ms = 0
            self._screen.suspend()
            context.go("dark")
        if context.visit:
            self._change_screen()
        hal.display.show()
        if self._click_owed:  # last, so that drawing a screen cannot stretch it into a beep
            self._click_owed = False
            context.sound.play(PRESS)

    def _handle(self, event: int) -> None:
        self._idle_ms = 0
        if event == PAUSE:
            self._screen.toggle_pause()
            return
        if event == SUSPEND:
            self._screen.suspend()
            return
        self._context.seat = event // SECOND_SEAT
        button = self._hal.button_orders[self._hal.has_two_buttons][event % RELEASED]
        if event & RELEASED:
            self._screen.release(button)
        else:
            self._screen.press(button)
            self._click_owed = True

    def _awake(self) -> Screen:
        """The screen for a command, which may come between two frames."""
        self._idle_ms = 0
        self._change_screen()
        return self._screen

    def _change_screen(self) -> None:
        """Go where the screen has asked to, if anywhere. The new screen may ask in its turn."""
        context = self._context
        while context.visit:
            visit, context.visit = context.visit, None
            if self.screen_name:
                self._leave_screen(visit.route)
            self.screen_name = visit.route
            may_retry = visit.route in _RETRIED_SCREENS and visit is not self._retry
            self._retry = visit if may_retry else None
            self._screen = screen_class(visit.route)(context, **visit.arguments)
            self._no_screen.attempt = None
            if self._hal.is_short_of_ram and visit.route in _FIELD_SCREENS:
                self._unload_unused()
            if visit.route in ("title", "play"):
                self._stays_lit = False
            self._screen.open()
            self._retry = None
            self._then = self._hal.ticks_ms()  # the time spent drawing is not the player's

    def _leave_screen(self, route: str) -> None:
        """Unload the code that the screen brought, so that the next one has the same room."""
        # A player's game stays at hand, to be saved if the next screen runs out of memory.
        self._no_screen.attempt = self.attempt if self.attempt and self.attempt.has_begun else None
        module = type(self._screen).__module__
        self._screen.close()
        self._screen = self._no_screen
        kept: tuple[str, ...] = _FIELD_CODE if route in _FIELD_SCREENS else _MENU_CODE
        if route in _MATCH_SCREENS:  # the next round will need the rival again
            kept += _loaded("snake.bots")
        if route == self.screen_name:  # the same screen again, so keep its file and its folder
            kept += (module, module.rpartition(".")[0])
        # Loading `snake.core.match` again would make a second class called Match, and the match
        # in play would not be an instance of it. So a game's classes stay, except that a board
        # which is short of RAM drops them where there is no game.
        drops_classes = self._hal.is_short_of_ram and route in ("title", "attract")
        self._unload(kept, drops_classes)

    def _unload_unused(self) -> None:
        """Drop the code that only built a screen's game. Code that is still in use stays in RAM,
        because the screen refers to it."""
        kept = _MENU_CODE + _FIELD_CODE + _loaded("snake.screens") + _loaded("snake.bots")
        self._unload(kept, False)

    def _unload(self, kept: tuple[str, ...], drops_classes: bool) -> None:
        names = []
        for name, module in sys.modules.items():
            if name in self._resident or name in kept or not name.startswith("snake."):
                continue
            if name.rpartition(".")[0] == "snake.core":  # these files hold a game's classes
                if drops_classes:
                    names.append(name)
            # A folder takes hardly any RAM, but as long to load as a file does.
            elif self._hal.is_very_short_of_ram or not hasattr(module, "__path__"):
                names.append(name)
        if names:
            self._hal.unload(*names)

    def _recover(self) -> None:
        """Out of memory. Leaving the screen frees enough to keep the game and to say so."""
        attempt = self.attempt
        failed_to_say_so = self.screen_name == "notice"
        self._screen.close()
        self._screen = self._no_screen  # first, since the rest needs a little memory
        self.screen_name = ""
        self._leave_screen("notice")
        if self._retry:  # the code is loaded afresh, so the heap's gaps fall differently
            self._context.visit = self._retry
            return
        if attempt:
            self._context.save(attempt)
        if failed_to_say_so:
            raise MemoryError
        is_saved = attempt and attempt.has_begun
        print("snake: out of memory" + (", and the game was saved" if is_saved else ""))
        self._context.go("notice", words="OUT OF MEMORY")


def _loaded(folder: str) -> tuple[str, ...]:
    return tuple([name for name in sys.modules if name.startswith(folder)])


def screen_class(route: str) -> "type[Screen]":
    """Load the screen that a route opens."""
    from snake.routes import ROUTES  # here, so that a board with very little RAM can let it go

    module, _, name = ("snake.screens." + ROUTES[route]).rpartition(".")
    return getattr(__import__(module, None, None, [name]), name)  # type: ignore[no-any-return]
