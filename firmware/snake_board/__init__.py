"""The HAL on CircuitPython.

Only `host` and `opening` import hardware as they load, so the simulator and deploy use the rest.
"""

import sys

from snake.hal import Hal
from snake.settings import Settings

# Deploy puts the game's own copy of Adafruit's text library here, and the game looks here
# first. So other programs keep the copy that they have, and one frozen into a board is no obstacle.
LIBRARIES = "/lib/snake_libraries"
RESTARTS = b"B"  # the key under which safemode.py counts

# The heap that the game needs, besides its display's. docs/figures.md says how this is measured.
GAME_RAM = 126_000

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Devices(Hal):
    """A `Hal` made of the parts in this package: on a board, or through Blinka on Linux."""

    def __init__(self, settings: Settings, board_id: str) -> None:
        from snake_board.opening import open_devices

        self._input, self._driver, self._buzzer, self._power = open_devices(settings, board_id)
        self._board_id = board_id
        self.arrange(settings)
        self.held_at_start = self._input.held_at_start
        self.next_event = self._input.next_event  # type: ignore[method-assign]
        self.ticks_ms = clock()  # type: ignore[method-assign]

    @property
    def has_two_buttons(self) -> bool:  # type: ignore[override]
        return self._input.has_two_buttons

    def arrange(self, settings: Settings) -> None:
        self._driver.arrange(settings)
        self.display = self._driver
        if settings.tiles:
            from snake_board.tiles import Tiled

            self.display = Tiled(settings, self._driver, settings.tiles[2])

    def survey(self, settings: Settings) -> object:
        from snake_board.survey import Survey

        return Survey(settings, self._board_id)

    def tone(self, hz: int) -> None:
        if self._buzzer:
            if hz:
                self._buzzer.frequency = hz
            self._buzzer.duty_cycle = 0x8000 if hz else 0


def clock() -> "Callable[[], int]":
    """Milliseconds. Blinka has no `supervisor`, and there it does no harm to allocate."""
    try:
        from supervisor import ticks_ms
    except ImportError:
        import time

        return lambda: time.monotonic_ns() // 1_000_000 & 0x1FFFFFFF
    return ticks_ms


def more_ram(board_id: str = "", version: tuple[int, ...] = ()) -> str:
    """The cure for too little of it, on this board or on the one that is named."""
    board_id = board_id or __import__("board").board_id
    version = version or sys.implementation.version[:3]
    if board_id == "raspberry_pi_pico_w" and version < (9, 2, 5):
        return "update CircuitPython at circuitpython.org, which frees 40 KB on a Pico W"
    return "choose a smaller display or a board with more RAM"
