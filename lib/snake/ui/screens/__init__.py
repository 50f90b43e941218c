"""One class for each thing that the display can show.

A board compiles what it imports, so a screen imports a rare one only when it is
chosen. That also lets screens lead back to each other without an import cycle.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.ui.app import App


class Screen:
    """`open` may allocate. `tick` must not, unless it is changing screens."""

    sleeps = True  # whether the display goes dark when nobody presses anything

    def __init__(self, app: "App") -> None:
        self.app = app

    def open(self) -> None:
        """Draw the first picture."""

    def press(self, button: int) -> None:
        """A button is its direction: UP, RIGHT, DOWN or LEFT."""

    def release(self, button: int) -> None:
        pass

    def tick(self, ms: int) -> None:
        """Called every frame, with the time since the last."""

    def pause(self) -> None:
        """The player has gone: stop and save whatever they would lose."""
