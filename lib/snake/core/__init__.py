"""The rules of Snake. Nothing in this folder knows of clocks, pixels or buttons.

These functions check the public API's arguments. Each error names the argument.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check_number(name: str, value: "Any") -> int:
    """Any finite number, less its fraction."""
    try:
        return int(value + 0)  # the sum refuses text, which int() would read
    except TypeError:
        raise TypeError(f"{name} must be a number, not {repr(value)}") from None
    except (ValueError, OverflowError):
        raise ValueError(f"{name} must be finite, not {value}") from None


def check_whole(name: str, value: "Any", low: int, high: int) -> int:
    number = check_number(name, value)
    if number != value or not low <= number <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}, not {value}")
    return number


def check_pair(name: str, value: "Any", low: int, high: int) -> tuple[int, int]:
    try:
        first, second = value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be two numbers, not {repr(value)}") from None
    return check_whole(name, first, low, high), check_whole(name, second, low, high)


def check_flag(name: str, value: object) -> bool:
    if value not in (True, False, None):
        raise TypeError(f"{name} must be True or False")
    return bool(value)


def check_instance(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {repr(value)}")
