"""A recorded game, step by step at its own pace. It stores nothing."""

from snake.core.attempt import Attempt
from snake.screens.arena import Arena
from snake.screens.context import Context, Visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Recording(Protocol):
        steps: list[tuple[int, int]]  # ms since the last, direction
        tail_ms: int  # after the last step

        @property
        def then(self) -> "Recording | None": ...
        def first_frame(self) -> Attempt: ...


class Replay(Arena):
    """A quest's recording is a chain of games, and `first` is where the chain starts."""

    def __init__(self, context: Context, recording: "Recording", first: "Recording") -> None:
        super().__init__(context, recording.first_frame())
        self.moving = True
        self._recording = recording
        if recording.then:
            self._then = Visit("replay", recording=recording.then, first=first)
        else:
            again = Visit("replay", recording=first, first=first)
            self._then = Visit("result", attempt=self.attempt, is_record=False, again=again)
        self._next = 0
        self._step_ms = self.attempt.seconds * 1000 + self.attempt.millis
        self._schedule()

    def step_is_due(self) -> None:
        # The clock is the recording's, whatever the frames did to this one.
        self._step_ms += self.period_ms
        self.attempt.seconds, self.attempt.millis = divmod(self._step_ms, 1000)
        if self._next == len(self._recording.steps):
            self._settle_score()
            self.context.visit = self._then
            return
        self.attempt.game.turn(self._recording.steps[self._next][1])
        self._next += 1
        self.step()
        self._schedule()

    def finish(self) -> None:
        self._settle_score()
        self.context.go("crash_or_win", attempt=self.attempt, view=self.view, then=self._then)

    def _settle_score(self) -> None:
        """After the last game of the chain, so that the result shows a quest's final score."""
        if not self._recording.then:
            self.attempt.settle()

    def _schedule(self) -> None:
        steps = self._recording.steps
        is_over = self._next == len(steps)
        self.period_ms = self._recording.tail_ms if is_over else steps[self._next][0]
