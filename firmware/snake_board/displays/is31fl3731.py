"""Charlieplexed matrices on an IS31FL3731, over I2C: one colour, but with shades of it.

Written here because Adafruit's driver allocates, and sends each LED in messages of its own.
"""

from snake import palette
from snake.settings import Settings
from snake_board import i2c
from snake_board.displays import BaseDriver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# The chip's registers are in pages: one for each of eight pictures, and one for its controls.
_CHOOSE_PAGE = 0xFD
_CONTROLS = 0x0B
_PICTURE = 0x00
_CONTROL_COUNT = 13
_RUNNING = 0x0A  # a control
_FLAG_BYTES = 18  # a picture starts with a bit for each LED to enable it, then one to blink it
_LEVELS = 0x24  # and then has a byte for each
_LEDS = 144
_NINTHS = 9


class Driver(BaseDriver):
    mono = True
    bus = "i2c"
    modules = ("busio",)
    roles = "SDA SCL"
    i2c_addresses = (0x74, 0x77)
    steps = 255

    @staticmethod
    def check_size(width: int, height: int) -> None:
        if (width, height) not in ((16, 9), (15, 7), (17, 7)):
            raise ValueError("use is31fl3731-16x9, -15x7 (CharlieWing) or -17x7 (Scroll pHAT HD)")

    @classmethod
    def greys(cls, percent: int) -> bytes:
        """Heads, food and the chosen item are brightest. A body has a third, and walls a ninth."""
        top = _NINTHS + (cls.steps - _NINTHS) * percent // 100
        greys = bytearray(top * is_lit for is_lit in palette.LIT_IN_MONO)
        for color in (palette.SKIN, palette.SHINE, palette.RIVAL):
            greys[color] = top // 3
        for color in (palette.STONE, palette.GREY):
            greys[color] = top // _NINTHS
        return bytes(greys)

    def __init__(self, settings: Settings, pins: "list[Pin]") -> None:
        super().__init__(settings, pins)
        self._address = settings.i2c_address
        self._bus = i2c.bus(*pins)
        self.set_brightness(0)
        self.clear_leds()
        # It stays shut down, as zeros leave it, until the last program's picture is gone.
        self._write(_CONTROLS, bytes(1 + _CONTROL_COUNT))
        self._write(_PICTURE, b"\0" + b"\xff" * _FLAG_BYTES + bytes(_FLAG_BYTES + _LEDS))
        self._write(_CONTROLS, bytes((_RUNNING, 1)))
        self._write(_PICTURE, self._message)

    def arrange(self, settings: Settings) -> None:
        super().arrange(settings)
        self._columns = settings.width

    def place(self, led: int) -> int:
        """The chip has nine lines of 16 LEDs. On the two low boards, each line is two columns."""
        x = led % self._columns
        y = led // self._columns
        if self._columns == 15:
            return 16 * x + 7 - y if x < 8 else 16 * (15 - x) + 8 + y
        if self._columns == 17:
            return 16 * (8 - x) + 6 - y if x < 9 else 16 * (x - 9) + 8 + y
        return led

    def set_brightness(self, percent: int) -> None:
        self._greys = self.greys(percent)

    def set_led(self, led: int, color: int) -> None:
        self._message[1 + self.place(led)] = self._greys[color]

    def clear_leds(self) -> None:
        self._message = bytearray(1 + _LEDS)
        self._message[0] = _LEVELS

    def show_leds(self) -> None:
        self._bus.writeto(self._address, self._message)

    def _write(self, page: int, message: bytes | bytearray) -> None:
        """A message is the first register's number, then the values from there on."""
        self._bus.writeto(self._address, bytes((_CHOOSE_PAGE, page)))
        self._bus.writeto(self._address, message)
