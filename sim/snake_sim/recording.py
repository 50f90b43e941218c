"""Records the game that is being played, and plays a recording back."""

import sys
from pathlib import Path

from snake.run import Run
from snake.saves import snapshot
from snake.ui.app import App
from snake.ui.screens.arena import Arena
from snake.ui.screens.demo import Demo
from snake.ui.screens.finale import Finale
from snake.ui.screens.result import Result
from snake_sim import files, replay
from snake_sim.replay import Replay


class Recorder:
    """Keeps the last game in which the snake moved. The attract mode is not one."""

    def __init__(self, app: App, path: Path) -> None:
        self._app = app
        self._path = path
        self._opened: tuple[Run, bytes, int] | None = None
        self._run: Run | None = None
        self._replay = Replay(b"")
        self._last_ms = 0

    def begin(self, run: Run) -> None:
        screen = self._app.screen
        if run is not self._run and not (isinstance(screen, Demo) and screen.sleeps):
            self._opened = (run, snapshot.pack(run), _ms(run))

    def step(self, run: Run) -> None:
        if self._opened and self._opened[0] is run:
            self._run, start, self._last_ms = self._opened
            self._replay = Replay(start)
            self._opened = None
        steps = self._replay.steps
        if run is not self._run or len(steps) == replay.MAX_STEPS:
            return
        steps.append((_ms(run) - self._last_ms, run.game.heading))
        self._last_ms = _ms(run)
        self._replay.score = run.game.score

    def save(self) -> None:
        if self._run is None:
            print(
                f"snake-sim: no game was played, so {self._path} was not written", file=sys.stderr
            )
            return
        if len(self._replay.steps) == replay.MAX_STEPS:
            print(f"snake-sim: the replay stops at {replay.MAX_STEPS:,} steps", file=sys.stderr)
        else:
            self._replay.tail_ms = _ms(self._run) - self._last_ms
        files.replace(self._path, replay.pack(self._replay))


class Playback(Arena):
    sleeps = False

    def __init__(self, app: App, recording: Replay) -> None:
        super().__init__(app, recording.first_frame())
        self._recording = recording
        self._next = 0
        self._step_ms = _ms(self.run)
        self.moving = True
        self._schedule()

    def step_is_due(self) -> None:
        # The clock is the recording's, whatever the frames did to this one.
        self._step_ms += self.period_ms
        self.run.seconds, self.run.millis = divmod(self._step_ms, 1000)
        if self._next == len(self._recording.steps):
            self.app.go(ReplayResult(self.app, self.run, self._recording))
            return
        self.run.game.turn(self._recording.steps[self._next][1])
        self._next += 1
        self.step()
        self._schedule()

    def finish(self) -> None:
        self.app.go(Finale(self, ReplayResult(self.app, self.run, self._recording)))

    def _schedule(self) -> None:
        steps = self._recording.steps
        self.period_ms = (
            steps[self._next][0] if self._next < len(steps) else self._recording.tail_ms
        )


class ReplayResult(Result):
    sleeps = False

    def __init__(self, app: App, run: Run, recording: Replay) -> None:
        super().__init__(app, run)
        self._recording = recording

    def store(self) -> bool:
        return False

    def again(self) -> None:
        self.app.go(Playback(self.app, self._recording))


def _ms(run: Run) -> int:
    return run.seconds * 1000 + run.millis
