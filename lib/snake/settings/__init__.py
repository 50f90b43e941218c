"""The settings in force. `reader.read` makes them from a settings.toml."""

from snake.core.rules import Rules


class SetupError(Exception):
    """The game cannot start. The message is one line with the cause and the cure."""


class Settings:
    """Each key is an attribute: SNAKE_CELL_SIZE is `cell_size`. None means automatic."""

    display: str
    kind: str  # these three are the parts of `display`
    width: int
    height: int
    tiles: tuple[int, int, str] | None  # across, down, and how the chain runs
    rotation: int
    flip: str
    layout: str
    color_order: str
    brightness: int
    max_milliamps: int
    i2c_address: int
    mode: str
    cell_size: int | None
    field: tuple[int, int] | str | None  # a size, or "native"
    seed: int | None
    input: str
    input_pins: list[str] | None
    stick_flip: str
    stick_travel: int
    buttons_to: str | None
    button_pins: list[str] | None
    display_pins: list[str] | None
    buzzer_pin: list[str] | None

    def __init__(self) -> None:
        self.given: dict[str, bool] = {}  # every key, and whether anyone set it
        self.warnings: list[str] = []

    def changed(self, **values: object) -> "Settings":
        """A copy, with these values in place of its own."""
        copy = Settings()
        for name, value in dict(self.__dict__, **values).items():
            setattr(copy, name, value)
        return copy

    def upright_size(self) -> tuple[int, int]:
        """The display's width and height as the player sees it."""
        return (self.height, self.width) if self.rotation % 180 else (self.width, self.height)

    def tile_size(self) -> tuple[int, int]:
        across, down, _ = self.tiles or (1, 1, "")
        return self.width // across, self.height // down

    def chain_size(self) -> tuple[int, int]:
        """The display's tiles, set out in one line."""
        height = self.tile_size()[1]
        return self.width * self.height // height, height

    def has_room_for(self, field: tuple[int, int]) -> bool:
        width, height = self.upright_size()
        return field[0] <= width and field[1] <= height

    def field_size(self, rules: Rules) -> tuple[int, int] | None:
        """The field for a new game, or None for whatever fills the display."""
        field = rules.size if isinstance(self.field, str) else self.field
        # Even a size that the reader has checked may not fit once the set-up turns the picture.
        return field if field and self.has_room_for(field) else None
