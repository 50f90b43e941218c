"""The one reader of settings.toml, for the board, the simulator and deploy.

`os.getenv` is no use here: it changed between CircuitPython 9 and 10, trips on a
BOM, and cannot list keys, so it cannot catch a typo.
"""

from snake.core.rules import Rules, mode_named
from snake.settings import syntax, values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Value = TypeVar("Value")

PREFIX = "SNAKE_"
MAX_BYTES = 16 * 1024

# A wrong guess at these would drive the wrong pins, so they have no safe default.
_WIRING = ("DISPLAY", "DISPLAY_PINS", "BUTTON_PINS", "BUZZER_PIN")


class SetupError(Exception):
    """The game cannot start. The message is one line with the cause and the cure."""


class Settings:
    """Each key is an attribute: SNAKE_CELL_SIZE is `cell_size`. None means automatic.

    `overrides` are values from the command line, by full key. They outrank the file,
    and a bad one is always an error. Other bad values go to `warnings`.
    """

    def __init__(self, data: bytes = b"", overrides: dict[str, str] | None = None) -> None:
        if len(data) > MAX_BYTES:
            raise SetupError("settings.toml is over 16 KB; shorten it")
        self.warnings: list[str] = []
        self._entries: dict[str, list[tuple[int, str]]] = {}
        for line, key, text in syntax.entries(data):
            self._entries.setdefault(key, []).append((line, text))
        for key, text in (overrides or {}).items():
            self._entries[key] = [(0, "=" + text)]
        self.keys: list[str] = []
        self.given: list[str] = []

        self.display: str = self._read("DISPLAY", "hub75-64x32", values.display)
        kind, size = self.display.split("-")
        self.kind = kind
        self.width, self.height = values.size(size)
        self.rotation: int = self._read("ROTATION", 0, values.rotation)
        self.flip: str = self._read("FLIP", "none", values.choice, ("none", "x", "y", "xy"))
        layouts = values.layouts(kind, self.width, self.height)
        self.layout: str = self._read("LAYOUT", layouts[0], values.choice, layouts)
        order = "GRB" if kind == "neopixel" else "RGB"
        self.color_order: str = self._read("COLOR_ORDER", order, values.color_order, kind)
        self.brightness: int = self._read("BRIGHTNESS", 50, values.number, 0, 100, "%")
        self.max_milliamps: int = self._read("MAX_MILLIAMPS", 500, values.number, 1, 99999, "ma")
        self.i2c_address: int = self._read("I2C_ADDRESS", 0x70, values.number, 0x70, 0x77)

        self.mode: str = self._read("MODE", "classic", lambda text: mode_named(text).name)
        largest = min(self.width, self.height) // 6
        self.cell_size: int | None = self._read("CELL_SIZE", None, values.number, 1, largest)
        self.field: str | None = self._read("FIELD", None, values.field, self.upright_size())
        self.seed: int | None = self._read("SEED", None, values.number, 0, 10**20)

        self.button_pins: list[str] | None = self._read("BUTTON_PINS", None, values.pins, 4)
        self.display_pins: list[str] | None = self._read("DISPLAY_PINS", None, values.pins)
        self.buzzer_pin: list[str] | None = self._read("BUZZER_PIN", None, values.optional_pin)
        self._report_unknown_keys()

    def upright_size(self) -> tuple[int, int]:
        """The display's width and height as the player sees it."""
        return (self.height, self.width) if self.rotation % 180 else (self.width, self.height)

    def field_size(self, rules: Rules) -> tuple[int, int] | None:
        """The field for a new game, or None for whatever fills the display."""
        if self.field != "native":
            return values.size(self.field) if self.field else None
        return rules.size if values.fits(rules.size, self.upright_size()) else None

    def _read(
        self, name: str, default: "Value", parse: "Callable[..., Value]", *arguments: object
    ) -> "Value":
        key = PREFIX + name
        self.keys.append(key)
        found = default
        first_line = None
        for line, text in self._entries.pop(key, []):
            try:
                cleaned = syntax.value(text)
                value = default if cleaned in ("", "auto") else parse(cleaned, *arguments)
                if first_line and value != found:
                    raise ValueError(f"line {first_line} gives another value; keep one")
            except ValueError as error:
                self._complain(line, f"{key} {text}: {error}", name in _WIRING)
                return default
            found = value
            first_line = line
        if first_line is not None:
            self.given.append(key)
        return found

    def _report_unknown_keys(self) -> None:
        for key in sorted(self._entries):
            line = self._entries[key][0][0]
            self._complain(line, f"{key} is no setting; is it {syntax.nearest(key, self.keys)}?")
        self._entries.clear()

    def _complain(self, line: int, problem: str, fatal: bool = False) -> None:
        if not line:
            raise SetupError(problem)
        problem = f"settings.toml line {line}: {problem}"
        if fatal:
            raise SetupError(problem)
        self.warnings.append(problem)
