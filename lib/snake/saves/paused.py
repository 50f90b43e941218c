"""The one paused game, and what becomes of it."""

from binascii import crc32

from snake.core.attempt import Attempt
from snake.saves import scores
from snake.saves.log import GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.hal import Store

_TABLE_AND_HEADER = 400  # bytes: the largest score table, and a snapshot with no body or level


def make_room(store: "Store", attempt: Attempt) -> None:
    """Call it as a game starts, so that neither a pause nor the score has to erase flash.

    A power cut during an erase loses every save, and people switch off just after a pause.
    Someone who is about to play is not about to switch off.
    """
    game = attempt.game
    level = len(game.level.pack()) if game.level else 0
    store.make_room(game.field.cells // 4 + 2 * level + _TABLE_AND_HEADER)


def save(store: "Store", attempt: Attempt) -> None:
    """If this replaces another game, that one ends here, and its score is entered."""
    from snake.saves import snapshot  # here, so that a game starts without loading it

    data = snapshot.pack(attempt)
    if store.get(GAME) and not _is_saved(store, attempt):
        if not attempt.game.score:  # it has nothing to lose, and may have been begun by mistake
            return
        from snake.saves import restore

        replaced = restore.peek(store)
        if replaced:
            replaced.settle()
            scores.add(store, replaced)
            attempt.best = scores.best(store, scores.table_of(attempt), attempt.speed)
    store.put(GAME, data)
    if store.get(GAME) == data:  # it may have been too large
        attempt.save_crc = crc32(data)


def forget(store: "Store", attempt: Attempt) -> None:
    """Drop the save of a game that has ended. Another game's save stays."""
    if _is_saved(store, attempt):
        store.put(GAME, b"")


def end(store: "Store", attempt: Attempt) -> bool:
    """Store a game's score and drop its save. Returns whether the score is a record."""
    if attempt.rank is None:
        attempt.settle()
        # Another window may have replaced its save, and so entered this very score.
        was_replaced = attempt.save_crc is not None and not _is_saved(store, attempt)
        is_entered = was_replaced and scores.has(store, attempt)
        attempt.rank = 0 if is_entered else scores.add(store, attempt)
    forget(store, attempt)
    return attempt.rank == 1


def _is_saved(store: "Store", attempt: Attempt) -> bool:
    return attempt.save_crc == crc32(store.get(GAME))
