"""WS2812 and SK6812 matrices, through `neopixel_write`.

Adafruit's `neopixel` can scale a frame, but not keep dim colours lit as it does.
"""

import digitalio
from microcontroller import Pin
from neopixel_write import neopixel_write

from snake.hal import Display
from snake.settings import Settings
from snake.ui import palette, power


class Driver(Display):
    def __init__(self, settings: Settings, pins: list[Pin]) -> None:
        super().__init__(settings.width, settings.height, settings.rotation, settings.flip)
        power.check_cap(settings)
        leds = settings.width * settings.height
        self._columns = settings.width
        self._by_columns = settings.layout.startswith("columns")
        self._serpentine = settings.layout.endswith("serpentine")
        self._run = settings.height if self._by_columns else settings.width
        self._channels = len(settings.color_order)
        self._levels = bytes(
            level
            for color in range(len(palette.LEVELS))
            for level in palette.drive(color, palette.TOP_LEVEL, settings.color_order)
        )
        self._cap = power.CurrentCap(leds, settings.max_milliamps)
        self._bytes = bytearray(leds * self._channels)
        self._percent = 0
        self._pin = digitalio.DigitalInOut(pins[0])
        self._pin.switch_to_output()

    def set_brightness(self, percent: int) -> None:
        self._percent = percent

    def _put(self, led: int, color: int) -> None:
        if self._by_columns:
            led = led % self._columns * self._run + led // self._columns
        if self._serpentine and led // self._run % 2:
            led += self._run - 1 - 2 * (led % self._run)
        self._cap.put(led, color)
        self._encode(led, color)

    def _blank(self) -> None:
        self._cap.reset(self._percent)
        self._bytes[:] = bytes(len(self._bytes))

    def _send(self) -> None:
        if self._cap.dim_to_fit():
            colors = self._cap.colors
            for led in range(len(colors)):
                if colors[led]:
                    self._encode(led, colors[led])
        neopixel_write(self._pin, self._bytes)

    def _encode(self, led: int, color: int) -> None:
        channels = self._channels
        peak = self._cap.peak
        for channel in range(channels):
            level = self._levels[color * channels + channel]
            self._bytes[led * channels + channel] = level * peak // palette.TOP_LEVEL
