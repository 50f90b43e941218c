"""The pictures are text files in this folder. title.txt says how to draw one."""

from snake import loader, palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

FOLDER = loader.beside(__file__, "")

_BLOCK = 256  # bytes, since a heap that is in use has few larger gaps
_BLANKS = b" \t\r\xef\xbb\xbf"  # with the mark that Notepad may put at a file's start


def read(path: str, name: str, more_marks: bytes) -> tuple[list[list[bytes]], bytes]:
    """A picture's rows, each split into its frames, and the words after its name.

    OSError if there is no such picture, and ValueError with the cure if it has a fault.
    """
    rows: list[list[bytes]] = []
    with open(path, "rb") as file:
        lines = _lines_after(name, file)
        words = next(lines)
        marks = palette.MARKS + more_marks + _BLANKS
        while line := next(lines).strip().rstrip(b"\"'"):  # quotes end it in a mode's file
            if line.strip(marks):
                raise ValueError(
                    f'in row {len(rows) + 1} of "{name}:", use only the marks in art/title.txt'
                )
            rows.append(line.split())
    widths = [list(map(len, row)) for row in rows]
    if not rows or widths != [widths[0][:1] * len(widths[0])] * len(rows):
        raise ValueError(f'under "{name}:", draw rows, and make every frame the same size')
    return rows, words


def _lines_after(name: str, file: "BinaryIO") -> "Iterator[bytes]":
    """It reads by the block. A board is slow to read lines, and may have no room for them all."""
    text, colon = b"", -1
    while text[text.rfind(b"\n", 0, colon) + 1 : colon].strip(_BLANKS).lower() != name.encode():
        while (colon := text.find(b":", colon + 1)) < 0:
            block = file.read(_BLOCK)
            if not block:
                raise OSError(f'add a picture under the line "{name}:"')
            text = text[text.rfind(b"\n") + 1 :] + block
    text = text[colon + 1 :]
    while True:
        lines = text.split(b"\n")
        yield from lines[:-1]
        text = lines[-1] + (file.read(_BLOCK) or b"\n\n")
