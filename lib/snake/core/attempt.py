"""One go at a game: the game, its speed, and how long it has lasted."""

from snake.core.game import Game

# A step's time at each speed, as a percentage of the mode's own.
_PERCENT = (160, 125, 100, 75, 50)
SPEEDS = len(_PERCENT)


class Attempt:
    """A solo game as it stands. A quest, a match and a puzzle each add their own rules to it."""

    lives = 0  # to show, where there is more than one game to lose
    pace = 100  # a percentage that stretches or shortens each step, on top of the speed
    best = 0  # the score to beat

    def __init__(self, game: Game, speed: int) -> None:
        self.game = game
        self.speed = speed
        self.seconds = 0
        self.millis = 0  # apart from the seconds, since a board allocates for ints over 2**30
        self.has_begun = False  # until the first press there is nothing to lose
        self.save_crc: int | None = None  # once it has been saved, this tells its save from others
        self.rank: int | None = None  # its place in the scores, once it has been entered there

    def interval_ms(self) -> int:
        return self.game.interval_ms * _PERCENT[self.speed - 1] * self.pace // 10_000

    def is_over(self) -> bool:
        """Whether nothing is left to play."""
        return bool(self.game.ended)

    @property
    def variant(self) -> bytes:
        """A byte that gives this game a score table apart from the rest of its mode, or none."""
        return bytes((self.game.maze,)) if self.game.rules.walls and not self.game.level else b""

    def reach(self) -> str:
        """How far the player got, in a few letters."""
        return f"LEN {self.game.length}"

    def settle(self) -> None:
        """It is ending, so make its score final. Calling this again changes nothing."""

    def add_time(self, ms: int) -> None:
        self.millis += ms
        if self.millis >= 1000:
            self.seconds += self.millis // 1000
            self.millis %= 1000
