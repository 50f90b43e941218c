"""The quest's rules: twelve stages in order, each faster than the last, with three lives in all."""

from snake.core.attempt import Attempt
from snake.core.dice import Dice
from snake.core.game import WON, Game
from snake.core.rules import QUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level

STAGES = 12
LIVES = 3

_FASTER_EACH_STAGE = 4  # percent of the first stage's step
_SMALL_FIELD = 128  # cells; with less room to react, a step is given a third longer


class Quest(Attempt):
    """One attempt, whose `game` is replaced for each stage and each life.

    The core reads no files, so `snake.levels.quest` hands it each stage's level.
    """

    def __init__(self, game: Game, speed: int, stage: int, lives: int = LIVES) -> None:
        super().__init__(game, speed)
        self.lives = lives
        self._enter(stage)

    def is_over(self) -> bool:
        if self.game.ended == WON:
            return self.stage == STAGES
        return bool(self.game.ended) and self.lives == 1

    def reach(self) -> str:
        return f"LEVEL {self.stage}"

    def next_stage(self) -> int:
        """After a game has ended: the following stage for a win, or else the same one."""
        return self.stage + 1 if self.game.ended == WON else self.stage

    def go_on(self, level: "Level") -> None:
        """Start a game of `next_stage`, whose level this is. After a crash, that costs a life."""
        old, stage = self.game, self.next_stage()
        dice = Dice(0)  # a copy, so that the game which ended stays exactly as it was
        dice.restore(list(old.food.dice.state))
        game = Game(QUEST, old.width, old.height, dice.below(1_000_000), level)
        game.score = old.score
        self.game = game
        if old.ended != WON:
            self.lives -= 1
        self._enter(stage)

    def copy(self) -> "Quest":
        """One that can `go_on` while this one stays where it is."""
        twin = Quest(self.game, self.speed, self.stage, self.lives)
        twin.seconds, twin.millis = self.seconds, self.millis
        return twin

    def _enter(self, stage: int) -> None:
        self.stage = stage  # from 1
        self.pace = 100 - _FASTER_EACH_STAGE * (stage - 1)
        if self.game.field.cells <= _SMALL_FIELD:
            self.pace += self.pace // 3
