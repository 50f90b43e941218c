"""A puzzle's pause menu. Its moves have already been saved when it shows."""

from snake.core.puzzle import Puzzle
from snake.screens.context import Context
from snake.screens.menu import Menu

_PICTURES = ("title/resume", "pause/restart", "pause/menu")


class PuzzlePause(Menu):
    attempt: Puzzle

    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context)
        self.attempt = puzzle
        self.heading = puzzle.level.name.upper()

    def items(self) -> list[str]:
        return ["RESUME", "RESTART", "MENU"]

    def art(self) -> str:
        return _PICTURES[self.selected]

    def choose(self) -> None:
        if self.selected == 0:
            self.back()
        elif self.selected == 1:
            self.attempt.restart()
            self.context.save(self.attempt)
            self.back()
        elif self.attempt.number:
            self.context.places["PuzzleMap"] = self.attempt.number - 1
            self.context.go("puzzle_map")
        else:
            self.context.go("title")

    def back(self) -> None:
        self.context.go("puzzle", puzzle=self.attempt)

    def toggle_pause(self) -> None:
        self.back()
