"""One parser for each kind of value. Each ValueError says what to write instead."""

from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Facts(Protocol):
        """As much of a kind of display as the settings depend on."""

        color_order: str
        may_have_white: bool
        chains: bool
        i2c_addresses: tuple[int, int]

        def check_size(self, width: int, height: int) -> None: ...
        def layouts(self, width: int, height: int) -> tuple[str, ...]: ...

    class InputFacts(Protocol):
        bus: str
        roles: str

    class Parts(Protocol):
        def kinds(self, folder: str) -> list[str]: ...
        def display(self, kind: str) -> Facts: ...
        def controls(self, kind: str) -> InputFacts: ...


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


def i2c_address(text: str, low: int, high: int) -> int:
    try:
        return number(text, low, high)
    except ValueError:
        raise ValueError(f"use {hex(low)} to {hex(high)}") from None


def choice(text: str, choices: tuple[str, ...] | list[str]) -> str:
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


def display(text: str, parts: "Parts", tiles: tuple[int, int, str] | None) -> str:
    words = _hyphenated(text).split("-")
    kind = words[0]
    kinds = parts.kinds("displays")
    if kind not in kinds or len(words) < 2:
        raise ValueError(f"use one of {', '.join(kinds)} and a size, like hub75-64x32")
    width, height = size("-".join(words[1:]).replace("-x-", "x"))
    across, down, _ = tiles or (1, 1, "")
    if tiles and not parts.display(kind).chains:
        raise ValueError(f"a {kind} cannot be chained; remove SNAKE_TILES")
    if width % across or height % down:
        raise ValueError(f"that is not {across}x{down} tiles; give the size of the whole display")
    parts.display(kind).check_size(width // across, height // down)
    return f"{kind}-{width}x{height}"


def tiles(text: str) -> tuple[int, int, str]:
    words = _hyphenated(text).replace("-x-", "x").split("-")
    run = "-".join(words[1:]) or "straight"
    sides = words[0].split("x")
    if len(sides) != 2 or run not in ("straight", "zigzag", "zigzag-upright"):
        raise ValueError(
            'write tiles across x down, like "1x2", "2x2 zigzag" or "2x2 zigzag-upright"'
        )
    return number(sides[0], 1, 16), number(sides[1], 1, 16), run


def buttons_to(text: str) -> str:
    if text in ("ground", "gnd", "low"):
        return "ground"
    if text.replace(" ", "") in ("3v3", "3.3v", "3.3", "high", "vcc"):
        return "3v3"
    raise ValueError("use ground or 3v3")


def color_order(text: str, may_have_white: bool) -> str:
    letters = "".join(sorted(text))
    if letters != "bgr" and not (letters == "bgrw" and may_have_white):
        raise ValueError("use R, G and B once each, like GRB; NeoPixels may add W")
    return text.upper()


def pins(text: str, *counts: int) -> list[str]:
    names = text.replace("board.", "").replace(",", " ").replace(";", " ").upper().split()
    if not names:
        raise ValueError("name the pins, like GP1,GP2")
    if counts and len(names) not in counts:
        raise ValueError(f"name {' or '.join(map(str, counts))} here, not {len(names)}")
    return names


def input_pins(text: str, facts: "InputFacts", is_for_buttons: bool) -> list[str]:
    """One for each of the input's roles, if this is the key that it reads."""
    count = len(facts.roles.split())
    if not count or is_for_buttons != (facts.bus == "buttons"):
        return pins(text)
    if is_for_buttons and count == 4:
        return pins(text, 4, 2)  # two buttons turn left and right
    return pins(text, count)


def optional_pin(text: str) -> list[str]:
    return [] if text in ("none", "off", "false") else pins(text, 1)


def _hyphenated(text: str) -> str:
    return "-".join(text.replace("_", " ").replace("-", " ").replace(",", " ").split())
