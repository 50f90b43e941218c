"""Where to start the quest: at any stage that the player has reached."""

from snake.core.game import Game
from snake.core.rules import QUEST
from snake.levels import quest
from snake.saves import progress
from snake.screens.context import Context
from snake.screens.gallery import Gallery


class PickStage(Gallery):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reached = progress.furthest(context.store)
        self.selected = self._reached - 1

    def items(self) -> list[str]:
        return [f"LEVEL {stage + 1}" for stage in range(self._reached)]

    def open(self) -> None:
        if min(self.context.field_size(QUEST)) < quest.SIDE:
            self.context.go("notice", words=f"THE QUEST NEEDS {quest.SIDE}X{quest.SIDE}")
        elif self._reached == 1:
            self.preview()
            self.choose()
        else:
            super().open()

    def preview(self) -> Game | str:
        context = self.context
        self.attempt = None  # first, so that two games are never in RAM at once
        size = context.field_size(QUEST)
        self.attempt = quest.begin(self.selected + 1, size, context.seed(), context.options.speed)
        return self.attempt.game

    def choose(self) -> None:
        self.context.go("stage_card", quest=self.attempt)
