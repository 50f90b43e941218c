"""All that a screen can reach: the devices, the saves, and a way to say where to go next."""

from snake.core.attempt import Attempt
from snake.core.game import Game
from snake.core.rules import DUEL, MAZE, MAZES, OFFERED, QUEST, Rules
from snake.draw.layout import Layout, field_size
from snake.hal import Hal
from snake.saves.log import GAME, PUZZLE
from snake.saves.options import Options
from snake.screens.sound import Sound
from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from snake.core.level import Level

    class Recorder(Protocol):
        """Is told of every game that opens, and of each step in it."""

        def begin(self, attempt: Attempt) -> None: ...
        def step(self, attempt: Attempt) -> None: ...


_NEWEST_SNAPSHOT = 3  # as in saves/snapshot.py, which the title does not wait to load


class Visit:
    """A route and the arguments for its screen: somewhere to go, now or later."""

    def __init__(self, route: str, **arguments: object) -> None:
        self.route = route
        self.arguments = arguments


class Context:
    def __init__(
        self,
        hal: Hal,
        settings: Settings,
        recorder: "Recorder | None",
        unload_unused: "Callable[[], None]",
    ) -> None:
        self._unload_unused = unload_unused
        self.hal = hal  # for the set-up, which changes the display and the buttons
        self.ticks_ms = hal.ticks_ms
        self.display = hal.display
        self.settings = settings
        self.recorder = recorder
        self.store = hal.store
        self.options = Options(self.store, settings)
        self.sound = Sound(hal)
        self.seats = hal.seats
        self.seat = 0  # whose controls the latest press or release came from
        self.level_folder = hal.level_folder
        self.visit: Visit | None = None  # where to go next, once a screen has asked to leave
        self.places: dict[str, Any] = {}  # where each menu was left, by its class's name
        self.picked_maze: int | None = None  # or None to leave it to chance
        self._apply_options()

    @property
    def has_two_buttons(self) -> bool:
        """A board that has two of its own learns only from a press whether four are wired."""
        return self.hal.has_two_buttons

    def go(self, route: str, **arguments: object) -> None:
        """Ask for another screen. The app opens it later, which keeps the call stack shallow."""
        self.visit = Visit(route, **arguments)

    def unload_unused(self) -> None:
        """The screen has finished with some code that it loaded, such as the level's parser.

        Loading it again takes a while, so only a board that is short of RAM lets it go.
        """
        if self.hal.is_short_of_ram:
            self._unload_unused()

    def load_options(self) -> None:
        self.options.load()
        self._apply_options()

    def layout(self, field: tuple[int, int] | None) -> Layout:
        return Layout(self.display.width, self.display.height, self.settings.cell_size, field)

    def field_size(self, rules: Rules) -> tuple[int, int]:
        return field_size(self.settings, rules)

    def seed(self) -> int:
        """Unless the settings fix it, the moment of a press is random enough."""
        return self.ticks_ms() if self.settings.seed is None else self.settings.seed

    def new_attempt(
        self, rules: Rules, level: "Level | None" = None, maze: int | None = None
    ) -> Attempt:
        seed = self.seed()
        if maze is not None:  # a maze is chosen by the seed
            seed += maze - seed % MAZES
        width, height = self.field_size(rules)
        return Attempt(Game(rules, width, height, seed, level), self.options.speed)

    def start(self, rules: Rules, level: "Level | None" = None) -> None:
        """Play a new game, and remember its mode."""
        self.load_options()
        if rules in OFFERED:
            self.options.mode = rules
            self.options.save()
        if rules is QUEST:
            self.go("pick_stage")
        elif rules is DUEL:
            self.go("pick_opponent")
        elif level and level.is_puzzle:
            from snake.saves import puzzles

            level.size_within(self.display.width, self.display.height)
            self.go("puzzle", puzzle=puzzles.start(self.store, level, 0))
        else:
            maze = self.picked_maze if rules is MAZE else None
            self.go("play", attempt=self.new_attempt(rules, level, maze))

    def resumable(self) -> bytes:
        """The key of the saved game, or else of the half-done puzzle, if this release can read
        it and this display can hold it. The puzzle can always be reached from its map too."""
        for key, newest in ((GAME, _NEWEST_SNAPSHOT), (PUZZLE, 1)):
            header = self.store.get(key)[:4]  # its version, its mode or number, width and height
            is_known = len(header) == 4 and header[0] <= newest
            if is_known and self.settings.has_room_for((header[2], header[3])):
                return key
        return b""

    # The next two import what they need when they are called, so that the title comes up sooner.

    def resume(self) -> None:
        """Go on with whatever is `resumable`."""
        self.go("notice", words="THAT GAME CANNOT GO ON")  # unless it can be read after all
        if self.resumable() == PUZZLE:
            from snake.saves import puzzles

            if puzzle := puzzles.resume(self.store):
                self.go("puzzle", puzzle=puzzle)
        else:
            from snake.saves import restore

            if attempt := restore.load(self.store):
                self.go("play", attempt=attempt)

    def save(self, attempt: Attempt) -> None:
        """Store a player's game to be resumed, or its score if it is over."""
        if not attempt.has_begun or attempt.rank is not None:
            return
        if attempt.game.level and attempt.game.level.is_puzzle:
            from snake.saves import puzzles

            puzzles.keep(self.store, attempt)  # type: ignore[arg-type]  # it is a Puzzle
            return
        from snake.saves import paused

        if attempt.is_over():
            paused.end(self.store, attempt)
        elif attempt.game.ended:  # a quest between two games, which resumes at the second
            from snake.levels import quest

            upcoming = attempt.copy()  # type: ignore[attr-defined]
            upcoming.save_crc = attempt.save_crc
            quest.advance(upcoming)
            paused.save(self.store, upcoming)
            attempt.save_crc = upcoming.save_crc
        else:
            paused.save(self.store, attempt)

    def _apply_options(self) -> None:
        self.sound.enabled = self.options.sound
        self.display.is_plain = self.hal.is_very_short_of_ram
        self.display.theme = self.options.theme
        self.display.set_brightness(self.options.brightness)
