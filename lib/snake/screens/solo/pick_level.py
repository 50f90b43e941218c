"""The player's own levels. A file with a fault is listed too, and shows what is wrong with it."""

from snake.core.game import Game
from snake.core.rules import LEVEL
from snake.levels import files
from snake.screens.context import Context
from snake.screens.gallery import Gallery


class PickLevel(Gallery):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._paths: list[str] = []
        self._names: list[str] = []
        field = context.field_size(LEVEL)
        for path in files.paths(context.level_folder):
            try:
                level = files.read(path)
                name = level.name if level.fits(*field) else ""
            except (ValueError, MemoryError):
                name = files.file_name(path)
            if name:
                self._paths.append(path)
                self._names.append(name.upper())

    def items(self) -> list[str]:
        return self._names or ["NONE"]

    def preview(self) -> Game | str:
        if not self._paths:
            width, height = self.context.field_size(LEVEL)
            return f"PUT LEVELS OF UP TO {width}X{height} IN THE FOLDER /LEVELS"
        path = self._paths[self.selected]
        try:
            return self.context.new_attempt(LEVEL, files.read(path)).game
        except ValueError as error:
            fault = f"{files.file_name(path)}: {error}"
        except MemoryError:
            fault = f"{files.file_name(path)}: too little memory; draw a smaller map"
        print("snake:", fault)
        return fault.replace(";", ".").replace(",", "")  # the font has neither

    def choose(self) -> None:
        if self.picture:
            self.context.start(LEVEL, self.picture.game.level)
