"""Where to start the quest: at any stage that the player has reached."""

from snake import palette
from snake.core.game import Game
from snake.core.quest import Quest
from snake.core.rules import QUEST
from snake.draw import text
from snake.saves import progress
from snake.screens.context import Context
from snake.screens.gallery import Gallery


class PickStage(Gallery):
    """A board takes a while to load all that this needs, so it opens in three frames. The first
    lights the stage's number, the second reads the stage, and the third draws it."""

    attempt: Quest | None

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reached = progress.furthest(context.store)
        self._is_drawn = False
        self.selected = self._reached - 1

    def items(self) -> list[str]:
        return [f"LEVEL {stage + 1}" for stage in range(self._reached)]

    def open(self) -> None:
        display = self.display
        display.clear()
        y = (display.height - text.HEIGHT) // 2
        text.Line(display, text.render(str(self._reached)), y, palette.WHITE)

    def elapse(self, ms: int) -> None:
        """This comes before a frame's presses, so there is always a stage for them to act on."""
        if not self.attempt:
            from snake.levels.quest import SIDE

            if min(self.context.field_size(QUEST)) < SIDE:
                self.context.go("notice", words=f"THE QUEST NEEDS {SIDE}X{SIDE}")
            else:
                self.preview()
        elif self._reached == 1:  # there is nothing to pick from
            self.choose()
        elif not self._is_drawn:
            self._is_drawn = True
            self.draw()

    def tick(self, ms: int) -> None:
        if self._is_drawn:
            Gallery.tick(self, ms)

    def preview(self) -> Game | str:
        from snake.levels.quest import begin

        context, stage = self.context, self.selected + 1
        if not (self.attempt and self.attempt.stage == stage):
            self.attempt = None  # first, so that two games are never in RAM at once
            size = context.field_size(QUEST)
            self.attempt = begin(stage, size, context.seed(), context.options.speed)
        context.unload_unused()
        return self.attempt.game

    def choose(self) -> None:
        if self.attempt:
            self.context.go("stage_card", quest=self.attempt)
