"""A made-up display: a one-colour sign on I2C, 7 high, that takes a byte for each LED."""

from snake.palette import LIT_IN_MONO
from snake.settings import Settings
from snake_board import i2c
from snake_board.displays import BaseDriver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Driver(BaseDriver):
    mono = True
    bus = "i2c"
    roles = "SDA SCL"
    modules = ("busio",)
    i2c_addresses = (0x3C, 0x3D)

    @staticmethod
    def check_size(width: int, height: int) -> None:
        if height != 7:
            raise ValueError("a sign is 7 high")

    def __init__(self, settings: Settings, pins: "list[Pin]") -> None:
        super().__init__(settings, pins)
        self._bus = i2c.bus(*pins)
        self._address = settings.i2c_address
        self.clear_leds()

    def set_brightness(self, percent: int) -> None:
        pass  # it has only one

    def set_led(self, led: int, color: int) -> None:
        self._leds[led] = LIT_IN_MONO[color]

    def clear_leds(self) -> None:
        self._leds = bytearray(self.width * self.height)

    def show_leds(self) -> None:
        self._bus.writeto(self._address, self._leds)
