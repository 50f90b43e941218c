"""APA102 and SK9822 grids over SPI. They have the layouts and the current cap of NeoPixels.

Adafruit's `adafruit_dotstar` can scale a frame, but not keep dim colours lit as it does.
"""

from snake.settings import Settings
from snake_board.displays import neopixel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bitbangio import SPI as SlowSPI
    from busio import SPI
    from microcontroller import Pin

# A frame is four zeros, and then four bytes for each LED: its own dimmer, left full on, and
# its three channels.
_START = 4
_LED_OFF = b"\xff\0\0\0"


class Driver(neopixel.Driver):
    bus = "spi"
    modules = ("busio",)
    roles = "SCK MOSI"
    color_order = "BGR"
    may_have_white = False
    _start = _START + 1
    _gap = 1

    @staticmethod
    def layouts(width: int, height: int) -> tuple[str, ...]:
        if (width, height) == (12, 6):  # the FeatherWing runs in rows, as an 8x8 does
            width = height = 8
        return neopixel.Driver.layouts(width, height)

    @staticmethod
    def ram_needed(settings: Settings) -> int:
        return settings.width * settings.height * (len(_LED_OFF) + 1)

    @classmethod
    def used_pins(cls, settings: Settings, names: list[str]) -> list[str]:
        """A board's SPI pins end with a chip select, which these do not have."""
        return names[:2] if len(names) == 3 else names

    def _open(self, pins: "list[Pin]") -> None:
        import busio

        self._bus: SPI | SlowSPI
        try:
            self._bus = busio.SPI(pins[0], MOSI=pins[1])
        except ValueError:  # the chip has no SPI on these pins, so work them in software
            import bitbangio

            self._bus = bitbangio.SPI(pins[0], MOSI=pins[1])
        try:
            self._bus.try_lock()
            self._bus.configure(baudrate=4_000_000)
        finally:
            self._bus.unlock()

    def _all_off(self, leds: int) -> bytes:
        """Each LED delays the data by half a clock, so zeros follow to push it to the last one.

        An SK9822 shows a frame only when the next one starts, so the next start follows too.
        """
        return bytes(_START) + _LED_OFF * leds + bytes((leds + 15) // 16 + _START)

    def _write(self) -> None:
        try:
            self._bus.try_lock()  # nothing else has this bus, so that cannot fail
            self._bus.write(self._bytes)
        finally:
            self._bus.unlock()  # an ESP32 would wait for it for ever when the program ends
