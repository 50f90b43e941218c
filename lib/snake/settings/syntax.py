"""Finds our lines in settings.toml, however an editor saved it or a person typed it.

Boards have no tomllib, and a strict parser would refuse a whole file for one
missing quote or for another program's mistake.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LONGEST = 400  # characters of a line, which is more than any of ours needs

# What word processors and web pages put in place of ASCII, and the BOM.
_LOOKALIKES = (
    ("\u201c\u201d\u201e", b'"'),
    ("\u2018\u2019", b"'"),
    ("\u00a0\t", b" "),
    ("\u2011\u2013", b"-"),
    ("\u00d7", b"x"),
    ("\ufeff\u200b", b""),
)


def entries(data: bytes) -> "Iterator[tuple[int, str, str]]":
    """Yield (line number, KEY, the rest up to any comment) for each line that may be ours.

    Under [snake], and after `snake.`, a key is given the SNAKE_ that it leaves out.
    """
    is_our_table = False
    inside = b""  # the quotes that will close another program's multi-line string
    for number, raw in enumerate(_lines(data), 1):
        raw = raw.strip()
        if inside:
            inside = b"" if inside in raw else inside
            continue
        if not raw or raw.startswith(b"#"):
            continue
        for quotes in (b'"""', b"'''"):
            if raw.count(quotes) == 1 and raw.split(b"=", 1)[-1].strip().startswith(quotes):
                inside = b"" if data.count(quotes) % 2 else quotes  # unless it is never closed
        line = to_ascii(raw.split(b"#")[0][:_LONGEST]).strip()
        if line.startswith("[") and "=" not in line:
            is_our_table = "SNAKE" in _words(line.strip("[]").replace("_", " "))
            continue
        for command in ("export ", "set "):
            if line.lower().startswith(command):
                line = line[len(command) :].strip()
        cut = line.find("=") if "=" in line else len(line.replace(":", " ").split(" ")[0])
        key = "_".join(_words(line[:cut]))
        if is_our_table and key[:1].isalpha() and not key.startswith("SNAKE_"):
            key = "SNAKE_" + key
        if key.startswith("SNAKE_") or ("=" in line and _may_be_meant(key)):
            yield number, key, line[cut:].strip()


def _words(key: str) -> list[str]:
    for mark in "\"'-.":
        key = key.replace(mark, " ")
    return key.upper().split()


def _may_be_meant(key: str) -> bool:
    """SNAKE is in the wrong place, or has a slip in it, or was left off the commonest key."""
    first = key.split("_")[0]
    slips = sum(letter not in first for letter in "SNAKE") + abs(len(first) - 5)
    return "SNAKE" in key or key == "DISPLAY" or slips <= 2


def value(rest: str) -> str:
    """The value in `= "Value"`, in lower case and without its quotes or brackets."""
    if not rest.startswith("="):
        raise ValueError("write KEY = value")
    if rest.count('"') % 2 or rest.count("'") % 2 or rest.count("[") != rest.count("]"):
        raise ValueError("close the quote or bracket on the same line")
    for mark in "\"'[]":
        rest = rest.replace(mark, " ")
    return rest[1:].strip().lower()


def nearest(key: str, keys: list[str]) -> str:
    """The known key that shares most pairs of letters with a misspelt one."""

    def likeness(known: str) -> int:
        shared = sum(key[at : at + 2] in known for at in range(min(len(key), 40) - 1))
        return 3 * shared - abs(len(known) - len(key)) + (99 if key.endswith(known) else 0)

    return max(keys, key=likeness)


def _lines(data: bytes) -> "Iterator[bytes]":
    data = data.replace(b"\xef\xbb\xbf", b"").replace(b"\r\n", b"\n").replace(b"\r", b"\n") + b"\n"
    start = 0
    while start < len(data):  # split() would hold every line at once
        end = data.find(b"\n", start)
        yield data[start:end]
        start = end + 1


def to_ascii(raw: bytes) -> str:
    if not raw or 32 <= min(raw) <= max(raw) < 127:
        return raw.decode()
    for fancy, plain in _LOOKALIKES:
        for character in fancy:
            raw = raw.replace(character.encode(), plain)
    return bytes(byte if 32 <= byte < 127 else 63 for byte in raw).decode()
