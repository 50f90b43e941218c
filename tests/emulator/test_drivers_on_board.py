"""The display drivers under real CircuitPython: restarts, dips in their supply, and plain pins."""

import pytest

from emulator import EmulatedBoard
from support.rig import settings_for

CHIPS = ["ht16k33-8x8", "max7219-32x8", "is31fl3731-16x9"]
SUPPLY_SWITCH = 2  # the pin that serial_displays.mjs watches

# One lit LED, which is at x = 2 after power-on and at x = 4 after a restart.
STILL_PICTURE = """\
import microcontroller, supervisor, time
from snake.palette import WHITE
from snake_board import Devices
from snake_board.host import read_settings
display = Devices(read_settings(), "raspberry_pi_pico").display
display.set_brightness(50)
display.clear()
display.pixel(2 if microcontroller.nvm[0] else 4, 3, WHITE)
print("opened")
time.sleep(0.02)
display.show()
print("shown")
while not supervisor.runtime.serial_bytes_available:
    display.show()
    time.sleep(0.001)
input()
microcontroller.nvm[0] = 0
supervisor.reload()
"""


def still_picture(drive, display, *settings, first=""):
    root = drive(display, *settings)
    (root / "code.py").write_text(first + STILL_PICTURE)
    return EmulatedBoard(root, settings_for(display))


def lit(board):
    rows = enumerate(board.leds())
    return {(x, y) for y, row in rows for x, led in enumerate(row) if led not in (0, (0, 0, 0))}


@pytest.mark.parametrize("display", [*CHIPS, "neopixel-8x8", "dotstar-8x8"])
def test_the_picture_stays_through_a_restart(drive, display):
    with still_picture(drive, display) as board:
        board.run_until("shown")
        board.type("\r")
        board.run_until("opened")
        assert lit(board) == {(2, 3)}
        board.run_until("shown")
        assert lit(board) == {(4, 3)}


@pytest.mark.parametrize("display", CHIPS)
def test_a_still_picture_comes_back_after_a_dip(drive, display):
    def dip(ms):
        board._ask("ground", pin=SUPPLY_SWITCH, grounded=True)
        board.run(ms)
        assert board.display_bytes() != before
        board._ask("ground", pin=SUPPLY_SWITCH, grounded=False)
        board.run(1000)
        assert lit(board) == {(2, 3)}

    with still_picture(drive, display) as board:
        board.run_until("shown")
        board.run(20)
        before, allocations = board.display_bytes(), board.allocations
        dip(20)
        assert board.allocations == allocations
        dip(800)  # long enough that an I2C chip fails to answer


# As in CircuitPython 10.1 and later.
BROKEN_BITBANGIO = """\
import bitbangio, sys
class broken:
    class SPI:
        def __init__(self, clock, MOSI):
            real = bitbangio.SPI(clock, MOSI=MOSI)
            for name in ("try_lock", "configure", "unlock", "deinit"):
                setattr(self, name, getattr(real, name))
        def write(self, data):
            raise OSError(5)
sys.modules["bitbangio"] = broken
"""


@pytest.mark.parametrize("first", ["", BROKEN_BITBANGIO], ids=["bitbangio", "by hand"])
def test_dotstars_light_on_pins_that_have_no_spi(drive, first):
    with still_picture(drive, "dotstar-12x6", "DISPLAY_PINS=GP0,GP1", first=first) as board:
        board.run_until("opened")
        board.run(10)  # the program waits for 20 ms
        allocations = board.allocations
        while not board.display_bytes():
            assert board.allocations == allocations and "shown" not in board.serial
            board.run(1)
        assert lit(board) == {(2, 3)}
