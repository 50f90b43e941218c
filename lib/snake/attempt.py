"""One go at a game: how fast it runs, how it is saved, and what follows it."""

import struct

from snake import loader
from snake.context import Context, Visit, question
from snake.core.field import NOWHERE
from snake.core.game import Game
from snake.draw.text import CROWN
from snake.routes import Mode
from snake.saves import CLOCK, FOOD, HEADER, SNAKE, STATE, counted, scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snake.context import Row

GRACE_MS = 1000  # after a pause, for the player to find the snake again before it moves

_PERCENT = (160, 125, 100, 75, 50)  # of the mode's own time for a step, at each speed
_SPARE_BYTES = 60  # for a new score, and the framing of its record and the saved game's


class Attempt:
    """This is an arcade game. Any other mode builds on it, and changes what differs."""

    route = "play"  # of the screen on which it is played
    best = 0  # the score to beat
    is_record = False  # whether it has ended by beating that

    def __init__(self, mode: Mode, game: Game, speed: int) -> None:
        self.mode = mode
        self.game = game
        self.speed = speed
        self.pace = 100  # a percentage that stretches or shortens each step, on top of the speed
        self.seconds = 0
        self.millis = 0  # apart from the seconds, since a board allocates for ints over 2**30
        self.is_at_stake = False  # from the first press until its score is entered

    # Playing.

    def step(self) -> int:
        return self.game.step()

    def interval_ms(self) -> int:
        return self.game.interval_ms * _PERCENT[self.speed - 1] * self.pace // 10_000

    def add_time(self, ms: int) -> None:
        self.millis += ms
        if self.millis >= 1000:
            self.seconds += self.millis // 1000
            self.millis %= 1000

    def is_over(self) -> bool:
        """Whether nothing is left to play."""
        return bool(self.game.ended)

    # Its score.

    def final_score(self) -> int:
        """If it were to end now."""
        return self.game.score

    def table(self) -> bytes:
        """The key of its score table. Each maze has its own."""
        game = self.game
        return self.mode.table(game.width, game.height, bytes((game.maze,) * game.rules.walls))

    def stakes(self) -> str:
        """A few characters for the middle of the score line."""
        return CROWN + str(self.best) if self.best else ""

    def reach(self) -> str:
        """How far the player got, for the result."""
        return f"LEN {self.game.length}"

    # Going from screen to screen.

    def start(self, context: Context) -> None:
        """The mode's saved game makes way for this one, and its score is entered."""
        if any(self.mode.slot.header(context.store)[2:]) and (saved := context.restore(self.mode)):
            saved.end(context)
        context.remember(self.mode)
        self.show(context)

    def show(self, context: Context) -> None:
        """Open whatever comes first."""
        self.play(context)

    def play(self, context: Context) -> None:
        field, topics = Visit(self.route, attempt=self), self.lessons(context)
        context.visit = (
            Visit("lesson", attempt=self, topics=topics, then=field) if topics else field
        )

    def lessons(self, context: Context) -> list[str]:
        """What the player must be shown first. screens/lesson.py has the topics."""
        return ["food"] * (self.game.grow > 1)

    def pause(self, context: Context, selected: int = 0) -> None:
        self.save(context)
        rows = self.pause_rows()
        menu = {"heading": self.heading(), "note": self.standing(), "selected": selected}
        context.go("pause", attempt=self, rows=rows, parent=rows[0][2], **menu)

    def heading(self) -> str:
        return self.mode.name.upper()

    def standing(self) -> str:
        """How it is going, for the pause menu."""
        return str(self.final_score())

    def pause_rows(self) -> "list[Row]":
        """The first must go on with the game."""
        return [
            ("RESUME", "title/resume", Visit(self.route, attempt=self, grace_ms=GRACE_MS)),
            ("END GAME", "pause/end", self.ask("END GAME?", "YES, END", self._give_up)),
            ("MENU", "pause/menu", Visit("title")),
        ]

    def ask(self, heading: str, answer: str, yes: "Any") -> Visit:
        """A question for the second row of the pause menu."""
        return question(heading, answer, yes, lambda context: self.pause(context, 1), self)

    def after_game(self) -> Visit:
        """What follows a crash or a win."""
        return Visit("result", attempt=self)

    def again(self, context: Context) -> None:
        self.mode.code().new_attempt(context, self.mode).start(context)

    def _give_up(self, context: Context) -> None:
        self.end(context)
        context.go("result", attempt=self)

    # Saving.

    def prepare(self, context: Context) -> None:
        """Look up the score to beat, and make room for a pause and a score.

        Making room may erase flash, and a power cut then would lose every save. People switch
        off just after a pause, but someone who is about to play is not about to switch off.
        """
        store, table = context.store, self.table()
        self.best = scores.best(store, table, self.speed)
        level = len(self.game.level.pack()) if self.game.level else 0
        longest = self.game.field.cells // 4 + level + _SPARE_BYTES
        store.make_room(longest + len(table) + len(store.get(table)) + _SPARE_BYTES, table)

    def save(self, context: Context) -> None:
        """To be resumed, or as a score if it is over."""
        if self.is_at_stake and self.is_over():
            self.end(context)
        elif self.is_at_stake:
            self.mode.slot.write(context.store, self.pack())
            context.places.pop("title", 0)  # so that the title offers Resume

    def end(self, context: Context) -> None:
        """Drop its save, and enter its score."""
        game = self.game
        entry = (self.final_score(), game.length, self.seconds, self.speed)
        file_id = game.level.file_id if game.level else b""
        self.mode.slot.write(context.store, b"")
        self.is_record = scores.add(context.store, self.table(), entry, file_id) == 1
        self.is_at_stake = False

    def own_bytes(self) -> bytes:
        """Whatever else a mode needs to save, in up to 255 bytes. `take_own_bytes` reads them."""
        return b""

    def take_own_bytes(self, data: bytes) -> None:
        """ValueError if they make no sense."""

    def pack(self) -> bytes:
        game = self.game
        return (
            struct.pack(HEADER, game.width, game.height, self.final_score())
            + counted(self.mode.key)
            + struct.pack(CLOCK, self.speed, self.pace, self.seconds, self.millis)
            + counted(self.own_bytes())
            + _pack_game(game)
        )

    @classmethod
    def unpack(cls, context: "Context | None", mode: Mode, data: bytes) -> "Any":
        """ValueError for anything that `pack` could not have written."""
        with loader.Loan():
            from snake.saves.restore import Snapshot

            saved = Snapshot(data)
            attempt = cls(mode, saved.game(mode.rules), saved.speed)
        attempt.take_own_bytes(saved.own_bytes)
        attempt.pace, attempt.seconds, attempt.millis = saved.pace, saved.seconds, saved.millis
        attempt.is_at_stake = True
        return attempt


