"""For the set-up: the ways that a display could be wired, worked out from its driver's facts.

It touches no hardware, so the simulator uses it too.
"""

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.hal import Display
from snake.settings import Settings
from snake_board import parts
from snake_board.boards import ANY_BOARD, BOARDS
from snake_board.displays import BaseDriver
from snake_board.tiles import Tiled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Item = TypeVar("Item")
    Tiles = tuple[int, int, str] | None

_RUNS = ("straight", "zigzag", "zigzag-upright")
_MOST_TILES = 16  # across or down, as in the settings
_SAMPLES = 24  # LEDs by which two wirings are compared


class Tracer(Display):
    """A driver with no hardware behind it. It says where each LED's data would go."""

    def __init__(self, settings: Settings) -> None:
        self._driver = object.__new__(parts.display(settings.kind))  # its __init__ opens pins
        self._driver.arrange(settings)
        self._picture: Display = self
        if settings.tiles:
            super().__init__(*settings.chain_size())
            self._picture = Tiled(settings, self, settings.tiles[2])
        else:
            super().__init__(settings.width, settings.height, settings.rotation, settings.flip)

    def place_of(self, x: int, y: int) -> int:
        self._picture.pixel(x, y, 0)
        return self._place

    def set_led(self, led: int, color: int) -> None:
        self._place = self._driver.place(led)


class Survey:
    """Each list of wirings starts with the one in force, and has no two that look the same."""

    def __init__(self, settings: Settings, board_id: str) -> None:
        self._settings = settings
        self._board_id = board_id
        self._kind = kind = parts.display(settings.kind)
        # A driver with no `arrange` of its own reads its layout and colour order only once.
        self._can_change = kind.arrange is not BaseDriver.arrange
        self.tiles_in_file = settings.tiles  # which are tried even if they are an odd size
        self.chains = kind.chains
        self.has_colors = self._can_change and not kind.mono
        self.may_have_white = self.has_colors and kind.may_have_white

    @staticmethod
    def top_height(settings: Settings) -> int:
        """How many rows to ask about first. To leave the lower tiles for later saves many tries.

        That needs a top row of tiles that is high enough for a picture. It must also be wider than
        it is high, or it could look right while it is turned against the rest.
        """
        height = settings.tile_size()[1]
        return height if 4 <= height < settings.width else settings.height

    def tops(self) -> "list[tuple[Tiles, str]]":
        """The tiles and the layout, for each way that those first rows could be wired."""
        wirings, seen = [], []
        for tiles in self._tilings():
            trial = self._trial(tiles, self._settings.layout)
            height = self.top_height(trial)
            if tiles and tiles[2] != _RUNS[0] and height < trial.height:
                continue  # a zigzag has the same top row
            layouts = self._kind.layouts(*trial.tile_size()) if self._can_change else ()
            for layout in _without_repeats([trial.layout] + list(layouts)):
                trial.layout = layout
                if (fingerprint := _fingerprint(trial, height)) not in seen:
                    seen.append(fingerprint)
                    wirings.append((tiles, layout))
        return wirings

    def tilings(self, top: Settings) -> "list[Tiles]":
        """Each way that the other rows could follow first rows that are wired like this."""
        height = self.top_height(top)
        wanted = _fingerprint(top, height)
        tilings, seen = [], []
        for tiles in self._tilings():
            trial = self._trial(tiles, top.layout)
            if _fingerprint(trial, height) != wanted:
                continue
            if (fingerprint := _fingerprint(trial, trial.height)) not in seen:
                seen.append(fingerprint)
                tilings.append(tiles)
        return tilings

    def input_lines(self, meant: bytes, has_two_buttons: bool) -> list[str]:
        """What settings.toml would say if the button that reports `b` is to be `meant[b]`."""
        settings = self._settings
        bus = parts.controls(settings.input).bus
        name = "own buttons" if has_two_buttons else bus
        usual = (BOARDS.get(self._board_id, {}).get(name) or ANY_BOARD.get(name, "")).split()
        pins = (settings.button_pins if bus == "buttons" else settings.input_pins) or usual
        if bus == "buttons" and len(pins) in (2, 4):
            buttons = (UP, DOWN, LEFT, RIGHT)[-len(pins) :]
            pin_for = {meant[button]: pin for button, pin in zip(buttons, pins)}
            return ['SNAKE_BUTTON_PINS = "' + ",".join([pin_for[it] for it in buttons]) + '"']
        if settings.input == "stick" and pins and meant[LEFT] == meant[RIGHT] ^ 2:
            # Each pin, and the way that the stick really goes when its voltage rises.
            x = (pins[0], meant[LEFT if "x" in settings.stick_flip else RIGHT])
            y = (pins[1], meant[UP if "y" in settings.stick_flip else DOWN])
            if x[1] in (UP, DOWN):
                x, y = y, x
            flip = "x" * (x[1] == LEFT) + "y" * (y[1] == UP) or "none"
            return [f'SNAKE_INPUT_PINS = "{x[0]},{y[0]}"', f'SNAKE_STICK_FLIP = "{flip}"']
        return [f"# No setting can put the {settings.input}'s directions in that order."]

    def _tilings(self) -> "list[Tiles]":
        """The one in force, the file's, one piece, and then ever more tiles."""
        settings = self._settings
        counts = [(tiles or (1, 1))[:2] for tiles in (settings.tiles, self.tiles_in_file)]
        if self._can_change and self._kind.chains:
            counts += sorted(self._tile_counts(), key=lambda it: (it[0] * it[1], it))
        tilings = [settings.tiles]
        for across, down in counts:
            for run in _RUNS if down > 1 else _RUNS[:1]:
                tilings.append(None if across == down == 1 else (across, down, run))
        return _without_repeats(tilings)

    def _tile_counts(self) -> list[tuple[int, int]]:
        settings = self._settings
        return [
            (across, down)
            for across in range(1, _MOST_TILES + 1)
            if not settings.width % across
            for down in range(1, _MOST_TILES + 1)
            if not settings.height % down and self._could_be((across, down, _RUNS[0]))
        ]

    def _could_be(self, tiles: "Tiles") -> bool:
        """Whether such tiles are made, and could be on the pins that have been opened."""
        trial = self._trial(tiles, self._settings.layout)
        width, height = trial.tile_size()
        try:
            self._kind.check_size(width, height)
        except ValueError:
            return False
        is_made = min(width, height) >= 6 or width == height >= 4
        return is_made and self._kind.pin_roles(trial) == self._kind.pin_roles(self._settings)

    def _trial(self, tiles: "Tiles", layout: str) -> Settings:
        return self._settings.changed(tiles=tiles, layout=layout, rotation=0, flip="none")


def _fingerprint(settings: Settings, rows: int) -> int:
    """A number that two wirings share if they agree on that many rows from the top.

    Tracing every LED would take a board seconds, so this takes an even scatter of them.
    """
    tracer = Tracer(settings)
    number = rows
    for sample in range(_SAMPLES):
        x = sample * 618 % 1000 * settings.width // 1000
        y = sample * 414 % 1000 * rows // 1000
        number = (number * 101 + tracer.place_of(x, y)) % 9_999_991
    return number


def _without_repeats(items: "list[Item]") -> "list[Item]":
    return [item for at, item in enumerate(items) if item not in items[:at]]
