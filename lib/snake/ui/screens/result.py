"""How the game went. Right plays again, left goes to the title."""

from snake.core.field import LEFT, RIGHT
from snake.core.game import DIED, WON
from snake.run import Run
from snake.saves import paused, scores
from snake.ui import palette, sound, text
from snake.ui.screens import Screen
from snake.ui.screens.play import start
from snake.ui.text import ROW, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App

QUIET_MS = 600  # the buttons must rest this long before a press counts

_VERDICTS = {0: "ENDED", DIED: "YOU LOST", WON: "YOU WON!"}


class Result(Screen):
    """Making one ends the game: its score is stored and its save dropped."""

    def __init__(self, app: "App", run: Run) -> None:
        super().__init__(app)
        self.run = run
        self._is_record = self.store()
        self._quiet_ms = 0

    def store(self) -> bool:
        """Returns whether the score is a new record."""
        place = scores.add(self.app.log, self.run)
        paused.forget(self.app.log, self.run)
        return place == 1

    def open(self) -> None:
        display = self.app.display
        display.clear()
        rows = (display.height + 1) // ROW
        lines = self.lines()
        if rows > len(lines):
            hint = "<MENU  AGAIN>" if display.width >= 64 else "AGAIN>"
            lines.append((hint, palette.GREY))
        elif len(lines) > rows:  # the last row scrolls through the rest
            rest = "   ".join([words for words, _ in lines[rows - 1 :]])
            lines[rows - 1 :] = [(rest, palette.WHITE)]
        pitch = min(display.height // len(lines), ROW + 3) if rows > len(lines) else ROW
        top = (display.height - pitch * (len(lines) - 1) - 5) // 2
        self._lines = [
            Line(display, text.render(words), top + row * pitch, color)
            for row, (words, color) in enumerate(lines)
        ]
        if self._is_record:
            self.app.sound.play(sound.RECORD)

    def lines(self) -> list[tuple[str, int]]:
        game = self.run.game
        narrow = 32 <= self.app.display.width < 64 and self.app.display.height >= 32
        score = f"SCORE {game.score}"
        return [
            (_VERDICTS[game.ended], palette.ORANGE),
            (score + " BEST!", palette.YELLOW) if self._is_record else (score, palette.WHITE),
            (("LEN " if narrow else "LENGTH ") + str(game.length), palette.SKIN),
            (("" if narrow else "TIME ") + text.clock(self.run.seconds), palette.SKIN),
        ]

    def press(self, button: int) -> None:
        if self._quiet_ms < QUIET_MS:
            self._quiet_ms = 0
        elif button == RIGHT:
            self.again()
        elif button == LEFT:
            self.app.home()

    def again(self) -> None:
        start(self.app, self.run.game.rules)

    def tick(self, ms: int) -> None:
        if self._quiet_ms < QUIET_MS:
            self._quiet_ms += ms
        for line in self._lines:
            line.tick(ms)
