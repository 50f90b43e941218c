"""The base of the screens that show a `Card`. They ignore a player who is still mashing."""

from snake.core.field import LEFT, RIGHT
from snake.palette import GREY
from snake.screens.context import Context
from snake.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.card import Card

QUIET_MS = 600  # the buttons must rest this long before a press counts


class CardScreen(Screen):
    card: "Card"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.shown_ms = 0
        self._quiet_ms = 0

    def choose(self) -> None:
        raise NotImplementedError

    def hint(self) -> tuple[str, int]:
        return "<MENU  AGAIN>" if self.display.width >= 64 else "AGAIN>", GREY

    def press(self, button: int) -> None:
        if self._quiet_ms < QUIET_MS:
            self._quiet_ms = 0
        elif button == RIGHT:
            self.choose()
        elif button == LEFT:
            self.back()
        else:
            self.card.turn_over()

    def elapse(self, ms: int) -> None:
        self._quiet_ms = min(self._quiet_ms + ms, QUIET_MS)
        self.shown_ms = min(self.shown_ms + ms, 60_000)

    def tick(self, ms: int) -> None:
        self.card.tick(ms)
