"""The base of inputs that are read as a state, and not as events: sticks and gamepads.

It is a folder because every file beside it is a kind of input.
"""

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.hal import NO_EVENT, RELEASED
from snake.settings import Settings
from snake_board.inputs import BaseInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# Percent of full tilt. A stick presses at the first and lets go at the second, so that a
# tremor cannot repeat a press. Many sticks reach only half of full tilt.
_PRESS = 45
_RELEASE = 30
_DIAGONAL = 55  # it keeps its way until that has less than this percent of the other's tilt


class Polled(BaseInput):
    """A state has the bit `1 << button` set for each button that is down."""

    def __init__(self, settings: Settings, pins: "list[Pin]") -> None:
        super().__init__(settings, pins)
        self._x_sign = -1 if "x" in settings.stick_flip else 1
        self._y_sign = -1 if "y" in settings.stick_flip else 1
        self._travel = settings.stick_travel
        self._pointing = 0  # the stick's part of the state
        self._reported = 0

    def read(self) -> int:
        raise NotImplementedError

    def note_held(self, state: int) -> None:
        """A driver calls it once, with the state at power-on."""
        self._reported = state
        self.held_at_start = tuple(button for button in range(4) if state & 1 << button)

    def next_event(self) -> int:
        state = self.read()
        if state == self._reported:
            return NO_EVENT
        released = self._reported & ~state  # these go first
        changed = released or state & ~self._reported
        button = 0
        while not changed & 1 << button:
            button += 1
        self._reported ^= 1 << button
        return button + RELEASED if released else button

    def point(self, right: int, down: int) -> int:
        """A stick's state, from its tilts in percent. A diagonal keeps the way that it had."""
        right = right * self._x_sign * 100 // self._travel
        down = down * self._y_sign * 100 // self._travel
        across = 1 << (RIGHT if right > 0 else LEFT)
        along = 1 << (DOWN if down > 0 else UP)
        most = max(abs(right), abs(down))
        kept = (
            abs(right) if self._pointing == across else abs(down) if self._pointing == along else 0
        )
        if kept <= max(_RELEASE, most * _DIAGONAL // 100):
            self._pointing = 0 if most < _PRESS else across if most == abs(right) else along
        return self._pointing
