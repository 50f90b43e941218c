"""Turns a level's text into a level. Every ValueError names a line and the cure."""

from snake.core.field import MAX_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.core.level import Level

    Rows = list[tuple[int, str]]  # each row of a map, after the number of its line

MAX_CHARACTERS = 20_000

_DIGITS = "0123456789"
_HEADS = "^>v<"  # in the order of the directions
_MARKS = "#.* " + _HEADS + _DIGITS
_LONGEST_NAME = 24
_HIGHEST = {"goal": 9999, "grow": 9, "par": 300}  # for the keys that take a number


def parse(text: str, level: "Level") -> list[int]:
    """Fill in a blank level. Returns the number of the line that each of its rows came from."""
    if not isinstance(text, str):
        raise TypeError("text must be a str; read the file as UTF-8")
    if len(text) > MAX_CHARACTERS:
        raise ValueError("line 1: the text is over 20,000 characters; draw a smaller map")
    text = text.replace("\ufeff", "").replace("\u00a0", " ").replace("\r\n", "\n")
    given: dict[str, str] = {}
    rows = []
    for number, line in enumerate(text.replace("\r", "\n").split("\n"), 1):
        if ":" in line or "=" in line:
            _read_key(level, number, line, given)
        else:
            rows.append((number, line.lower()))
    rows = _square_up(rows)
    for number, row in rows:
        _check_marks(number, row)
    lines = [number for number, _ in rows]
    level.width, level.height = len(rows[0][1]), len(rows)
    _read_marks(level, "".join([row for _, row in rows]).encode(), lines)
    return lines


def _read_key(level: "Level", number: int, line: str, given: dict[str, str]) -> None:
    key, value = line.split(":" if ":" in line else "=", 1)
    key, value = key.strip().lower(), value.strip().strip('"').strip()
    word = value.lower()
    if given.setdefault(key, word) != word:
        raise ValueError(f"line {number}: {key} is given twice; keep one")
    if key == "name":
        level.name = value[:_LONGEST_NAME]
    elif key in _HIGHEST:
        is_number = 0 < len(word) < 5 and not word.strip(_DIGITS)
        if not (is_number and 0 < int(word) <= _HIGHEST[key]):
            raise ValueError(f"line {number}: write {key} as a number from 1 to {_HIGHEST[key]}")
        setattr(level, key, int(word))
    elif key == "edges" and word in ("kill", "wrap"):
        level.wraps = word == "wrap"
    elif key == "edges":
        raise ValueError(f"line {number}: write edges: kill or edges: wrap")
    else:
        raise ValueError(
            f"line {number}: {repr(key[:20])} is no key; use name, goal, edges, grow or par"
        )


def _square_up(rows: "Rows") -> "Rows":
    """Tell the spaces and blank lines that are floor from those that are stray."""
    drawn = [(number, row) for number, row in rows if row.strip()]
    if not drawn:
        raise ValueError("line 1: there is no map; draw one with . for floor and > for the head")
    bare = [(number, row.strip()) for number, row in drawn]
    has_dots = any("." in row for _, row in bare)
    is_boxed = all(row[0] == row[-1] == "#" for _, row in bare) and not bare[0][1].strip("#")
    if (has_dots or is_boxed) and _is_even(bare):
        rows = bare
    elif has_dots:
        rows = drawn  # spaces at a row's end may still make it up
        if not _is_even(drawn):
            _refuse_uneven(bare)
    else:
        width = max(len(row) for _, row in drawn)
        full = [number for number, row in rows if row.strip() or len(row) == width]
        rows = [(n, (row + " " * width)[:width]) for n, row in rows if full[0] <= n <= full[-1]]
    if max(len(rows), len(rows[0][1])) > MAX_SIDE:
        raise ValueError(f"line {rows[-1][0]}: the map is over 128 on a side; trim it")
    return rows


def _is_even(rows: "Rows") -> bool:
    return len({len(row) for _, row in rows}) == 1


def _refuse_uneven(rows: "Rows") -> None:
    widths = [len(row) for _, row in rows]
    usual = max(widths, key=widths.count)
    for number, row in rows:
        _check_marks(number, row)
        if len(row) != usual:
            raise ValueError(
                f"line {number}: this row is {len(row)} wide and others are {usual};"
                " add or remove some dots"
            )


def _check_marks(number: int, row: str) -> None:
    rest = row.lstrip(_MARKS)
    if rest:
        raise ValueError(
            f"line {number}: {repr(rest[0])} is no mark; use # for a wall, . for floor, * for food,"
            " digits for portals, a colon after a key, and no comments"
        )


def _read_marks(level: "Level", marks: bytes, lines: list[int]) -> None:
    """`marks` is the whole map, with one byte for each place."""

    def fault(place: int, problem: str) -> ValueError:
        return ValueError(f"line {lines[place // level.width]}: {problem}")

    walls = bytearray((len(marks) + 7) // 8)
    for place in _places("#", marks):
        walls[place >> 3] |= 1 << (place & 7)
    level.walls = bytes(walls)

    heads = sorted([place for head in _HEADS for place in _places(head, marks)])
    if not heads:
        raise fault(0, "the map has no head; mark one with > < ^ or v")
    if len(heads) > 1:
        raise fault(heads[1], "this is a second head; keep one")
    level.head, level.heading = heads[0], _HEADS.index(chr(marks[heads[0]]))

    for digit in _DIGITS:
        places = _places(digit, marks)
        if len(places) == 1:
            raise fault(places[0], f"portal {digit} has no twin; add a second {digit}")
        if len(places) > 2:
            raise fault(places[2], f"this is a third {digit}; use another digit")
        level.portals += places

    level.foods = _places("*", marks)
    if level.foods:
        if level.goal not in (0, len(level.foods)):
            raise fault(level.foods[0], "a puzzle's goal is all of its food; remove the goal line")
        level.goal = len(level.foods)


def _places(mark: str, marks: bytes) -> list[int]:
    """Where a mark is. On a board, `find` is much quicker than a loop over every place."""
    wanted = mark.encode()
    places = []
    place = marks.find(wanted)
    while place >= 0:
        places.append(place)
        place = marks.find(wanted, place + 1)
    return places
