"""Makes a rectangle of a map's rows, however they were indented, spaced out or left ragged."""

from snake.core.field import MAX_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    Rows = list[tuple[int, str]]  # each row of a map, after the number of its line


def square_up(rows: "Rows", keys: list[int]) -> "tuple[Rows, bool]":
    """The map's rows, all of one length, and whether spaces have left its size in doubt."""
    drawn = [(number, row) for number, row in rows if row.strip()]
    _check_side(len(drawn), drawn)
    _drop_lone_hashes(drawn, keys)
    bare = [(number, row.strip()) for number, row in drawn]
    has_dots = _has_dots(bare)
    if has_dots and all(_is_spaced_out(row) for _, row in bare):
        drawn = [(number, _closed_up(row)) for number, row in drawn]
        bare = [(number, row.strip()) for number, row in drawn]
    _check_side(max(len(row) for _, row in bare), drawn)
    if (has_dots or _is_boxed(bare)) and _is_even(bare):
        return bare, False  # the marks alone show its size, so any spaces round them are stray
    if closed := _outline(drawn):
        return closed, False
    if not has_dots:
        return _square_up_spaces(rows, drawn)
    if not _is_even(drawn):  # unless spaces make up the short rows
        return bare, False  # for the reader to refuse
    _check_side(len(drawn[0][1]), drawn)
    return drawn, _has_margin(drawn)


def _outline(rows: "Rows") -> "Rows":
    """A closed wall, in the smallest rectangle that holds it. Nothing, if the wall is open."""
    from snake.core.level import outline  # which most maps do without

    if not outline.is_closed(rows):
        return []
    left, width = outline.columns(rows)
    _check_side(width, rows)
    return [(number, (row[left:] + " " * width)[:width]) for number, row in rows]


def _square_up_spaces(rows: "Rows", drawn: "Rows") -> "tuple[Rows, bool]":
    """For a map with no dots and no wall round it, in which a space may be floor or stray."""
    widths = [len(row) for _, row in drawn]
    width = max(widths, key=widths.count)
    if 2 * widths.count(width) <= len(widths) or any(row[width:].strip() for _, row in drawn):
        width = max(widths)  # most rows must agree before the others' spaces count as stray
    # A row of nothing but spaces is floor too, if it is as wide as the map.
    blank = [number for number, row in rows if len(row) == width and not row.strip()]
    first, last = min(blank + [drawn[0][0]]), max(blank + [drawn[-1][0]])
    rows = [it for it in rows if first <= it[0] <= last]
    _check_side(max(width, len(rows)), rows)
    has_short_rows = any(len(row) < width for _, row in rows)
    may_be_spaced_out = all(len(marks) == 1 for _, row in drawn for marks in row.split())
    rows = [(number, (row + " " * width)[:width]) for number, row in rows]
    return rows, has_short_rows or may_be_spaced_out or _has_margin(rows)


def _drop_lone_hashes(drawn: "Rows", keys: list[int]) -> None:
    """A # on its own, away from the map, is an empty comment and not a wall."""
    rest = [(number, row) for number, row in drawn if row.strip() != "#"]
    if len(rest) in (0, len(drawn)):
        return
    bare = [(number, row.strip()) for number, row in rest]
    is_whole = ((_has_dots(bare) or _is_boxed(bare)) and _is_even(bare)) or _outline(rest)
    has_own_size = is_whole and not _is_even(drawn)
    for end in (0, -1):
        while drawn[end][1].strip() == "#":
            first, last = sorted((drawn[end][0], rest[end][0]))
            is_apart = has_own_size and last - first > 1
            if not (is_apart or any(first < number < last for number in keys)):
                break
            drawn.pop(end)


def _has_dots(rows: "Rows") -> bool:
    return any("." in row for _, row in rows)


def _is_boxed(rows: "Rows") -> bool:
    return not rows[0][1].strip("#") and all(row[0] == row[-1] == "#" for _, row in rows)


def _is_even(rows: "Rows") -> bool:
    return len({len(row) for _, row in rows}) == 1


def _is_spaced_out(row: str) -> bool:
    """Whether there is one space, or one tab, between each mark and the next."""
    marks = row.split()
    return len(row) == 2 * len(marks) - 1 == 2 * len("".join(marks)) - 1


def _closed_up(row: str) -> str:
    """A spaced-out row without its gaps. Its indent was spaced out too."""
    return " " * ((len(row) - len(row.lstrip())) // 2) + "".join(row.split())


def _has_margin(rows: "Rows") -> bool:
    """Whether any of the map's four sides is nothing but spaces."""
    left, right = ("".join([row[x] for _, row in rows]) for x in (0, -1))
    return not all(side.strip() for side in (left, right, rows[0][1], rows[-1][1]))


def _check_side(side: int, rows: "Rows") -> None:
    if side > MAX_SIDE:
        raise ValueError(f"line {rows[-1][0]}: the map is over 128 on a side; trim it")
