"""Puts a level's text, as people type and save it, into the strict form that drawing.py reads."""

from snake.core.level.squaring import square_up

MAX_CHARACTERS = 20_000

_LINE_BREAKS = ("\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029")


def tidy(text: str) -> tuple[str, str]:
    """The strict text, with every line in its place, and a note if it could be read in two ways."""
    lines = _lines(text)
    strict = [""] * len(lines)
    given: dict[str, str] = {}
    keys = []  # the numbers of the lines that have one
    rows = []
    for number, line in enumerate(lines, 1):
        if ":" in line or "=" in line:
            strict[number - 1] = _key(number, line, given)
            keys.append(number)
        else:  # word processors turn three dots into one character
            rows.append((number, line.lower().replace("\u2026", "...").strip("\t")))
    if not any(row.strip() for _, row in rows):
        return "\n".join(strict), ""
    rows, is_guess = square_up(rows, keys)
    for number, row in rows:
        strict[number - 1] = row.replace(" ", ".")
    first, last = rows[0][0], rows[-1][0]
    note = f"line {first}: the map is read as {len(rows[0][1])}x{len(rows)}"
    if is_guess:
        note += ", with spaces as floor; if that is wrong, draw the floor with dots"
    elif any(first < number < last for number in keys):
        note += ", from this line on; if that is wrong, remove this line"
    else:
        note = ""
    return "\n".join(strict), note


def _lines(text: str) -> list[str]:
    if not isinstance(text, str):
        raise TypeError("text must be a str; read the file as UTF-8")
    if text.startswith("{\\rtf"):
        raise ValueError("line 1: this is rich text; save the file as plain text")
    if len(text) > MAX_CHARACTERS:
        raise ValueError("line 1: the text is over 20,000 characters; draw a smaller map")
    text = text.replace("\ufeff", "").replace("\u00a0", " ")
    for line_break in _LINE_BREAKS:  # a board's `splitlines` knows only the first two
        text = text.replace(line_break, "\n")
    lines = text.split("\n")
    # Spaces that the keys have too, in front or behind, cannot be floor.
    key = ([line for line in lines if ":" in line or "=" in line] + [""])[0]
    front, behind = key[: len(key) - len(key.lstrip())], key[len(key.rstrip()) :]
    if front and all(line.startswith(front) or not line.strip() for line in lines):
        lines = [line[len(front) :] for line in lines]
    if behind and all(line.endswith(behind) or not line.strip() for line in lines):
        lines = [line[: -len(behind)] for line in lines]
    return lines


def _key(number: int, line: str, given: dict[str, str]) -> str:
    key = line.split(":")[0].split("=")[0]
    key, value = key.strip().lower(), line[len(key) + 1 :].strip()
    if key != "name":  # a name keeps its curly quotes
        value = value.replace("\u201c", '"').replace("\u201d", '"')
    value = value.strip('"').strip()
    word = value.lower()
    if given.setdefault(key, word) != word:
        raise ValueError(f"line {number}: {key} is given twice; keep one")
    return key + ":" + (value if key == "name" else word)
