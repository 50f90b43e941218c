"""The one paused game. `snapshot` loads only when there is a game to pack or unpack."""

from snake.run import Run
from snake.saves.log import Log

VERSION = 1  # of a snapshot

_KEY = b"G"


def save(log: Log, run: Run) -> None:
    from snake.saves import snapshot

    log.put(_KEY, snapshot.pack(run))
    run.saved = True


def field_size(log: Log) -> tuple[int, int] | None:
    """The saved game's field, if there is one: all that the title needs to offer it."""
    data = log.get(_KEY)
    return (data[2], data[3]) if len(data) > 3 and data[0] == VERSION else None


def load(log: Log) -> Run | None:
    """A record that is no game is dropped, so that it is not offered again."""
    from snake.saves import snapshot

    try:
        run = snapshot.unpack(log.get(_KEY))
    except ValueError:
        log.put(_KEY, b"")
        return None
    run.saved = True
    return run


def forget(log: Log, run: Run) -> None:
    """Drop the save of a game that has ended. Another game's save stays."""
    if run.saved:
        log.put(_KEY, b"")
