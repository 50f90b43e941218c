"""The real drivers on fake hardware that is wired otherwise than its settings say."""

import itertools
import sys

from snake import DOWN, LEFT, RIGHT, UP
from snake.app import App
from snake.hal import TICKS_MASK
from snake.palette import BLUE, GREEN, RED
from snake.saves.log import Log
from snake.settings import SetupError
from snake_board import Devices, i2c, parts
from support import panels, person
from support.fake_hardware import Wires
from support.flash import Flash
from support.rig import settings_for

PICO = "raspberry_pi_pico"
IN_ORDER = (UP, DOWN, LEFT, RIGHT)
BUTTON_ORDERS = [*itertools.permutations(IN_ORDER), (LEFT, RIGHT), (RIGHT, LEFT)]
MOUNTINGS = [{"rotation": it, "flip": flip} for it in (0, 90, 180, 270) for flip in ("none", "x")]
_PRIMARIES = [[True, False, False], [False, True, False], [False, False, True]]


class Miswired:
    """It starts at the hardware check. Put `fake_hardware.modules` in place first."""

    def __init__(
        self, display, real=(), buttons=IN_ORDER, file=(), nvm=None, check=True, board=PICO
    ):
        """`real` is what the `file` should have said. `buttons` is the one on each of the pins."""
        file = {"max_milliamps": 9000} | dict(file)
        if len(buttons) == 2:
            file.setdefault("button_pins", "GP20,GP21")
        self.settings = settings_for(display, **file)
        self.real = settings_for(display, **file | dict(real))
        self.nvm = nvm or Flash()
        self._buttons = buttons
        self._seen = None, None
        # NeoPixels keep what they last heard, and ignore data past the end of their chain.
        self._strip = bytearray(self.real.width * self.real.height * len(self.real.color_order))
        sys.modules["neopixel_write"].neopixel_write = self._write_strip
        Wires.end_program()
        i2c._OPEN.clear()
        self.hal = Devices(self.settings, board)
        self.hal.store = Log(self.nvm)
        self.hal.held_at_start = (LEFT,) if check else ()
        self.app = App(self.hal, self.settings)
        self.app.frame()

    def run(self, ms):
        for _ in range(ms // person.GLANCE_MS):
            Wires.ticks = Wires.ticks + person.GLANCE_MS & TICKS_MASK
            self.app.frame()

    def press(self, button):
        Wires.keys.put(self._buttons.index(button), True)

    def release(self, button):
        Wires.keys.put(self._buttons.index(button), False)

    def leds(self):
        if self._seen[0] != Wires.sends:
            self._seen = Wires.sends, person.upright(self._as_built(), self.real)
        return self._seen[1]

    def is_right(self):
        """Whether every LED, colour and button is as it would be with the right settings."""
        found, real = self.settings, self.real
        order = self.hal.button_orders[self.hal.has_two_buttons]
        heard = IN_ORDER[-len(self._buttons) :]
        if tuple(order[it] for it in heard) != self._buttons:
            return False
        display = self.app.context.display
        if (display.width, display.height) != real.upright_size():
            return False
        leds = display.width * display.height
        for bit in range(leds.bit_length()):  # each LED blinks its own number
            display.clear()
            for led in range(leds):
                if led + 1 >> bit & 1:
                    display.pixel(led % display.width, led // display.width, GREEN)
            display.show()
            lit = [led not in (0, (0, 0, 0)) for row in self.leds() for led in row]
            if lit != [bool(led + 1 >> bit & 1) for led in range(leds)]:
                return False
        return found.upright_size() == real.upright_size() and self._colors_are_right(display)

    def _colors_are_right(self, display):
        display.clear()
        for x, color in enumerate((RED, GREEN, BLUE)):
            display.pixel(x, 0, color)
        display.show()
        return display.mono or [list(map(bool, led)) for led in self.leds()[0][:3]] == _PRIMARIES

    def _write_strip(self, pin, data):
        size = min(len(data), len(self._strip))
        self._strip[:size] = data[:size]
        Wires.sends += 1

    def _as_built(self):
        real = self.real
        order = real.color_order
        if real.kind == "hub75":
            red, green, blue = (order.index(name) for name in "RGB")
            rows = panels.picture(real, Wires.panel)
            return [[(led[red], led[green], led[blue]) for led in row] for row in rows]
        if real.kind == "neopixel":
            data = self._strip
            if "W" in order:  # which looks like all three together
                pixels = [data[at : at + 4] for at in range(0, len(data), 4)]
                data = [max(level, it[order.index("W")]) for it in pixels for level in it]
            return panels.picture(real, data)
        if real.kind == "dotstar":
            return panels.picture(real, Wires.strip)
        if real.kind == "is31fl3731":
            return panels.picture(real, Wires.charlieplex.pages)
        return panels.picture(real, Wires.i2c.ram if real.kind == "ht16k33" else Wires.spi.chips)


def wirings(display, file=()):
    """Every tiling and layout that the set-up is meant to find, as settings."""
    declared = settings_for(display, **dict(file))
    kind = parts.display(declared.kind)
    tilings = ["auto"] + [
        f"{across}x{down} {run}"
        for across, down in itertools.product(range(1, 17), repeat=2)
        for run in ("straight", "zigzag", "zigzag-upright")[: 3 if down > 1 else 1]
        if across * down > 1 and not declared.width % across and not declared.height % down
    ]
    for tiles in tilings:
        try:
            real = settings_for(display, tiles=tiles)
        except SetupError:
            continue
        width, height = real.tile_size()
        is_usual = min(width, height) >= 6 or width == height >= 4
        is_on_the_pins = kind.pin_roles(real) == kind.pin_roles(declared)
        if real.tile_size() == declared.tile_size() or (is_usual and is_on_the_pins):
            for layout in kind.layouts(width, height):
                yield {"tiles": tiles, "layout": layout}


def color_orders(display):
    kind = parts.display(settings_for(display).kind)
    if kind.mono:
        return [{}]
    channels = ("RGB", "RGBW") if kind.may_have_white else ("RGB",)
    return [
        {"color_order": "".join(it)} for each in channels for it in itertools.permutations(each)
    ]
