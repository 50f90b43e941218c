"""The chosen display, in memory: its size, its colours and its brightness."""

from snake import palette
from snake.hal import Display
from snake.settings import Settings
from snake_board import parts

Rgb = tuple[int, int, int]

_RED_LED = (255, 48, 24)
_GAMMA = 1.8


class Matrix(Display):
    """It stands upright: rotation and flip only make up for how a real one is mounted."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(*settings.upright_size())
        self._kind = kind = parts.display(settings.kind)
        self.mono = kind.mono
        leds = self.width * self.height
        self._cap = kind.dimmer(settings)
        self._percent = settings.brightness
        self._drawn = bytearray(leds)
        self.leds = bytes(leds)  # the palette index that each LED is showing
        self.peak = palette.TOP_LEVEL
        self.frames = 0

    def set_brightness(self, percent: int) -> None:
        self._percent = percent

    def greys(self) -> bytes:
        """Each palette index's level, on a one-colour matrix that has shades."""
        return self._kind.greys(self._percent)

    def screen_colors(self) -> list[Rgb]:
        """What each palette index looks like. LEDs outshine a monitor, so even the
        dimmest setting is shown at about half of its range."""
        if greys := self.greys():
            exposure = _exposure(max(greys) / self._kind.steps)
            shades = [exposure * (grey / max(greys)) ** (1 / _GAMMA) for grey in greys]
            return [_rgb([channel * shade for channel in _RED_LED]) for shade in shades]
        if self.mono:
            exposure = _exposure((self._kind.chip_step(self._percent) + 1) / (self._kind.steps + 1))
            lit = _rgb([channel * exposure for channel in _RED_LED])
            return [(0, 0, 0)] + [lit] * (palette.COLORS - 1)
        full = 255 * _exposure(self.peak / self._kind.steps)
        drives = [palette.drive(self.theme, color, self.peak) for color in range(palette.COLORS)]
        return [_rgb([full * (x / self.peak) ** (1 / _GAMMA) for x in drive]) for drive in drives]

    def set_led(self, led: int, color: int) -> None:
        self._drawn[led] = palette.OFF if self.mono and not palette.LIT_IN_MONO[color] else color
        if self._cap:
            self._cap.put(led, color)

    def clear_leds(self) -> None:
        self._drawn = bytearray(len(self._drawn))
        if self._cap:
            self._cap.reset(self._percent, self.theme)

    def show_leds(self) -> None:
        self.peak = palette.peak(self._percent, self._kind.steps)
        if self._cap:
            self._cap.dim_to_fit()
            self.peak = self._cap.peak
        self.leds = bytes(self._drawn)
        self.frames += 1


def _exposure(duty: float) -> float:
    return float(0.5 + 0.5 * duty**0.4)


def _rgb(channels: list[float]) -> Rgb:
    red, green, blue = (round(channel) for channel in channels)
    return red, green, blue
