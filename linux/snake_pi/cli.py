"""`snake-pi`: reads the settings, opens the hardware, and runs until it is stopped."""

import argparse
import sys
import time
import warnings
from importlib.metadata import version
from pathlib import Path

from snake.app import App
from snake.settings import Settings, SetupError, reader
from snake_board import Devices, parts
from snake_sim import SimError, files
from snake_sim.interrupts import interrupts_noted
from snake_sim.saves import FileStore

_FRAME_S = 0.003


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        settings = _settings(args)
        hal = _open(settings)
        saves = args.saves or files.default_saves()
        hal.store = FileStore(saves)
        hal.level_folder = str((args.settings or saves).parent / "levels")
        hal.mode_folder = str((args.settings or saves).parent / "modes")
        _play(App(hal, settings), settings)
    except (SetupError, SimError) as error:
        print("snake-pi:", error, file=sys.stderr)
        return 2
    except (OSError, RuntimeError) as error:  # Blinka raises the second for NeoPixels
        print(f"snake-pi: a device stopped answering ({error}); check its wires", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="snake-pi",
        description="Snake on an LED matrix and buttons that are wired to a Raspberry Pi.",
        epilog="example: snake-pi --display ht16k33-8x8",
    )
    add = parser.add_argument
    add("--display", metavar="NAME", help="neopixel-16x16, ht16k33-8x8, max7219-32x8...")
    add("--settings", metavar="FILE", type=Path, help="a settings.toml, as a board has")
    add("--saves", metavar="FILE", type=Path, help="keep scores here, not in your data folder")
    add("--version", action="version", version=version("matrix-snake"))
    return parser


def _settings(args: argparse.Namespace) -> Settings:
    data = files.read(args.settings, reader.MAX_BYTES) if args.settings else b""
    settings = reader.read(data, parts, {"SNAKE_DISPLAY": args.display} if args.display else {})
    for warning in settings.warnings:
        print("snake-pi: ignoring", warning, file=sys.stderr)
    if settings.kind == "hub75":
        raise SetupError(
            "HUB75 panels are not supported on Linux; give --display another kind, like ht16k33-8x8"
        )
    return settings


def _open(settings: Settings) -> Devices:
    warnings.filterwarnings("ignore", "I2C frequency")  # which the kernel sets, and any will do
    try:
        import board

        if board.board_id == "GENERIC_LINUX_PC":
            raise NotImplementedError("it has none")
    except (ImportError, NotImplementedError, RuntimeError) as error:
        cause = " ".join(str(error).split()[:24])
        raise SetupError(
            f"Blinka cannot reach this computer's pins ({cause}); on a desktop, use snake-sim"
        ) from None
    is_a_pi = board.board_id.startswith("RASPBERRY_PI")
    try:
        devices = Devices(settings, "raspberry_pi_linux" if is_a_pi else board.board_id)
        # A Pi finds out whether it can drive NeoPixels only when it first sends them a picture.
        devices.display.set_brightness(settings.brightness)
        devices.display.clear()
        devices.display.show()
    except SetupError as error:
        raise SetupError(
            _fault_in_linux(error.__context__) or " ".join(str(error).split())
        ) from None
    except (OSError, RuntimeError, ValueError) as error:
        cure = "check its wires, SNAKE_DISPLAY and SNAKE_DISPLAY_PINS"
        raise SetupError(
            _fault_in_linux(error) or f"no {settings.display} ({error}); {cure}"
        ) from None
    return devices


def _fault_in_linux(cause: BaseException | None) -> str | None:
    """The cause and the cure, where it is Linux that is in the way and not the wires."""
    words = " ".join(str(cause).split())
    turn_on = "turn it on under Interface Options in `sudo raspi-config`"
    if isinstance(cause, PermissionError):
        return (
            f"no permission for {cause.filename or 'the pins'};"
            " run `sudo usermod -aG gpio,i2c,spi $USER`, and log in again"
        )
    if isinstance(cause, ImportError):
        return f"a package that Blinka needs is missing ({words}); install it with pip"
    # Blinka tells these apart only by their words.
    if "requires running with sudo" in words:
        return f"NeoPixels need root on this Pi; run `sudo {sys.argv[0]}` with the same flags"
    if "ws2811_init failed" in words:
        return f"the NeoPixels cannot start ({words}); their pin must be D10, D12, D18 or D21"
    if "spidev" in words and "does not exist" in words:
        return f"SPI is off; {turn_on}"
    if "Make sure I2C is enabled" in words:
        return f"I2C is off, or is not on those pins; {turn_on}, and use SDA and SCL"
    return None


def _play(app: App, settings: Settings) -> None:
    with interrupts_noted() as interrupts:
        try:
            app.frame()
            print(f"snake ready: {settings.display}", flush=True)
            while not interrupts:
                app.frame()
                time.sleep(_FRAME_S)
        finally:
            app.stop()
