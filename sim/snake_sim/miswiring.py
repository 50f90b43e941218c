"""A handheld that is wired otherwise than its settings say, for trying the set-up."""

import itertools
import random
from dataclasses import dataclass

from snake import palette
from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.hal import Display
from snake.settings import Settings, SetupError, values
from snake_board import parts
from snake_board.survey import Survey, Tracer
from snake_sim.matrix import Matrix, Rgb

_BUTTONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_FLIPS = ("none", "x", "y", "xy")
_LEVELS = palette.TOP_LEVEL + 1
_MIXES = list(itertools.product(range(_LEVELS), repeat=3))  # of red, green and blue


@dataclass
class Wiring:
    """How the handheld is really built."""

    settings: Settings  # that would give the right picture
    buttons: tuple[int, ...] = (UP, RIGHT, DOWN, LEFT)  # what each button is heard as

    def words(self) -> list[str]:
        """As --miswire takes them."""
        real = self.settings
        tiles = "{}x{}-{}".format(*real.tiles) if real.tiles else "none"
        names = {button: name for name, button in _BUTTONS.items()}
        return [
            f"TILES={tiles}",
            f"LAYOUT={real.layout}",
            f"ROTATION={real.rotation}",
            f"FLIP={real.flip}",
            f"COLOR_ORDER={real.color_order}",
            "BUTTONS=" + ",".join(names[self.buttons[button]] for button in _BUTTONS.values()),
        ]


def from_flag(settings: Settings, words: list[str]) -> Wiring:
    if words:
        return parse(settings, words)
    wiring = at_random(settings)
    print("snake-sim: to have this wiring again, use --miswire", *wiring.words())
    return wiring


def at_random(settings: Settings) -> Wiring:
    """With the tiles that the settings have, and never the right way up."""
    dice = random.Random(settings.seed)
    real = settings.changed(
        layout=dice.choice(parts.display(settings.kind).layouts(*settings.tile_size())),
        rotation=(settings.rotation + dice.choice((90, 180, 270))) % 360,
        flip=dice.choice(_FLIPS[:2]),
    )
    if Survey(settings, "").has_colors:
        real.color_order = "".join(dice.sample(real.color_order, len(real.color_order)))
    return Wiring(real, tuple(dice.sample(range(4), 4)))


def parse(settings: Settings, words: list[str]) -> Wiring:
    """Words such as ROTATION=90 say where the handheld differs from its settings."""
    wiring = Wiring(settings.changed())
    real = wiring.settings
    kind = parts.display(settings.kind)
    for word in words:
        key, _, text = word.lower().removeprefix("snake_").partition("=")
        try:
            match key.strip().replace("-", "_"), text.strip(" \"'"):
                case "tiles", text:
                    real.tiles = None if text in ("none", "auto") else values.tiles(text)
                    values.display(real.display, parts, real.tiles)
                    if kind.pin_roles(real) != kind.pin_roles(settings):
                        raise ValueError("those need other pins, so put them in --settings")
                case "layout", text:
                    real.layout = values.choice(text, kind.layouts(*real.tile_size()))
                case "rotation", text:
                    real.rotation = values.rotation(text)
                case "flip", text:
                    real.flip = values.choice(text, _FLIPS)
                case "color_order", text:
                    real.color_order = values.color_order(text, kind.may_have_white)
                case "buttons", text:
                    wiring.buttons = _buttons(text)
                case _:
                    raise ValueError("set TILES, LAYOUT, ROTATION, FLIP, COLOR_ORDER or BUTTONS")
        except ValueError as error:
            raise SetupError(f"--miswire {word[:80]}: {error}") from None
    return wiring


def _buttons(text: str) -> tuple[int, ...]:
    names = text.replace(",", " ").split()
    if sorted(names) != sorted(_BUTTONS):
        raise ValueError("say what up, down, left and right are heard as, like down,up,left,right")
    heard = {button: _BUTTONS[name] for button, name in zip(_BUTTONS.values(), names)}
    return tuple(heard[button] for button in range(4))


class RealMatrix(Matrix):
    """The LEDs that the window shows. With a wrong colour order, they leave the palette."""

    is_mixed = False  # whether `leds` are places in _MIXES, and not the palette's colours

    def __init__(self, real: Settings) -> None:
        super().__init__(real)
        self._real = real

    def display_for(self, settings: Settings) -> Display:
        """What the game draws on, if it believes these settings."""
        self.is_mixed = False
        keys = ("tiles", "layout", "rotation", "flip", "color_order")
        if all(getattr(settings, key) == getattr(self._real, key) for key in keys):
            return self
        display = _Miswired(settings, self._real, self)
        return self if display.is_harmless() else display

    def screen_colors(self) -> list[Rgb]:
        if not self.is_mixed:
            return super().screen_colors()
        white = super().screen_colors()[palette.WHITE][0]
        levels = [round(white * (level / palette.TOP_LEVEL) ** 0.55) for level in range(_LEVELS)]
        return [(levels[red], levels[green], levels[blue]) for red, green, blue in _MIXES]


class _Miswired(Display):
    """Sends each LED's data where the settings say, and lights whichever LED is really there."""

    def __init__(self, settings: Settings, real: Settings, matrix: RealMatrix) -> None:
        super().__init__(*settings.upright_size())
        self.mono = matrix.mono
        self._matrix = matrix
        self._places = _places(settings)
        self._real_places = _places(real)
        self._led_at = {place: led for led, place in enumerate(self._real_places)}
        self._order = settings.color_order
        self._real_order = real.color_order
        self._mixes = not self.mono and self._order != self._real_order
        self._drawn = bytearray(len(self._places))  # by place, if it mixes

    def is_harmless(self) -> bool:
        is_same_shape = self.width == self._matrix.width
        return is_same_shape and self._places == self._real_places and not self._mixes

    def set_brightness(self, percent: int) -> None:
        self._matrix.theme = self.theme
        self._matrix.set_brightness(percent)

    def set_led(self, led: int, color: int) -> None:
        place = self._places[led]
        if self._mixes:
            self._drawn[place] = color
        if place in self._led_at:  # a chip may have memory for LEDs that are not there
            y, x = divmod(self._led_at[place], self._matrix.width)
            self._matrix.pixel(x, y, color)

    def clear_leds(self) -> None:
        self._drawn = bytearray(len(self._drawn))
        self._matrix.clear()

    def show_leds(self) -> None:
        self._matrix.show()
        self._matrix.is_mixed = self._mixes
        if self._mixes:
            self._matrix.leds = self._mixed_leds()

    def _mixed_leds(self) -> bytes:
        """Each LED takes as many channels from the data as it really has."""
        drives = [palette.drive(self.theme, it, order=self._order) for it in range(palette.COLORS)]
        size = len(self._real_order)
        data = b"".join(bytes(drives[color]) for color in self._drawn)
        data = data.ljust(size * len(self._drawn), b"\0")
        mixes = {}
        for levels in itertools.product(range(_LEVELS), repeat=size):
            lit = dict(zip(self._real_order, levels))
            mix = tuple(max(lit[name], lit.get("W", 0)) for name in "RGB")
            mixes[bytes(levels)] = _MIXES.index(mix)
        return bytes(mixes[data[size * at : size * at + size]] for at in self._real_places)


def _places(settings: Settings) -> list[int]:
    tracer = Tracer(settings)
    width, height = settings.upright_size()
    return [tracer.place_of(x, y) for y in range(height) for x in range(width)]
