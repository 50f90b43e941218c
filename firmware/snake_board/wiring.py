"""Which pins a board uses: its defaults, then settings.toml."""

from snake.settings import Settings, SetupError
from snake_board import parts
from snake_board.boards import ANY_BOARD, BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Wiring:
    """Pin names for the input, the display, and none or one each for a buzzer and a power switch.

    `pins` has the chip's pin behind each of the board's names, so that two names for one pin are
    caught; None means that they are not known. Raises SetupError for anything that must not
    reach the hardware. A board passes `answers`, which says whether two pins have an I2C device.
    """

    def __init__(
        self,
        settings: Settings,
        board_id: str,
        pins: dict[str, object] | None,
        answers: "Callable[[list[str]], bool] | None" = None,
    ) -> None:
        self._answers = answers
        self._board_id = board_id
        self._pins = pins
        self._defaults = BOARDS.get(board_id, {})
        controls, display = parts.controls(settings.input), parts.display(settings.kind)
        input_key, given = input_pins(settings)
        input_roles = controls.roles.split()
        self.input = given or self._default(controls.bus, len(input_roles))
        self.display = (
            settings.display_pins or self._default(settings.display) or self._default(display.bus)
        )
        if controls.bus == display.bus == "i2c":  # they share it, unless told otherwise
            self.input = given or self.display
            self.display = settings.display_pins or self.input

        missing = [
            f"{key} ({' '.join(roles)})"
            for key, roles, names in (
                ("SNAKE_DISPLAY_PINS", display.pin_roles(settings), self.display),
                (input_key, input_roles, self.input),
            )
            if not names
        ]
        if missing:
            raise SetupError(f"{board_id} has no default pins; set {' and '.join(missing)}")
        self.display = display_pins(settings, self.display)
        is_built_in = self.display == self._default("data")
        self.power = self._default("power") if is_built_in else []

        self._used: list[object] = []
        self._claim("SNAKE_DISPLAY_PINS", self.display)
        if not (controls.bus == display.bus == "i2c" and self._are_same(self.input, self.display)):
            self._claim(input_key, self.input)
        self._claim("SNAKE_BUZZER_PIN", settings.buzzer_pin or [])
        # The default buzzer gives way to anything that was wired to its pin.
        self.buzzer = self._spare("buzzer") if settings.buzzer_pin is None else settings.buzzer_pin
        has_usual_buttons = settings.input == "buttons" and not given
        self.own_buttons = self._spare("own buttons") if has_usual_buttons else []

    def _default(self, bus: str, count: int = 0) -> list[str]:
        """Its first `count` pins, or all of them. There are none unless the board has enough."""
        usual = ANY_BOARD.get(bus, "").split()
        names = self._defaults.get(bus, "").split() or usual
        if len(names) < count or any(self._pin(name) is None for name in names):
            return []
        # A QT Py has one I2C bus on its socket, and another on the pins called SDA and SCL.
        has_two = bus == "i2c" and names != usual and self._pin("SDA") is not None
        if has_two and self._answers and not self._answers(names) and self._answers(usual):
            return usual
        return names[: count or len(names)]

    def _spare(self, part: str) -> list[str]:
        names = self._default(part)
        return [] if any(self._pin(name) in self._used for name in names) else names

    def _pin(self, name: str) -> object:
        return name if self._pins is None else self._pins.get(name)

    def _are_same(self, names: list[str], others: list[str]) -> bool:
        return [self._pin(name) for name in names] == [self._pin(name) for name in others]

    def _claim(self, key: str, names: list[str]) -> None:
        for name in names:
            pin = self._pin(name)
            if pin is None:
                known = " ".join(
                    sorted(self._pins or (), key=lambda it: (it.rstrip("0123456789"), len(it), it))
                )
                raise SetupError(f"{key}: {self._board_id} has no pin {name}; use one of {known}")
            if pin in self._used:
                raise SetupError(f"{key}: pin {name} is used twice; choose a free one")
            self._used.append(pin)


def input_pins(settings: Settings) -> tuple[str, list[str] | None]:
    """The key that names the input's pins, and what it says."""
    if parts.controls(settings.input).bus == "buttons":
        return "SNAKE_BUTTON_PINS", settings.button_pins
    return "SNAKE_INPUT_PINS", settings.input_pins


def display_pins(settings: Settings, names: list[str]) -> list[str]:
    """Those that the display uses. SetupError if they are too few or too many."""
    driver = parts.display(settings.kind)
    used = driver.used_pins(settings, names)
    roles = driver.pin_roles(settings)
    if len(used) != len(roles):
        raise SetupError(
            f"SNAKE_DISPLAY_PINS names {len(names)}; {settings.display} needs {' '.join(roles)}"
        )
    return used


def check_timer(name: str, buzzer_gpio: int, panel_gpio: int) -> None:
    """On an RP2040 or RP2350, a panel times its scan with the PWM slice of its first pin."""
    if buzzer_gpio // 2 % 8 == panel_gpio // 2 % 8:
        raise SetupError(
            f"{name} has the timer that the panel needs; choose another SNAKE_BUZZER_PIN"
        )
