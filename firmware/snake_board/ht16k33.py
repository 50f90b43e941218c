"""HT16K33 backpacks over I2C. Written here because Adafruit's `show` allocates."""

import busio
from microcontroller import Pin

from snake.hal import Display
from snake.settings import Settings
from snake.ui.palette import SHADE

_OSCILLATOR_ON = 0x21
_DISPLAY_ON = 0x81
_DIMMING = 0xE0


class Driver(Display):
    mono = True

    def __init__(self, settings: Settings, pins: list[Pin]) -> None:
        super().__init__(settings.width, settings.height, settings.rotation, settings.flip)
        self._columns = settings.width
        self._by_columns = settings.layout == "columns"
        self._address = settings.i2c_address
        self._message = bytearray(17)  # the address 0, then two bytes for each common line
        self._bus = busio.I2C(pins[1], pins[0], frequency=400_000)
        self._bus.try_lock()  # for good: nothing else here uses the bus
        self._command(_OSCILLATOR_ON)
        self._send()
        self._command(_DISPLAY_ON)

    def set_brightness(self, percent: int) -> None:
        self._command(_DIMMING | percent * 15 // 100)  # 0 is the dimmest step, not off

    def _put(self, led: int, color: int) -> None:
        x = led % self._columns
        y = led // self._columns
        if self._by_columns:
            at = 1 + 2 * (x & 7) + (x >> 3)
            bit = 1 << y
        else:
            if self._columns == 8:
                x = (x - 1) & 7  # Adafruit's 8x8 backpacks wire the first column last
            at = 1 + 2 * y + (x >> 3)
            bit = 1 << (x & 7)
        if color > SHADE:
            self._message[at] |= bit
        else:
            self._message[at] &= ~bit

    def _blank(self) -> None:
        self._message = bytearray(17)

    def _send(self) -> None:
        self._bus.writeto(self._address, self._message)

    def _command(self, command: int) -> None:
        self._bus.writeto(self._address, bytes((command,)))
