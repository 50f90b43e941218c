"""The board as a `Hal`, and the loop that runs the game on it."""

import gc
import sys
import time

import board
import digitalio
import displayio
import keypad
import microcontroller
import supervisor

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.hal import NO_EVENT, RELEASED, Display, Hal
from snake.settings import Settings, SetupError

_DIRECTIONS = (UP, DOWN, LEFT, RIGHT)  # the order of SNAKE_BUTTON_PINS
_HARDWARE_ERRORS = (ImportError, MemoryError, OSError, RuntimeError, ValueError)


def read_settings() -> Settings:
    from snake.settings.reader import MAX_BYTES, read

    try:
        with open("/settings.toml", "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError:
        data = b""
    settings = read(data)
    for module in ("reader", "syntax", "values"):
        _unload("snake.settings", module)
    for warning in settings.warnings:
        print("snake: ignoring", warning)
    return settings


class Board(Hal):
    def __init__(self, settings: Settings) -> None:
        from snake_board.wiring import Wiring

        self._settings = settings
        wiring = Wiring(settings, board.board_id, _find_pin)
        _unload("snake_board", "wiring")
        displayio.release_displays()  # a panel keeps its pins across a reload
        self._open_buttons(wiring.buttons)
        self.display = _open_display(settings, wiring.display)
        self._open_buzzer(wiring.buzzer)
        self.nvm = microcontroller.nvm

    def run(self) -> None:
        from snake.ui.app import App
        from snake.ui.screens.title import Title

        app = App(self, self._settings)
        try:
            app.frame()
            while not isinstance(app.screen, Title):  # the hardware check
                app.frame()
            gc.collect()
            free = gc.mem_free()  # type: ignore[attr-defined]
            print(f"snake ready: {self._settings.display}, {free} bytes free")
            while True:
                app.frame()
                time.sleep(0.001)
        except OSError as error:
            app.screen.pause()
            raise SetupError(f"the display stopped answering ({error}); check its wires") from None

    def next_event(self) -> int:
        events = self._events
        event = self._event
        if events.get_into(event):  # get() would allocate
            return _DIRECTIONS[event.key_number] + (0 if event.pressed else RELEASED)
        if events.overflowed:  # a release may be lost: let go of everything
            events.clear()
            self._releases_owed = len(_DIRECTIONS)
        if self._releases_owed:
            self._releases_owed -= 1
            return self._releases_owed + RELEASED
        return NO_EVENT

    def ticks_ms(self) -> int:
        return supervisor.ticks_ms()

    def tone(self, hz: int) -> None:
        if self._buzzer:
            if hz:
                self._buzzer.frequency = hz
            self._buzzer.duty_cycle = 0x8000 if hz else 0

    def _open_buttons(self, names: list[str]) -> None:
        pins = _pins(names)
        try:
            # keypad cannot say what is already held: its reset() changed meaning within 9.x.
            self.held_at_start = tuple(way for way, pin in zip(_DIRECTIONS, pins) if _is_low(pin))
            # Buttons close to ground, since the RP2350's pull-downs do not work.
            self._keys = keypad.Keys(
                pins, value_when_pressed=False, interval=0.002, debounce_threshold=3
            )
        except TypeError:
            raise SetupError(
                "CircuitPython 9.1 or later is needed; see circuitpython.org"
            ) from None
        except _HARDWARE_ERRORS as error:
            raise SetupError(f"cannot use the buttons ({error}); check SNAKE_BUTTON_PINS") from None
        self._events = self._keys.events
        self._event = keypad.Event()
        self._releases_owed = 0

    def _open_buzzer(self, names: list[str]) -> None:
        self._buzzer = None
        if names:
            try:
                import pwmio

                self._buzzer = pwmio.PWMOut(_pins(names)[0], variable_frequency=True)
            except _HARDWARE_ERRORS as error:
                print(f"snake: no sound on {names[0]} ({error}); try another SNAKE_BUZZER_PIN")


def _unload(package: str, module: str) -> None:
    """Give back the heap of code that only runs at start-up."""
    del sys.modules[package + "." + module]
    delattr(sys.modules[package], module)


def _find_pin(name: str) -> microcontroller.Pin | None:
    pin = getattr(board, name, None)
    return pin if isinstance(pin, microcontroller.Pin) else None


def _pins(names: list[str]) -> list[microcontroller.Pin]:
    return [getattr(board, name) for name in names]


def _is_low(pin: microcontroller.Pin) -> bool:
    line = digitalio.DigitalInOut(pin)
    line.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)  # for the pull-up to charge a long wire
    is_low = not line.value
    line.deinit()
    return is_low


def _open_display(settings: Settings, names: list[str]) -> Display:
    try:
        # Only the one driver is compiled.
        module = __import__("snake_board." + settings.kind, None, None, ["Driver"])
        display: Display = module.Driver(settings, _pins(names))
    except _HARDWARE_ERRORS as error:
        raise SetupError(
            f"no {settings.display} on {','.join(names)} ({error});"
            " check its wires, SNAKE_DISPLAY and SNAKE_DISPLAY_PINS"
        ) from None
    return display
