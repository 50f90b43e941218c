"""Which pins a board uses: its defaults, then settings.toml."""

from snake.settings import Settings, SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PICO = {
    "buttons": "GP18 GP19 GP20 GP21",
    "buzzer": "GP22",
    "hub75": "GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7 GP8 GP9 GP10 GP11 GP12 GP13",
    "neopixel": "GP28",
    "ht16k33": "GP26 GP27",
    "max7219": "GP14 GP15 GP17",
}
_MATRIX_PORTAL = {
    "buttons": "A1 A2 A3 A4",
    "buzzer": "TX",
    "hub75": "MTX_R1 MTX_G1 MTX_B1 MTX_R2 MTX_G2 MTX_B2"
    " MTX_ADDRA MTX_ADDRB MTX_ADDRC MTX_ADDRD MTX_ADDRE MTX_CLK MTX_LAT MTX_OE",
    "neopixel": "A0",
    "ht16k33": "SDA SCL",
}
_INTERSTATE_75 = {
    "buttons": "A0 A1 A2 GP19",
    "buzzer": "GP20",
    "hub75": "R0 G0 B0 R1 G1 B1 ROW_A ROW_B ROW_C ROW_D ROW_E CLK LAT OE",
}
BOARDS = {
    "raspberry_pi_pico": _PICO,
    "raspberry_pi_pico_w": _PICO,
    "raspberry_pi_pico2": _PICO,
    "raspberry_pi_pico2_w": _PICO,
    "matrixportal_m4": _MATRIX_PORTAL,
    "adafruit_matrixportal_s3": _MATRIX_PORTAL,
    "pimoroni_interstate75": _INTERSTATE_75,
}

_ROLES = {"neopixel": "data", "ht16k33": "SDA SCL", "max7219": "SCK MOSI CS"}


class Wiring:
    """Pin names for the buttons, the display and the buzzer (none or one).

    `find_pin` gives the pin behind a name, or None, so that two names for one pin
    are caught. Raises SetupError for anything that must not reach the hardware.
    """

    def __init__(
        self, settings: Settings, board_id: str, find_pin: "Callable[[str], object]"
    ) -> None:
        defaults = BOARDS.get(board_id, {})
        self.buttons = settings.button_pins or defaults.get("buttons", "").split()
        self.display = settings.display_pins or defaults.get(settings.kind, "").split()
        if not self.buttons:
            raise SetupError(f"{board_id} has no default pins; set SNAKE_BUTTON_PINS")
        if not self.display:
            raise SetupError(
                f"{board_id} has no default {settings.kind} pins; set SNAKE_DISPLAY_PINS"
            )
        self.display = display_pins(settings, self.display)

        used: list[object] = []
        for key, names in (
            ("SNAKE_DISPLAY_PINS", self.display),
            ("SNAKE_BUTTON_PINS", self.buttons),
            ("SNAKE_BUZZER_PIN", settings.buzzer_pin or []),
        ):
            for name in names:
                pin = find_pin(name)
                if pin is None:
                    raise SetupError(f"{key}: {board_id} has no pin {name}; use a name in `board`")
                if pin in used:
                    raise SetupError(f"{key}: pin {name} is used twice; choose a free one")
                used.append(pin)

        # The default buzzer gives way to anything that was wired to its pin.
        spare = [name for name in defaults.get("buzzer", "").split() if find_pin(name) not in used]
        self.buzzer = spare if settings.buzzer_pin is None else settings.buzzer_pin


def display_pins(settings: Settings, names: list[str]) -> list[str]:
    """The display's pins, less any HUB75 address lines that this height does not use."""
    if settings.kind == "hub75":
        lines = {16: 3, 32: 4, 64: 5}[settings.height]
        roles = "R1 G1 B1 R2 G2 B2 " + " ".join("ABCDE"[:lines]) + " CLK LAT OE"
        if 9 + lines <= len(names) <= 14:
            return names[: 6 + lines] + names[-3:]
    else:
        roles = _ROLES[settings.kind]
        if len(names) == len(roles.split()):
            return names
    raise SetupError(f"SNAKE_DISPLAY_PINS names {len(names)}; {settings.display} needs {roles}")
