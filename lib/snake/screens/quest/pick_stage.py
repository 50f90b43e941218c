"""Where to start the quest: at any stage that the player has reached."""

from snake import palette
from snake.core.game import Game
from snake.core.rules import QUEST
from snake.draw import text
from snake.saves import progress
from snake.screens.context import Context
from snake.screens.gallery import Gallery


class PickStage(Gallery):
    """A board takes a while to load a stage. So the stage's number lights at once, and the stage
    is loaded in the next frame, before that frame's presses."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reached = progress.furthest(context.store)
        self.selected = self._reached - 1

    def items(self) -> list[str]:
        return [f"LEVEL {stage + 1}" for stage in range(self._reached)]

    def open(self) -> None:
        display = self.display
        display.clear()
        y = (display.height - text.HEIGHT) // 2
        text.Line(display, text.render(str(self._reached)), y, palette.WHITE)

    def elapse(self, ms: int) -> None:
        if not self.attempt:
            self._load()
        elif self._reached == 1:  # there is nothing to pick from
            self.choose()

    def tick(self, ms: int) -> None:
        if self._reached > 1:
            Gallery.tick(self, ms)

    def preview(self) -> Game | str:
        from snake.levels import quest

        context = self.context
        self.attempt = None  # first, so that two games are never in RAM at once
        size = context.field_size(QUEST)
        self.attempt = quest.begin(self.selected + 1, size, context.seed(), context.options.speed)
        return self.attempt.game

    def choose(self) -> None:
        if self.attempt:
            self.context.go("stage_card", quest=self.attempt)

    def _load(self) -> None:
        from snake.levels.quest import SIDE

        if min(self.context.field_size(QUEST)) < SIDE:
            self.context.go("notice", words=f"THE QUEST NEEDS {SIDE}X{SIDE}")
        elif self._reached == 1:
            self.preview()
        else:
            self.draw()
