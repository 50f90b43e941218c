"""The quest's rules: twelve stages in order, each faster than the last, with three lives in all.

The score ranks runs by the stages that they cleared, then by the lives that they kept, and then
by the food that they ate on the stage where they ended. Each outweighs all that come after it.
"""

from snake.core.attempt import Attempt
from snake.core.dice import Dice
from snake.core.game import WON, Game
from snake.core.rules import QUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level

STAGES = 12
LIVES = 3

# A step's time, in percent. It is the same on a large field, whose gaps are just as narrow.
_FIRST_PACE = 133
_FASTER_EACH_STAGE = 4


class Quest(Attempt):
    """One attempt, whose `game` is replaced for each stage and each life.

    The core reads no files, so `snake.levels.quest` hands it each stage's level.
    """

    is_old = False  # an older release began it, so it goes on scoring a point for every food
    peak = 0  # the score's highest, since a lost life takes back the food of that try

    def __init__(self, game: Game, speed: int, stage: int, lives: int = LIVES) -> None:
        super().__init__(game, speed)
        self.lives = lives
        # A life must be worth more than any stage's food, and a huge field has more food.
        self._life_points = 25 * (1 + game.field.cells // 768)
        self._enter(stage)

    @property
    def variant(self) -> bytes:
        return b"" if self.is_old else b"\x01"

    def is_over(self) -> bool:
        if self.game.ended == WON:
            return self.stage == STAGES
        return bool(self.game.ended) and self.lives == 1

    def reach(self) -> str:
        return f"LEVEL {self.stage}"

    def settle(self) -> None:
        self.game.score = self._earned()

    def next_stage(self) -> int:
        """After a game has ended: the following stage for a win, or else the same one."""
        return self.stage + 1 if self.game.ended == WON else self.stage

    def go_on(self, level: "Level") -> None:
        """Start a game of `next_stage`, whose level this is. After a crash, that costs a life."""
        old, stage = self.game, self.next_stage()
        dice = Dice(0)  # a copy, so that the game which ended stays exactly as it was
        dice.restore(list(old.food.dice.state))
        game = Game(QUEST, old.width, old.height, dice.below(1_000_000), level)
        game.score = self._earned()
        if old.ended != WON:
            self.lives -= 1
            if not self.is_old:
                self.peak, game.score = game.score, self._banked
        self.game = game
        self._enter(stage)

    def copy(self) -> "Quest":
        """One that can `go_on` while this one stays where it is."""
        twin = Quest(self.game, self.speed, self.stage, self.lives)
        twin.seconds, twin.millis = self.seconds, self.millis
        twin.is_old, twin.peak = self.is_old, self.peak
        return twin

    def _earned(self) -> int:
        """The score, if the quest were to end now."""
        if self.is_old or self.game.ended != WON:
            return max(self.game.score, self.peak)
        stage_points = LIVES * self._life_points
        cleared = self._banked // stage_points + 1
        return cleared * stage_points + (self.lives - 1) * self._life_points

    def _enter(self, stage: int) -> None:
        game = self.game
        self.stage = stage  # from 1
        self._banked = game.score - game.score % self._life_points  # without this stage's food
        self.pace = _FIRST_PACE - _FASTER_EACH_STAGE * (stage - 1)
