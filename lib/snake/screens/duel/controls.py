"""Who has which snake, and which buttons. Any press starts the match."""

from snake import palette
from snake.core.field import VECTORS
from snake.core.match import Match
from snake.draw import text
from snake.screens.context import Context
from snake.screens.duel import CORNERS
from snake.screens.screen import Screen

_COLORS = (palette.SKIN, palette.RIVAL)
_TURN_MS = 2400
_WINK_BEATS = 6  # in one colour the second snake goes dark for one of these, as it does in play


class Controls(Screen):
    """A display that is too narrow for both shows them in turn."""

    attempt: Match

    def __init__(self, context: Context, match: Match, first: int = 0) -> None:
        super().__init__(context)
        self.attempt = match
        self._has_words = match.strength or context.seats > 1
        has_room = self.display.width >= (32 if self._has_words else 16)
        self._shown = (0, 1) if has_room else (first,)
        self._lines: list[text.Line] = []
        self._ms = 0
        self._winking: tuple[int, int, int, int] | None = None  # the second snake's LEDs
        self._is_dark = False

    def open(self) -> None:
        display = self.display
        display.clear()
        height = display.height
        if height >= 32:
            height -= 8
            self._lines.append(
                text.Line(display, text.render("PRESS TO START"), height + 1, palette.GREY)
            )
        width = display.width // len(self._shown)
        for column, player in enumerate(self._shown):
            self._draw_side(player, column * width, width, height)

    def press(self, button: int) -> None:
        self.context.go("countdown", match=self.attempt)

    def tick(self, ms: int) -> None:
        for line in self._lines:
            line.tick(ms)
        self._ms += ms
        if self._ms >= _TURN_MS:
            self._ms = 0
            if len(self._shown) == 1:
                self.context.go("controls", match=self.attempt, first=1 - self._shown[0])
        is_dark = self._ms // palette.BEAT_MS % _WINK_BEATS == _WINK_BEATS - 1
        if self._winking and is_dark != self._is_dark:
            self._is_dark = is_dark
            x, y, width, height = self._winking
            self.display.fill(x, y, width, height, palette.OFF if is_dark else palette.RIVAL)

    def _draw_side(self, player: int, left: int, width: int, height: int) -> None:
        """The player's controls, above a sample of their snake."""
        display = self.display
        color = _COLORS[player]
        scale = max(min(width // 10, height // 10, 3), 1)
        top = max((height - 7 * scale) // 2, 0)
        if self._has_words:
            words = (("YOU", "CPU") if self.attempt.strength else ("WASD", "ARROWS"))[player]
            columns = text.render(words)
            x = left + max((width - len(columns)) // 2, 0)
            y = top + (scale - 1) * text.HEIGHT // 2
            self._lines.append(text.Line(display, columns, y, color, x, left + width))
        else:
            self._draw_pad(player, left + (width - min(width, 5 * scale)) // 2, top, scale)
        y = min(top + 6 * scale, height - 1)
        length = min(width // scale - 2, 8)
        start = left + (width - length * scale) // 2
        for at in range(length):
            is_head = at == (0 if player else length - 1)
            display.fill(start + at * scale, y, scale, scale, palette.WHITE if is_head else color)
        if player and display.mono:
            self._winking = (start, y, length * scale, scale)

    def _draw_pad(self, player: int, left: int, top: int, scale: int) -> None:
        """The player's two arms are long and bright; the other two are stubs."""
        for button, (dx, dy) in enumerate(VECTORS):
            is_theirs = button in CORNERS[player]
            for reach in range(3 if is_theirs else 2):
                x, y = left + (2 + dx * reach) * scale, top + (2 + dy * reach) * scale
                if is_theirs and reach:
                    self.display.fill(x, y, scale, scale, _COLORS[player])
                elif not self.display.mono or not reach:
                    self.display.fill(x, y, scale, scale, palette.GREY)
