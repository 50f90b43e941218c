"""The hardware check, for a button held at power-on. docs/build.md explains the picture."""

from snake import palette
from snake.context import Context
from snake.draw import text
from snake.screens import Screen

_TAPS = 3  # of any one button open the set-up, which so needs neither a picture nor the right pins
_TAP_MS = 700  # at most, from one to the next

_PRIMARIES = (("R", palette.RED), ("G", palette.GREEN), ("B", palette.BLUE))
_ARMS = ((1, 0), (2, 1), (1, 2), (0, 1))  # of a 3x3 D-pad, in the order of the directions


class HardwareCheck(Screen):
    hold_ms = 2000  # to leave

    def __init__(self, context: Context, held: tuple[int, ...] = ()) -> None:
        super().__init__(context)
        self._held_at_start = held
        self._since_press_ms = 0
        self._button = self._taps = 0

    def open(self) -> None:
        print("snake check: if anything is wrong, tap one button three times to set it up")
        display = self.display
        display.clear()
        self._scale = scale = max(1, min(display.width, display.height) // 16)
        # F looks wrong under every rotation and mirror, and falls apart on a wrong layout.
        text.draw(display, text.render("F"), 0, 0, palette.WHITE, scale)
        for index, (letter, color) in enumerate(_PRIMARIES):
            if min(display.width, display.height) >= 16 or display.width >= 24:
                text.draw(display, text.render(letter), (5 + 4 * index) * scale, 0, color, scale)
            else:
                display.fill(display.width - 1 - index, index, index + 1, 1, color)
        display.pixel(0, display.height - 1, palette.WHITE)
        self._paint_pad(1, 1, palette.WHITE)
        hal = self.context.hal
        for wired, button in enumerate(hal.button_orders[hal.has_two_buttons]):
            self._paint_button(button, wired in self._held_at_start)

    def press(self, button: int) -> None:
        is_again = button == self._button and self._since_press_ms <= _TAP_MS
        self._taps = self._taps + 1 if is_again else 1
        if self._taps == _TAPS:
            self.context.go("set_up")
        self._button = button
        self._since_press_ms = 0
        self._paint_button(button, True)

    def release(self, button: int) -> None:
        self._paint_button(button, False)

    def hold(self, gesture: int) -> int:
        self.back()
        return 0

    def elapse(self, ms: int) -> None:
        self._since_press_ms = min(self._since_press_ms + ms, 2 * _TAP_MS)

    def _paint_button(self, button: int, is_down: bool) -> None:
        column, row = _ARMS[button]
        self._paint_pad(column, row, palette.GOLD if is_down else palette.SHADE)

    def _paint_pad(self, column: int, row: int, color: int) -> None:
        display = self.display
        size = self._scale * (2 if min(display.width, display.height) >= 16 else 1)
        x = display.width - (3 - column) * size
        display.fill(x, display.height - (3 - row) * size, size, size, color)
