"""The player's own levels, from text files. One with food drawn on it is a puzzle."""

from snake import loader
from snake.attempt import Attempt
from snake.context import Context
from snake.core.game import Game
from snake.core.level import Level
from snake.routes import Mode, add_routes, mode_named

add_routes(__name__, pick_level="pick_level.PickLevel")

_NAME_BYTES = 16  # that a score table keeps, so that forty levels' tables fit in a small NVM


class LevelAttempt(Attempt):
    def table(self) -> bytes:
        """A level is known by how it plays. Its name is only there for the list of scores."""
        level = self.game.level
        assert level
        name = level.name
        while len(name.encode()) > _NAME_BYTES:
            name = name[:-1]
        return super().table() + level.fingerprint() + name.encode()

    def heading(self) -> str:
        assert self.game.level
        return self.game.level.name.upper()

    def start(self, context: Context) -> None:
        super().start(context)
        self.gather_scores(context)

    def again(self, context: Context) -> None:
        try:
            new_attempt(context, self.mode, self.game.level).start(context)
        except ValueError:  # it was resumed from a save that was made on a larger field
            context.go("notice", words="TOO LARGE FOR THIS FIELD")

    def own_bytes(self) -> bytes:
        return self.game.level.file_id if self.game.level else b""

    def take_own_bytes(self, data: bytes) -> None:
        if self.game.level and len(data) == 4:
            self.game.level.file_id = data

    def gather_scores(self, context: Context) -> None:
        with loader.Loan():
            from snake.modes.levels import earned

            earned.gather_scores(context.store, self)


def read(path: str, limit: int | None = None) -> Level:
    """Whatever is wrong with the file, it is a ValueError with the cause and the cure."""
    from snake.levels import files  # which play does without

    text = files.read(path, limit)
    level = Level.parse(text)
    level.name = level.name or files.file_name(path).rsplit(".", 1)[0][:24]
    level.file_id = files.file_id(path, text)
    return level


def choose(context: Context, mode: Mode) -> None:
    context.go("pick_level", mode=mode)


def open_at(context: Context, mode: Mode, file_id: bytes, onwards: int) -> None:
    """The list that has this file, at its place or so many further on."""
    context.announce(mode.name)
    with loader.Loan():
        from snake.modes.levels import listing

        listing.open_at(context, mode, file_id, onwards)


def new_attempt(context: Context, mode: Mode, level: Level | None = None) -> Attempt:
    """ValueError if the level does not fit. A puzzle may use every LED, whatever the field is."""
    assert level
    display = context.display
    width, height = context.field_size(mode.rules)
    if level.is_puzzle:
        width, height = display.width, display.height
    if not level.fits(width, height):
        raise ValueError(
            f"it is {level.width}x{level.height} but the field is {width}x{height};"
            + " draw a smaller map"
        )
    if level.is_puzzle:
        with loader.Loan():
            from snake.modes.levels import earned

            earned.gather_stars(context.store, level)
        puzzles = mode_named("puzzles")
        return puzzles.code().new_attempt(context, puzzles, 0, level)  # type: ignore[no-any-return]
    game = Game(mode.rules, width, height, context.seed(), level)
    return LevelAttempt(mode, game, context.options.speed)


def restore(context: Context | None, mode: Mode, data: bytes) -> Attempt:
    attempt: LevelAttempt = LevelAttempt.unpack(context, mode, data)
    if not attempt.game.level:
        raise ValueError("it has no level")
    if context:
        attempt.gather_scores(context)
    return attempt
