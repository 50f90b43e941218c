"""The board as a `Hal`."""

import gc
import os
import sys
import time

import board
import microcontroller
import supervisor

from snake import loader, palette
from snake.saves.log import Log
from snake.settings import Settings, SetupError
from snake_board import LIBRARIES, RESTARTS, Devices, more_ram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

try:
    from alarm import sleep_memory  # a few bytes that outlast a restart, and never wear out
except ImportError:
    sleep_memory = bytearray(256)  # type: ignore[assignment]  # so a restart begins at the title

_ALARM_S = 5
_NO_SUCH_FILE = 2  # errno.ENOENT
_NOTE_AT = 32  # the start of that memory is left for a maker's own code.py
_NOTE_END = 256

_start_up_code = loader.Loan("snake_board")


def read_settings() -> Settings:
    with loader.Loan("snake.settings"):
        from snake.settings.reader import MAX_BYTES, read
        from snake_board import parts
        from snake_board.boards import PRESETS

        try:
            # `read` claims all that it is asked for. That could make the heap grow into the RAM
            # that a panel is about to need, so ask for no more than there is.
            size = min(os.stat("/settings.toml")[6], MAX_BYTES + 1)
            with open("/settings.toml", "rb") as file:
                data = file.read(size)
        except OSError:
            data = b""
        settings = read(data, parts, None, PRESETS.get(board.board_id, ()))
    for warning in settings.warnings:
        print("snake: ignoring", warning)
    settings.given.clear()  # they are no longer needed, and this frees a kilobyte
    settings.warnings.clear()
    return settings


class Board(Devices):
    """Use it in a `with`, which saves the game and goes dark however the loop inside ends."""

    level_folder = "/levels"
    mode_folder = "/modes"

    def __init__(self, settings: Settings) -> None:
        # The display opens before any more code is loaded. The heap grows by doubling, and once
        # it has passed 64 KB a small board has no RAM left outside it for a panel's buffers.
        super().__init__(settings, board.board_id)
        _start_up_code.give_back()
        self._settings = settings
        self._app: App | None = None
        self._is_restarting = False
        if supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD:
            self.held_at_start = ()  # that is the button which led to the restart
            self.note = bytes(sleep_memory[_NOTE_AT:_NOTE_END]).split(b"\0")[0]
        sleep_memory[_NOTE_AT] = 0
        try:
            self.store = Log(microcontroller.nvm, self.display.hold)
        except MemoryError:  # the `with` has not begun, so `__exit__` will not do this
            self._give_up()
        if self.store.get(RESTARTS):
            from snake_board import brownouts

            brownouts.forget(self)

    def __enter__(self) -> "Board":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        try:
            try:
                if self._app and not self._is_restarting:
                    self._app.stop()
            finally:  # there may be no memory for the save either
                if isinstance(error, MemoryError):
                    self._give_up()
        except OSError:
            pass  # a display that is gone; the game was saved before it was touched
        if isinstance(error, OSError):
            if error.errno == _NO_SUCH_FILE:
                raise SetupError(f"a file is missing ({error}); run deploy again") from None
            raise SetupError(f"a device stopped answering ({error}); check its wires") from None

    def start(self) -> "App":
        """Load the game, and return once its first screen is up."""
        sys.path.insert(0, LIBRARIES)
        try:
            from snake.app import App
        except ImportError as error:
            raise SetupError(
                f"{error}; copy all of the game's lib/ again, and put adafruit_display_text from"
                " Adafruit's bundle beside it (circup install adafruit_display_text)"
            ) from None
        sys.path.remove(LIBRARIES)
        app = App(self, self._settings)
        app.frame()
        self._app = app
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        print(f"snake ready: {self._settings.display}, {free} bytes free")
        return app

    def restart(self, note: bytes) -> None:
        note = note[: _NOTE_END - _NOTE_AT - 1] + b"\0"
        sleep_memory[_NOTE_AT : _NOTE_AT + len(note)] = note
        self.tone(0)
        self._is_restarting = True
        supervisor.reload()
        time.sleep(1)  # which the reload cuts short

    def _give_up(self) -> None:
        """There is no memory even for words, so show an exclamation mark.

        A game that has been running fits in fresh RAM, so it restarts. One that never did, stops.
        """
        has_run = bool(self._app)
        self._app = self.store = None  # type: ignore[assignment]  # to make room for the colours
        display = self.display
        tall = min(display.height, 16) - 2
        x = display.width // 2 - 1
        y = (display.height - tall) // 2
        display.set_brightness(self._settings.brightness)
        display.clear()
        display.fill(x, y, 2, tall - tall // 3 - 1, palette.RED)
        display.fill(x, y + tall - tall // 4, 2, tall // 4, palette.RED)
        display.show()
        time.sleep(_ALARM_S)
        display.clear()
        display.show()
        if has_run:
            print("snake: out of memory, so the program will restart")
            self.restart(b"")
        raise SetupError("out of memory; " + more_ram())
