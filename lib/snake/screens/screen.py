"""What every screen can be asked to do."""

from snake.core.field import RIGHT
from snake.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.attempt import Attempt
    from snake.draw.field_view import FieldView

GRACE_MS = 1000  # after a pause, for the player to find the snake again before it moves


class Screen:
    """Making a screen changes nothing: the drawing starts in `open`.

    `tick` runs in every frame, so it must not allocate, except to leave for another screen.
    """

    attempt: "Attempt | None" = None  # the game that the screen is about
    view: "FieldView | None" = None  # its field, if that is on the display
    moving = False
    stays_lit = False  # or else the display goes dark when nobody has pressed for a while

    def __init__(self, context: Context) -> None:
        self.context = context
        self.display = context.display

    def open(self) -> None:
        """Draw the first picture."""

    def close(self) -> None:
        """Let go of anything large.

        A board's collector keeps whatever an old pointer on the C stack points at. Now and then
        that is the screen that was just left, and all that it holds.
        """

    def elapse(self, ms: int) -> None:
        """Advance the timers. It runs before the frame's presses, so that one can restart them."""

    def press(self, button: int) -> None:
        """A button is its direction: UP, RIGHT, DOWN or LEFT."""

    def release(self, button: int) -> None:
        pass

    def tick(self, ms: int) -> None:
        """Comes after a frame's presses. `ms` is the same time that `elapse` was given."""

    def suspend(self) -> None:
        """The player has gone: stop, and save whatever they would lose."""
        if self.attempt:
            self.context.save(self.attempt)

    def best(self) -> int:
        """The score to beat, for a host to show."""
        return self.attempt.best if self.attempt else 0

    # The rest are for a host with more than four buttons, such as Space, Enter and Esc.

    def toggle_pause(self) -> None:
        pass

    def confirm(self) -> None:
        self.press(RIGHT)

    def back(self) -> None:
        self.context.go("title")
