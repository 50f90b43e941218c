"""What the player chose on the device."""

from snake.core.attempt import SPEEDS
from snake.core.rules import NUMBERED, OFFERED, mode_named, number_of
from snake.palette import THEMES
from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

DEFAULT_SPEED = 3

_KEY = b"O"
_THEME_KEY = b"T"
_DESK_KEY = b"D"
_VERSION = 1  # of all three


class Options:
    """Brightness and mode are in settings.toml too. The record keeps the file's values
    beside the player's, so whichever of the two was changed last is in force."""

    def __init__(self, store: "Store", settings: Settings) -> None:
        self._store = store
        self._file_brightness = settings.brightness
        self._file_mode = number_of(mode_named(settings.mode))
        self.load()

    def load(self) -> None:
        """Call it before a change too, since another window may have made one."""
        self.mode = NUMBERED[self._file_mode]
        self.speed = DEFAULT_SPEED
        self.sound = True
        self.brightness = self._file_brightness
        self._defaults = self._pack()

        data = self._store.get(_THEME_KEY)
        is_theme = len(data) == 2 and data[0] == _VERSION and data[1] < len(THEMES)
        self.theme = data[1] if is_theme else 0
        # Whether the attract mode stays on for good, instead of going dark.
        self.desk_mode = self._store.get(_DESK_KEY) == bytes((_VERSION, 1))

        data = self._store.get(_KEY)
        if len(data) != len(self._defaults) or data[0] != _VERSION:
            return
        _, speed, sound, brightness, file_brightness, mode, file_mode = data
        self.sound = bool(sound)
        if 1 <= speed <= SPEEDS:
            self.speed = speed
        if file_brightness == self._file_brightness and brightness <= 100:
            self.brightness = brightness
        if file_mode == self._file_mode and NUMBERED.get(mode) in OFFERED:
            self.mode = NUMBERED[mode]
        if (file_brightness, file_mode) != (self._file_brightness, self._file_mode):
            self.save()

    def save(self) -> None:
        data = self._pack()
        if data != self._defaults or self._store.get(_KEY):
            self._store.put(_KEY, data)

    def save_theme(self) -> None:
        self._store.put(_THEME_KEY, bytes((_VERSION, self.theme)))

    def save_desk_mode(self) -> None:
        self._store.put(_DESK_KEY, bytes((_VERSION, int(self.desk_mode))))

    def _pack(self) -> bytes:
        brightness = (self.brightness, self._file_brightness)
        mode = (number_of(self.mode), self._file_mode)
        return bytes((_VERSION, self.speed, int(self.sound)) + brightness + mode)
