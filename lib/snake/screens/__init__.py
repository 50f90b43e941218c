"""What every screen can be asked to do. This folder has the screens that the modes share.

A screen never imports another, except as its base class. To leave, it names a route.
"""

from snake.context import Context
from snake.gestures import HOLD_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Screen:
    """Making a screen changes nothing: the drawing starts in `open`.

    `tick` runs in every frame, so it must not allocate, except to leave for another screen.
    """

    hold_ms = HOLD_MS
    stays_lit = False  # or else the display goes dark when nobody has pressed for a while

    def __init__(self, context: Context, attempt: "Any" = None) -> None:
        self.context = context
        self.display = context.display
        self.attempt = attempt  # the game that the screen is about, if any

    def open(self) -> None:
        """Draw the first picture."""

    def close(self) -> None:
        pass

    def elapse(self, ms: int) -> None:
        """Advance the timers. It runs before the frame's presses, so that one can restart them."""

    def tick(self, ms: int) -> None:
        """Comes after a frame's presses. `ms` is the same time that `elapse` was given."""

    def press(self, button: int) -> None:
        """A button is its direction: UP, RIGHT, DOWN or LEFT."""

    def release(self, button: int) -> None:
        pass

    def can_hold(self, button: int) -> bool:
        """If so, a press of this button is not a tap until it is let go in time."""
        return False

    def tap(self, gesture: int) -> None:
        """A gesture is a button, or BOTH."""

    def hold(self, gesture: int) -> int:
        """It has lasted for `hold_ms`. Returns the ms until this is to be called again, or 0."""
        return 0

    def back(self) -> None:
        self.context.go("title")

    def pause(self) -> None:
        """Pause, or go on after a pause. A gamepad has a button for it."""

    def suspend(self) -> None:
        """The player has gone: stop, and save whatever they would lose."""
        if self.attempt:
            self.attempt.save(self.context)
