"""Checks that a level can be played as it is drawn. Every ValueError names a line and the cure."""

from snake.core.field import NOWHERE, VECTORS, opposite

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
    return ""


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
