"""Games and scores as lines of text."""

from typing import TYPE_CHECKING

from snake.core.attempt import Attempt
from snake.core.game import DIED, WON
from snake.core.quest import STAGES, Quest
from snake.core.rules import LEVEL
from snake.saves import progress, restore, scores, tables

if TYPE_CHECKING:
    from snake.hal import Store


def hh_mm_ss(seconds: int) -> str:
    return f"{seconds // 3600:02d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"


def outcome(attempt: Attempt) -> str:
    attempt.settle()
    game = attempt.game
    verdict = {DIED: "lost", WON: "won"}.get(game.ended, "unfinished")
    if not attempt.is_over():
        verdict = "unfinished"
    return f"{_title(attempt)}: {verdict}, {_figures(game.score, game.length, attempt.seconds)}"


def stored(store: "Store") -> list[str]:
    lines = [
        f"{tables.name(table)} {tables.field(table)}: {_figures(*entry[:3])}, speed {entry[3]}"
        for table in tables.listed(store)
        for entry in sorted(scores.entries(store, table), key=lambda entry: entry[3])
    ]
    if attempt := restore.peek(store):
        figures = _figures(attempt.game.score, attempt.game.length, attempt.seconds)
        lines.append(f"saved game, {_title(attempt)}: {figures}, speed {attempt.speed}")
    if progress.is_finished(store):
        lines.append(f"quest: cleared all {STAGES} levels")
    elif progress.furthest(store) > 1:
        lines.append(f"quest: reached level {progress.furthest(store)} of {STAGES}")
    return lines


def _title(attempt: Attempt) -> str:
    game = attempt.game
    name = game.level.name if game.level and game.rules is LEVEL else game.rules.name
    return f"{name} {game.width}x{game.height}" + (
        f" level {attempt.stage}" if isinstance(attempt, Quest) else ""
    )


def _figures(score: int, length: int, seconds: int) -> str:
    return f"score {score}, length {length}, time {hh_mm_ss(seconds)}"
