"""HUB75 panels, through `rgbmatrix`.

Pixels go straight into the panel's RGB565 buffer: displayio would cost a second
buffer, and up to four times as long to refresh. Double buffering stays on if there
is room for it, since without it each refresh blanks the picture that is being scanned.
"""

import gc

import snake.palette as palette
from snake.settings import Settings
from snake_board import GAME_RAM, more_ram
from snake_board.displays import BaseDriver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


_ROLES = ("R1", "G1", "B1", "R2", "G2", "B2", "A", "B", "C", "D", "E", "CLK", "LAT", "OE")
_ADDRESS_LINES = {16: 3, 32: 4, 64: 5}  # of A to E, by height
_LEAST_DEPTH = 2  # bits a channel, which show every colour but leave no steps for dimming
# Bits of colour and buffers, the best first. Dimming needs three bits.
_CHOICES = ((4, 2), (3, 2), (3, 1), (_LEAST_DEPTH, 1))


class Driver(BaseDriver):
    bus = "hub75"
    modules = ("rgbmatrix", "displayio")
    chains = True

    @staticmethod
    def check_size(width: int, height: int) -> None:
        if width % 32 or height not in _ADDRESS_LINES:
            raise ValueError("hub75 panels are 32, 64, 96 or 128 wide and 16, 32 or 64 high")

    @staticmethod
    def ram_needed(
        settings: Settings, depth: int = _LEAST_DEPTH, buffers: int = 1, *, board_id: str = ""
    ) -> int:
        """A pair of LEDs takes four bytes of RGB565, and two in each buffer for each bit of depth.

        One is enough on an M4's usual pins, because they all lie in one byte of its port.
        """
        per_bit = 1 if "m4" in board_id and not settings.display_pins else 2
        return settings.width * settings.height // 2 * (4 + per_bit * depth * buffers)

    @classmethod
    def pin_roles(cls, settings: Settings) -> list[str]:
        return list(_ROLES[: 6 + _ADDRESS_LINES[settings.tile_size()[1]]] + _ROLES[-3:])

    @classmethod
    def used_pins(cls, settings: Settings, names: list[str]) -> list[str]:
        """A socket has all five address lines, and a low panel leaves the last ones alone."""
        needed = len(cls.pin_roles(settings))
        return names[: needed - 3] + names[-3:] if needed <= len(names) <= len(_ROLES) else names

    def __init__(self, settings: Settings, pins: "list[Pin]") -> None:
        import rgbmatrix

        super().__init__(settings, pins)
        spare = gc.mem_free() + gc.mem_alloc() - GAME_RAM  # type: ignore[attr-defined]
        for depth, buffers in _CHOICES:
            # A fourth bit only adds steps of brightness, so take it only when RAM is plentiful.
            share = spare // 2 if depth == 4 else spare
            if self.ram_needed(settings, depth, buffers) <= share:
                break
        self.steps = (1 << depth) - 1
        self._shift = 4 - depth
        self._matrix = rgbmatrix.RGBMatrix(
            width=settings.chain_size()[0],
            bit_depth=depth,
            doublebuffer=buffers == 2,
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
        if buffers == 1:
            print("snake: the panel may flicker, for want of memory;", more_ram())

    def arrange(self, settings: Settings) -> None:
        super().arrange(settings)
        self._order = settings.color_order

    def set_brightness(self, percent: int) -> None:
        # The panel's own brightness is only on or off, so dim the colours instead.
        top = palette.peak(percent, self.steps)
        drives = [
            palette.drive(self.theme, color, top, self._order) for color in range(palette.COLORS)
        ]
        # The panel shows each channel's top bits.
        self._rgb565 = [
            (red << 12 | green << 7 | blue << 1) << self._shift for red, green, blue in drives
        ]

    def hold(self, is_held: bool) -> None:
        """A scan that stopped by itself would leave two rows lit at many times their brightness."""
        if self._scanning:
            self._matrix.brightness = 0 if is_held else 1

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        """`Display.fill` with no call for each LED, since a duel's step lights dozens of them."""
        buffer = self._buffer
        rgb565 = self._rgb565[color]
        across = self._across
        row = self._origin + x * across + y * self._down
        for _ in range(height):
            for column in range(width):
                buffer[row + column * across] = rgb565
            row += self._down
        self._changed = True

    def _set_square(self, corner: int, across: int, down: int, size: int, colors: bytes) -> None:
        """The same short cut for `Display.stamp`."""
        buffer = self._buffer
        rgb565 = self._rgb565
        for row in range(size):
            led = corner + row * down
            for at in range(row * size, row * size + size):
                buffer[led] = rgb565[colors[at]]
                led += across

    def set_led(self, led: int, color: int) -> None:
        self._buffer[led] = self._rgb565[color]

    def clear_leds(self) -> None:
        buffer = self._buffer
        buffer[0] = 0
        done = 1
        while done < len(buffer):  # doubling the zeros needs no second buffer
            count = min(done, len(buffer) - done)
            buffer[done : done + count] = buffer[:count]
            done += count

    def show_leds(self) -> None:
        if self._scanning:
            self._matrix.refresh()
        else:
            self._scanning = True
            self._matrix.brightness = 1  # this refreshes too
