"""HUB75 panels, through `rgbmatrix`.

Pixels go straight into the panel's RGB565 buffer: displayio would cost a second
buffer, and up to four times as long to refresh. Double buffering stays on, since
without it each refresh blanks the picture that is being scanned.
"""

import rgbmatrix
from microcontroller import Pin

from snake.hal import Display
from snake.settings import Settings
from snake.ui import palette


class Driver(Display):
    def __init__(self, settings: Settings, pins: list[Pin]) -> None:
        super().__init__(settings.width, settings.height, settings.rotation, settings.flip)
        self._order = settings.color_order
        self._matrix = rgbmatrix.RGBMatrix(
            width=settings.width,
            bit_depth=4,
            rgb_pins=pins[:6],  # type: ignore[arg-type]  # the stubs ask for DigitalInOut
            addr_pins=pins[6:-3],  # type: ignore[arg-type]
            clock_pin=pins[-3],  # type: ignore[arg-type]
            latch_pin=pins[-2],  # type: ignore[arg-type]
            output_enable_pin=pins[-1],  # type: ignore[arg-type]
        )
        self._buffer = memoryview(self._matrix)  # type: ignore[arg-type]
        # Stop the scan until there is a picture. The buffer starts as garbage, and
        # scanning would take a quarter of the CPU from compiling the game.
        self._matrix.brightness = 0
        self._scanning = False

    def set_brightness(self, percent: int) -> None:
        # The panel's own brightness is only on or off, so dim the colours instead.
        top = palette.peak(percent, palette.HUB75_STEPS)
        drives = [palette.drive(color, top, self._order) for color in range(len(palette.LEVELS))]
        self._rgb565 = [red << 12 | green << 7 | blue << 1 for red, green, blue in drives]

    def _put(self, led: int, color: int) -> None:
        self._buffer[led] = self._rgb565[color]

    def _blank(self) -> None:
        buffer = self._buffer
        buffer[0] = 0
        done = 1
        while done < len(buffer):  # doubling the zeros needs no second buffer
            count = min(done, len(buffer) - done)
            buffer[done : done + count] = buffer[:count]
            done += count

    def _send(self) -> None:
        if self._scanning:
            self._matrix.refresh()
        else:
            self._scanning = True
            self._matrix.brightness = 1  # this refreshes too
