"""Checks that a level can be played as it is drawn. Every ValueError names a line and the cure."""

from snake.core.field import MIN_SIDE, NOWHERE, VECTORS, opposite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level


def check(level: "Level", lines: list[int]) -> None:
    """`lines` has the number of the line that each row came from."""
    problem = _problem_at_start(level)
    if problem:
        raise ValueError(f"line {lines[level.head // level.width]}: {problem}")
    for at in range(0, len(level.portals), 2):
        place = _blocked_portal(level, level.portals[at], level.portals[at + 1])
        if place != NOWHERE:
            raise ValueError(
                f"line {lines[place // level.width]}: this portal opens onto a wall; clear a cell"
                " before one twin, and the cell beyond the other"
            )


def _problem_at_start(level: "Level") -> str:
    wraps = level.wraps is True
    back = opposite(level.heading)
    place = level.head
    for _ in range(2):
        place = _beside(level, place, back, wraps)
        if place in (NOWHERE, level.head) or place in level.portals or place in level.foods:
            return "the snake has no room; leave two cells of floor behind its head"
    if _open_sides(level, level.head, wraps) == [back]:
        return "the snake has no room; open a cell beside its head"
    # A puzzle may end in a dead end. A map that is smaller than any field is always spread,
    # which widens its alleys.
    is_exempt = level.is_puzzle or min(level.width, level.height) < MIN_SIDE
    if is_exempt or _can_go_on(level, wraps):
        return ""
    if level.wraps is None and _can_go_on(level, True):  # so it plays in a mode that wraps
        level.note = "the snake starts in a dead end unless the edges wrap; add edges: wrap"
        return ""
    return "the snake starts in a dead end; turn it round, or open a way out"


def _can_go_on(level: "Level", wraps: bool) -> bool:
    """Follow every path from the head. If two of them meet, there is a loop to go round."""
    seen = {level.head}
    paths = [(level.head, level.heading)]
    while paths:
        place, heading = paths.pop(0)
        for way in range(4):
            ahead = _beside(level, place, way, wraps) if way != opposite(heading) else NOWHERE
            while ahead in level.portals:
                ahead = _beside(level, level.portals[level.portals.index(ahead) ^ 1], way, wraps)
            if ahead in seen:
                return True
            if ahead != NOWHERE:
                seen.add(ahead)
                paths.append((ahead, way))
    return False


def _blocked_portal(level: "Level", one: int, twin: int) -> int:
    """A pair needs one way in that is also a way out. Returns the portal at fault, or NOWHERE."""
    wraps = level.wraps is not False
    entrances = _open_sides(level, one, wraps)
    for way in _open_sides(level, twin, wraps):
        if opposite(way) in entrances:
            return NOWHERE
    return twin if entrances else one


def _open_sides(level: "Level", place: int, wraps: bool) -> list[int]:
    return [way for way in range(4) if _beside(level, place, way, wraps) != NOWHERE]


def _beside(level: "Level", place: int, way: int, wraps: bool) -> int:
    """The next place in that direction, or NOWHERE if it is a wall or over an edge that kills."""
    x = place % level.width + VECTORS[way][0]
    y = place // level.width + VECTORS[way][1]
    if not (wraps or (0 <= x < level.width and 0 <= y < level.height)):
        return NOWHERE
    place = y % level.height * level.width + x % level.width
    return NOWHERE if level.is_wall(place) else place
