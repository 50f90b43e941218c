"""The settings that a file and the flags add up to."""

import argparse
import sys

from snake.core.rules import MODES
from snake.draw import HUD_HEIGHT
from snake.settings import Settings, SetupError, reader, values
from snake_board import parts
from snake_sim import files


def load_settings(args: argparse.Namespace) -> Settings:
    data = files.read(args.settings, reader.MAX_BYTES) if args.settings else b""
    flags = {"SNAKE_DISPLAY": args.display, "SNAKE_SEED": args.seed}
    settings = reader.read(
        data, parts, {key: text for key, text in flags.items() if text is not None}
    )
    for warning in settings.warnings:
        print("snake-sim: ignoring", warning, file=sys.stderr)
    try:
        if caution := parts.display(settings.kind).check_power(settings):
            print("snake-sim: warning:", caution, file=sys.stderr)
    except SetupError as error:
        print("snake-sim: a board would not start:", error, file=sys.stderr)
    if args.field is not None:
        text = args.field.lower()
        try:
            use_field(settings, text if text == "native" else values.size(text))
        except ValueError as error:
            raise SetupError(f"--field {args.field}: {error}") from None
    return settings


def use_field(settings: Settings, field: tuple[int, int] | str) -> None:
    """Play on this field. If nobody chose a display, make up a panel that suits it."""
    settings.field = field
    if not settings.given["SNAKE_DISPLAY"]:
        sizes = [rules.size for rules in MODES] if isinstance(field, str) else [field]
        panels = [_panel_for(size) for size in sizes]
        settings.width = max(width for width, _ in panels)
        settings.height = max(height for _, height in panels)
        settings.rotation = 0
        settings.display = f"hub75-{settings.width}x{settings.height}"
    elif not isinstance(field, str) and not settings.has_room_for(field):
        raise ValueError(
            f"{field[0]}x{field[1]} does not fit {settings.display}; leave out --display"
        )


def show(settings: Settings) -> None:
    """As TOML, so that lines can be pasted into a settings file."""
    for key in settings.given:
        match getattr(settings, key.removeprefix("SNAKE_").lower()):
            case None:
                text = '"auto"'
            case int(number):
                text = hex(number) if key == "SNAKE_I2C_ADDRESS" else str(number)
            case tuple((across, down, run)):
                text = f'"{across}x{down} {run}"'
            case tuple((width, height)):
                text = f'"{width}x{height}"'
            case list(pins):
                text = f'"{",".join(pins) or "none"}"'
            case words:
                text = f'"{words}"'
        print(f"{key} = {text}")


def _panel_for(field: tuple[int, int]) -> tuple[int, int]:
    cell = 2 if max(field) <= 32 else 1
    return max(64, field[0] * cell + 2), max(32, field[1] * cell + 2 + HUD_HEIGHT)
