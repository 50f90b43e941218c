"""A maker's own code.py, in place of the app.

It has a loop of its own, so it runs on a thread of its own. It has its own clock too, which moves
on when it sleeps or uses the hardware. Each frame lets it run until that has caught up with ours.
"""

import ctypes
import sys
import threading
import time
import traceback
from collections import deque
from pathlib import Path

from snake import palette
from snake.core import check_whole
from snake.hal import NO_EVENT, PAUSE, TICKS_MASK, Display, Hal
from snake_board.handheld import Handheld
from snake_sim import SimError, files
from snake_sim.host import FIRST_WRAP_MS, Desktop

_LARGEST = 1024 * 1024  # bytes
_CALL_MS = 0.1  # what a use of the hardware takes, so that time passes in a loop with no sleep
_MOST_BEHIND_MS = 100  # after a hold-up, it does not race to catch up
_MOST_EVENTS = 64  # as on a board
# How long a frame waits for a program that is busy. A picture must not depend on the computer.
_WINDOW_PATIENCE_S = 0.01
_HEADLESS_PATIENCE_S = 3


class Program:
    """It has as much of `DesktopApp` as the window uses."""

    screen_name = "program"
    attempt = view = None
    is_playing = False

    def __init__(self, path: Path, desktop: Desktop, is_headless: bool = False) -> None:
        self.path = path
        self.has_ended = False
        self._source = files.read(path, _LARGEST)
        if len(self._source) > _LARGEST:
            raise SimError(f"{path} is too large to be a board's program")
        self._desktop = desktop
        self._patience_s = _HEADLESS_PATIENCE_S if is_headless else _WINDOW_PATIENCE_S
        self._hal = _ProgramsHal(desktop.display)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._real_sleep = time.sleep
        self._hz = 0
        self._fault = ""

    def frame(self) -> None:
        desktop, hal = self._desktop, self._hal
        while (event := desktop.next_event()) != NO_EVENT:
            hal.events.append(event)
        if not self._thread.ident:
            Handheld.hal, time.sleep = hal, self._sleep  # type: ignore[assignment]
            sys.path.append(str(self.path.parent))  # for its own modules; last, as a bot's are
            self._thread.start()
        if not self.has_ended:
            hal.run_until(desktop.elapsed_ms, self._patience_s)
        if self._fault:
            raise SimError(self._fault)
        if self._hz != hal.hz:
            self._hz = hal.hz
            desktop.tone(self._hz)

    def stop(self) -> None:
        if self._thread.is_alive():  # no other way reaches a loop that calls nothing
            ident, error = ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
            self._hal.switch_off()
            self._thread.join(1)
        Handheld.hal, time.sleep = None, self._real_sleep
        self._desktop.tone(0)

    def pause(self) -> None:
        self._hal.events.append(PAUSE)

    def _do_nothing(self) -> None:
        """A handheld has no such key."""

    confirm = back = suspend = undo = restart = _do_nothing

    def _run(self) -> None:
        try:
            try:
                self._hal.spend(0)  # until the first frame
                code = compile(self._source, str(self.path), "exec")
                exec(code, {"__name__": "__main__", "__file__": str(self.path)})
            except BaseException as error:
                if not isinstance(error, SystemExit) or error.code:
                    self._fault = self._blame(error)
            self._hal.hz = 0
            self.has_ended = True
            self._hal.switch_off()
        except SystemExit:
            pass  # it was stopped just as it ended

    def _sleep(self, seconds: float) -> None:
        if threading.current_thread() is not self._thread:
            self._real_sleep(seconds)
        elif not seconds >= 0:
            raise ValueError("the time to sleep cannot be negative")
        else:
            self._hal.spend(max(seconds * 1000, _CALL_MS))

    def _blame(self, error: BaseException) -> str:
        """The last line of the maker's own that ran, and what went wrong there."""
        places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        cause = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            cause = error.msg
        folder = self.path.absolute().parent
        own = [
            f"{file}, line {line}"
            for file, line in places
            if line and Path(file).is_file() and Path(file).absolute().parent == folder
        ]
        return f"{own[-1] if own else self.path}: {type(error).__name__}: {cause}".rstrip(": ")


class _ProgramsHal(Hal):
    """The hardware and the clock, as the program's thread sees them."""

    def __init__(self, display: Display) -> None:
        self.display = _CheckedDisplay(display, self)
        self.events: deque[int] = deque(maxlen=_MOST_EVENTS)
        self.hz = 0
        self._turns = threading.Condition()
        self._now_ms = 0.0
        self._until_ms = -1
        self._is_busy = False  # for longer than a frame would wait
        self._is_off = False

    def next_event(self) -> int:
        self.spend(_CALL_MS)
        return self.events.popleft() if self.events else NO_EVENT

    def ticks_ms(self) -> int:
        self.spend(_CALL_MS)
        return (int(self._now_ms) - FIRST_WRAP_MS) & TICKS_MASK

    def tone(self, hz: int) -> None:
        self.hz = check_whole("hz", hz, 0, 20_000)

    def spend(self, ms: float) -> None:
        """On the program's thread: move its clock on, and wait if that is now ahead."""
        with self._turns:
            self._now_ms += ms
            self._is_busy = False
            self._turns.notify()
            self._turns.wait_for(lambda: self._now_ms <= self._until_ms or self._is_off)
        if self._is_off:
            raise SystemExit

    def run_until(self, ms: int, patience_s: float) -> None:
        """On the window's thread: let the program catch up."""
        with self._turns:
            self._until_ms = ms
            self._now_ms = max(self._now_ms, ms - _MOST_BEHIND_MS)
            self._turns.notify()
            if not self._is_busy:
                self._is_busy = not self._turns.wait_for(
                    lambda: self._now_ms > ms or self._is_off, patience_s
                )

    def switch_off(self) -> None:
        with self._turns:
            self._is_off = True
            self._turns.notify()


class _CheckedDisplay(Display):
    """A board does not check these arguments, and would light the wrong LEDs."""

    def __init__(self, display: Display, hal: _ProgramsHal) -> None:
        super().__init__(display.width, display.height)
        self.mono = display.mono
        self._display = display
        self._hal = hal
        display.clear()

    def pixel(self, x: int, y: int, color: int) -> None:
        _check("x", x, self.width - 1)
        _check("y", y, self.height - 1)
        self.fill(x, y, 1, 1, color)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        _check("x", x, self.width)
        _check("y", y, self.height)
        _check("width", width, self.width - x)
        _check("height", height, self.height - y)
        if not isinstance(color, int) or not 0 <= color < palette.COLORS:
            raise ValueError(f"color must be one from snake.palette, not {color!r}")
        self._display.fill(x, y, width, height, color)

    def set_brightness(self, percent: int) -> None:
        self._display.set_brightness(percent)

    def set_led(self, led: int, color: int) -> None:
        self.pixel(led % self.width, led // self.width, color)

    def clear(self) -> None:
        self._display.clear()

    def show(self) -> None:
        self._display.show()
        self._hal.spend(_CALL_MS)


def _check(name: str, value: int, most: int) -> None:
    if not isinstance(value, int) or not 0 <= value <= most:
        raise ValueError(f"{name} must be a whole number from 0 to {most}, not {value!r}")
