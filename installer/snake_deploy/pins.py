"""Checks the wiring as the board will, against circuitpython-stubs' list of its pins."""

import re

from snake.settings import Settings, SetupError
from snake_board.wiring import Wiring, display_pins
from snake_deploy.payload import package_folder


def board_pins(board_id: str) -> dict[str, str]:
    """The chip's pin behind each name in `board`. Empty for a board that is not listed."""
    for folder in package_folder("board_definitions").iterdir():
        if folder.name == board_id:
            stub = (folder / "__init__.pyi").read_text("utf-8")
            found = re.findall(r"^(\w+): microcontroller\.Pin *(?:# (\S+))?", stub, re.MULTILINE)
            return {name: pin or name for name, pin in found}
    return {}


def check(settings: Settings, board_id: str | None) -> Wiring | None:
    """Raises SetupError. With no board to go by, it can only count and compare names."""
    if board_id is None:
        names = settings.display_pins and display_pins(settings, settings.display_pins)
        names = [*(names or []), *(settings.button_pins or []), *(settings.buzzer_pin or [])]
        for name in names:
            if names.count(name) > 1:
                raise SetupError(f"pin {name} is used twice; choose a free one")
        return None
    pins = board_pins(board_id)
    wiring = Wiring(settings, board_id, pins.get if pins else str)
    if not pins:
        print(f"Note: {board_id} is not in circuitpython-stubs, so its pin names are unchecked.")
    return wiring
