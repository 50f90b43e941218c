"""A board with two buttons of its own, which may or may not have four more wired to it."""

from snake.hal import NO_EVENT
from snake.settings import Settings
from snake_board.inputs import BaseInput, buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class WithOwnButtons(BaseInput):
    """The board's own turn left and right, until a wired button is used. Then only those work.

    An open button cannot be told from a missing one, so only a press says which there are.
    """

    def __init__(self, settings: Settings, pins: "list[Pin]", wired: BaseInput) -> None:
        super().__init__(settings, pins)
        self._wired = wired
        self._own = buttons.Driver(settings.changed(buttons_to="ground"), pins)
        self._is_wired = bool(wired.held_at_start)
        self.held_at_start = wired.held_at_start or self._own.held_at_start
        self.has_two_buttons = bool(self.held_at_start) and not self._is_wired

    def next_event(self) -> int:
        event = self._wired.next_event()
        if event != NO_EVENT:
            self._is_wired = True
        elif not self._is_wired:
            event = self._own.next_event()
        if event != NO_EVENT:
            self.has_two_buttons = not self._is_wired
        return event
