"""Reads the quest's stages, and fits them to a field. `snake.core.quest` has the quest's rules.

A stage is a level of 8x8 cells in stages/. To fill a larger field, some of its rows and columns
are repeated: those that make its walls longer and its rooms larger. So a wall stays one cell
thick, and a gap stays as narrow as it was drawn:

    ...#...        ......#......
    ...#...        ......#......
    .......   ->   ......#......
    ...#...        .............
    ...#...        ......#......
                   ......#......
                   ......#......
"""

from snake.core.field import ARROWS
from snake.core.game import Game
from snake.core.level import Level
from snake.core.quest import Quest
from snake.core.rules import QUEST

SIDE = 7  # the least that a field needs, since a stage can spare a row and a column

_PORTALS = "12"
_GAPS = ("##.#", "##..#", "#.##", "#..##")  # one or two cells, in line with a wall
_OLD_GOALS = (4, 5, 5, 6, 6, 6, 6, 6, 8, 7, 6, 9)  # for a quest that an older release began


def begin(stage: int, size: tuple[int, int], seed: int, speed: int) -> Quest:
    return Quest(Game(QUEST, size[0], size[1], seed, _level(stage, *size)), speed, stage)


def advance(quest: Quest) -> None:
    """Start the next game of a quest whose last one has ended."""
    stage = quest.next_stage()
    level = _level(stage, quest.game.width, quest.game.height)
    if quest.is_old:  # its score must be fair beside the others in its table
        level.goal, level.grow = _OLD_GOALS[stage - 1], 1
    quest.go_on(level)


def _level(stage: int, width: int, height: int) -> Level:
    """`Level.parse` would take a board too long to load, so only the tests use it on a stage."""
    keys, rows = {"grow": "1"}, []
    with open(__file__[: __file__.rfind("quest")] + f"stages/{stage:02d}.txt", "rb") as file:
        for line in file.read().decode().lstrip("\ufeff").split("\n"):
            key, _, value = line.strip().partition(":")
            if value:
                keys[key] = value.strip()
            elif key:
                rows.append(key)
    level = _stretch(rows, width, height)
    level.name, level.wraps = keys["name"], keys["edges"] == "wrap"

    # The snake grows to cover the same share of any field. Its last food ends the stage, so only
    # the others count. It grows one cell a step, so a food cannot add much more than the way to
    # the next one: on a very large field there are more foods instead.
    foods = int(keys["goal"]) - 1
    growth = foods * int(keys["grow"]) * width * height // (len(rows) * len(rows[0]))
    level.grow = min(max((growth + foods // 2) // foods, 1), (width + height) // 5)
    level.goal = (growth + level.grow - 1) // level.grow + 1
    return level


def _stretch(rows: list[str], width: int, height: int) -> Level:
    columns = ["".join([row[x] for row in rows]) for x in range(len(rows[0]))]
    xs, ys = _repeat(columns, rows, width), _repeat(rows, columns, height)
    marks = "".join(rows)

    def place(at: int) -> int:
        return ys.index(at // len(columns)) * width + xs.index(at % len(columns))

    level = Level()
    level.width, level.height = width, height
    for heading, mark in enumerate(ARROWS):
        if mark in marks:
            level.head, level.heading = place(marks.find(mark)), heading
    for mark in _PORTALS:
        if mark in marks:
            level.portals += [place(marks.find(mark)), place(marks.rfind(mark))]
    # A row's walls are the bits of an int, with the first cell lowest. So are the whole level's.
    bits = {row: sum([1 << x for x in range(width) if row[xs[x]] == "#"]) for row in set(rows)}
    walls = 0
    for y in reversed(ys):
        walls = walls << width | bits[rows[y]]
    level.walls = walls.to_bytes((width * height + 7) // 8, "little")
    return level


def _repeat(lines: list[str], across: list[str], wanted: int) -> list[int]:
    """Which drawn line each of the `wanted` lines is. `across` are those that run the other way.

    A line stays single if it has the head or a portal, if a wall runs along it, or if it goes
    through a gap. Any other may be repeated, or left out if the field is one line short.
    """
    single = [at for at, line in enumerate(lines) if line.strip(".#") or "##" in line]
    for line in set(across):
        line = "#" + line + "#"  # a gap may be between a wall and the edge
        for gap in _GAPS:
            for start in (line.find(gap), line.rfind(gap)) if gap in line else ():
                single += [start + at - 1 for at in range(len(gap)) if gap[at] == "."]
    chosen = list(range(len(lines)))
    spare = [at for at in chosen if at not in single]
    if wanted < len(lines):
        chosen.remove(spare[len(spare) // 2])
    for extra in range(wanted - len(lines)):
        turn = extra % len(spare)  # from the two ends by turns, so that the stage stays balanced
        chosen.append(spare[-1 - turn // 2 if turn % 2 else turn // 2])
    return sorted(chosen)
