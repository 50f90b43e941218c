"""Keeps a NeoPixel matrix under a current cap. The simulator dims by it too.

The model: 20 mA for a channel at 255, linear below, and 1 mA for each pixel's chip.
"""

from snake.settings import Settings, SetupError
from snake.ui import palette
from snake.ui.palette import TOP_LEVEL

STEPS = 255
_CHANNEL_MA = 20
_IDLE_MA = 1
_LOADS = bytes(sum(levels) for levels in palette.LEVELS)


def check_cap(settings: Settings) -> None:
    """Refuse a cap that could not hold with every LED white at its dimmest."""
    leds = settings.width * settings.height
    least = leds * _IDLE_MA + (leds * max(_LOADS) * _CHANNEL_MA + STEPS - 1) // STEPS
    if settings.kind == "neopixel" and least > settings.max_milliamps:
        raise SetupError(
            f"{leds} NeoPixels can draw {least} mA at their dimmest;"
            " raise SNAKE_MAX_MILLIAMPS to what your supply gives"
        )


class CurrentCap:
    """Knows each LED's colour, and how bright all of them together may be."""

    def __init__(self, leds: int, milliamps: int) -> None:
        self.colors = bytearray(leds)
        self._budget = (milliamps - leds * _IDLE_MA) * STEPS // _CHANNEL_MA
        self._load = 0
        self.peak = TOP_LEVEL

    def reset(self, percent: int) -> None:
        """Every LED is off, and the brightness is back to what the player asked for."""
        self.colors[:] = bytes(len(self.colors))
        self._load = 0
        self.peak = palette.peak(percent, STEPS)

    def put(self, led: int, color: int) -> None:
        self._load += _LOADS[color] - _LOADS[self.colors[led]]
        self.colors[led] = color

    def dim_to_fit(self) -> bool:
        """Lower `peak` until the frame is under the cap. Returns whether it had to.

        It falls a quarter at a time and only `reset` raises it, so blinking food
        cannot make the whole picture pulse.
        """
        before = self.peak
        while self.peak > TOP_LEVEL and self._load * self.peak > self._budget * TOP_LEVEL:
            self.peak = self.peak * 3 // 4
        return self.peak != before
