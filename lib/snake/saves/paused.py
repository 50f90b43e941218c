"""The one paused game. `snapshot` loads only when there is a game to pack or unpack."""

from snake.run import Run
from snake.saves.log import Log

_KEY = b"G"


def save(log: Log, run: Run) -> None:
    from snake.saves import snapshot

    log.put(_KEY, snapshot.pack(run))
    run.saved = True


def load(log: Log) -> Run | None:
    if not log.get(_KEY):
        return None
    from snake.saves import snapshot

    try:
        run = snapshot.unpack(log.get(_KEY))
    except ValueError:
        return None
    run.saved = True
    return run


def forget(log: Log, run: Run) -> None:
    """Drop the save of a game that has ended. Another game's save stays."""
    if run.saved:
        log.put(_KEY, b"")
