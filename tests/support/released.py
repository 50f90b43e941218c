"""Reads and replays what a release left in tests/golden/."""

import json
from pathlib import Path

from snake import MOVED

GOLDEN = Path(__file__).parents[1] / "golden"


def stored(release, name):
    return json.loads((GOLDEN / release / name).read_text("utf-8"))


def size_of(record):
    return map(int, record["size"].split("x"))


def play(game, moves):
    """Returns step:outcome:score:interval for each step that did more than move."""
    events = []
    for step, move in enumerate(moves):
        game.turn("URDL".index(move))
        if (outcome := game.step()) != MOVED:
            events.append(f"{step}:{outcome}:{game.score}:{game.interval_ms}")
    return " ".join(events)
