"""The player's own levels. A file that cannot be played is listed too, and says why."""

from snake import palette
from snake.core.game import Game
from snake.core.rules import LEVEL
from snake.draw import text
from snake.screens.context import Context
from snake.screens.gallery import Gallery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level


class PickLevel(Gallery):
    """Only the highlighted file is read, so it takes no longer to open with forty of them."""

    keeps_place = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._paths: list[str] | None = None
        self._name = ""  # of the highlighted level
        self.picture = None

    def items(self) -> list[str]:
        return self._paths or [""]

    def art(self) -> str:
        return "pause/sorry"  # which is shown only with words in place of a field

    def label(self) -> str:
        return self._name

    def open(self) -> None:
        """Light something first, since the code that reads a level takes a while to load."""
        self.display.clear()
        text.Line(self.display, text.render("LEVELS"), 0, palette.WHITE)

    def tick(self, ms: int) -> None:
        if self._paths is None:
            from snake.levels import files

            self._paths = files.paths(self.context.level_folder)
            Gallery.open(self)
        else:
            Gallery.tick(self, ms)

    def preview(self) -> Game | str:
        if not self._paths:
            width, height = self.context.field_size(LEVEL)
            return f"PUT LEVELS OF UP TO {width}X{height} IN THE FOLDER /LEVELS"
        self.context.unload_unused()
        from snake.levels import files

        path = self._paths[self.selected]
        file_name = files.file_name(path)
        try:
            level = files.read(path)
            self.context.unload_unused()
            if level.note:
                print(f"snake: {file_name}: {level.note}")
            return self._game_of(level)
        except ValueError as error:
            fault = f"{file_name}: {error}"
        except MemoryError:
            fault = f"{file_name}: too little memory; draw a smaller map"
        self.context.unload_unused()
        print("snake:", fault)
        return fault

    def choose(self) -> None:
        if self.picture:
            self.context.start(LEVEL, self.picture.game.level)

    def _game_of(self, level: "Level") -> Game:
        self._name = level.name
        width, height = self.context.field_size(LEVEL)
        if level.is_puzzle:  # which may use every LED, whatever the usual field is
            from snake.saves import puzzles

            width, height = self.display.width, self.display.height
            stars = puzzles.own_stars(self.context.store, level)
            self._name += f" {stars}/3" if stars else ""
        if not level.fits(width, height):
            raise ValueError(
                f"it is {level.width}x{level.height} but the field is {width}x{height};"
                + " draw a smaller map"
            )
        return Game(LEVEL, width, height, self.context.seed(), level)
