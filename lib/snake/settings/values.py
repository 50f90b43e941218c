"""One parser for each kind of value. Each ValueError says what to write instead."""

from snake.settings import Settings


def number(text: str, low: int, high: int, unit: str = "") -> int:
    if unit and text.endswith(unit):
        text = text[: -len(unit)].strip()
    if unit == "%" and (text == "1.0" or text.startswith("0.")):
        raise ValueError("use a whole number of percent, like 100 for full")
    if text.endswith(".0"):
        text = text[:-2]
    text = text.replace("_", "").lstrip("+")
    base = 16 if text.startswith("0x") else 10
    digits = text[2:] if base == 16 else text
    valid = 0 < len(digits) < 22 and all(digit in "0123456789abcdef"[:base] for digit in digits)
    if not valid or not low <= int(digits, base) <= high:
        raise ValueError(f"use a whole number from {low} to {high}")
    return int(digits, base)


def i2c_address(text: str) -> int:
    try:
        return number(text, 0x70, 0x77)
    except ValueError:
        raise ValueError("use 0x70 to 0x77") from None


def choice(text: str, choices: tuple[str, ...]) -> str:
    text = _hyphenated(text)
    if text not in choices:
        raise ValueError("use " + ", ".join(choices))
    return text


def rotation(text: str) -> int:
    if text.endswith(".0"):
        text = text[:-2]
    if text not in ("0", "90", "180", "270"):
        raise ValueError("use 0, 90, 180, 270")
    return int(text)


def size(text: str) -> tuple[int, int]:
    try:
        width, height = (number(side, 6, 128) for side in text.replace(" ", "").split("x"))
    except ValueError:
        pass
    else:
        return width, height
    raise ValueError("write the size like 16x16, with sides from 6 to 128")


def field(text: str, settings: Settings) -> tuple[int, int] | str:
    if text == "native":
        return text
    if not settings.has_room_for(size(text)):
        width, height = settings.upright_size()
        raise ValueError(f"the display has room for {width}x{height} at most")
    return size(text)


def display(text: str) -> str:
    words = _hyphenated(text).split("-")
    kind = words[0]
    if kind not in ("hub75", "neopixel", "ht16k33", "max7219") or len(words) < 2:
        raise ValueError("use hub75, neopixel, ht16k33 or max7219 and a size, like hub75-64x32")
    width, height = size("-".join(words[1:]).replace("-x-", "x"))
    if kind == "hub75" and (width % 32 or height not in (16, 32, 64)):
        raise ValueError("hub75 panels are 32, 64, 96 or 128 wide and 16, 32 or 64 high")
    if kind == "ht16k33" and (width not in (8, 16) or height != 8):
        raise ValueError("use ht16k33-8x8 or ht16k33-16x8")
    if kind == "max7219" and (width % 8 or height % 8):
        raise ValueError("max7219 sides are multiples of 8, like max7219-32x8")
    return f"{kind}-{width}x{height}"


def layouts(kind: str, width: int, height: int) -> tuple[str, ...]:
    """The ways that such a matrix can be wired, the commonest first."""
    if kind == "hub75":
        return ("rows",)
    if kind == "ht16k33":
        return ("rows", "columns")
    if kind == "max7219":
        return ("rows", "rows-mirrored", "columns", "columns-mirrored")
    if (width, height) == (8, 8):
        return ("rows", "columns", "rows-serpentine", "columns-serpentine")
    if (width, height) == (32, 8):
        return ("columns-serpentine", "rows-serpentine", "rows", "columns")
    return ("rows-serpentine", "columns-serpentine", "rows", "columns")


def color_order(text: str, kind: str) -> str:
    letters = "".join(sorted(text))
    if letters != "bgr" and (letters != "bgrw" or kind != "neopixel"):
        raise ValueError("use R, G and B once each, like GRB; NeoPixels may add W")
    return text.upper()


def pins(text: str, count: int = 0) -> list[str]:
    names = text.replace("board.", "").replace(",", " ").replace(";", " ").upper().split()
    if not names:
        raise ValueError("name the pins, like GP1,GP2")
    if count and len(names) != count:
        raise ValueError(f"name {count} here, not {len(names)}")
    return names


def optional_pin(text: str) -> list[str]:
    return [] if text in ("none", "off", "false") else pins(text, 1)


def _hyphenated(text: str) -> str:
    return "-".join(text.replace("_", " ").replace("-", " ").replace(",", " ").split())
