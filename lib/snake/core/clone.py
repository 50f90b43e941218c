"""A deep copy, since boards have no `copy` module."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def clone(thing: "Any", copies: "dict[int, Any]") -> "Any":
    """`copies` remembers each copy by its original's id, so that nothing is copied twice.

    A snake and its food share one field, for example, and their copies must share one too.
    """
    if id(thing) not in copies:
        if isinstance(thing, bytearray):
            copies[id(thing)] = bytearray(thing)
        elif isinstance(thing, list):
            copies[id(thing)] = [clone(part, copies) for part in thing]
        elif hasattr(thing, "__dict__"):
            copies[id(thing)] = twin = object.__new__(type(thing))
            for name, part in thing.__dict__.items():
                setattr(twin, name, clone(part, copies))
        else:
            return thing
    return copies[id(thing)]