def _pack_game(game: Game) -> bytes:
    """Ctrl-C or a reload can stop a step half way, and the game is then saved as it stands.
    So this gives the turns and the food that a whole step would have left."""
    snake, food = game.snake, game.food
    body = snake.body
    turns = (snake.heading, snake.first_turn, snake.second_turn)
    moved = body.link(body.length - 2)
    if moved != snake.heading:  # it had turned, and had yet to move
        turns = (moved, snake.heading, snake.first_turn)
    foods = [NOWHERE if cell == body.head else cell for cell in food.cells]
    has_bonus = food.bonus_left and food.bonus not in (NOWHERE, body.head)
    bonus = (food.bonus, food.bonus_left) if has_bonus else (NOWHERE, 0)
    links = bytearray((body.length + 2) // 4)
    for segment in range(body.length - 1):
        links[segment >> 2] |= body.link(segment) << (segment & 3) * 2
    return (
        struct.pack(STATE, game.maze, game.score, snake.growing, game.placing, *food.dice.state)
        + struct.pack(SNAKE, body.tail, body.length, *turns)
        + struct.pack(FOOD, food.eaten, *bonus)
        + struct.pack(f"<{len(foods)}h", *foods)
        + bytes(links)
        + (game.level.pack() if game.level else b"")
    )
