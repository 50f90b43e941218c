"""The HAL on CircuitPython.

Only `host` and `setup` import hardware as they load, so the simulator and deploy use the rest.
"""

# Deploy puts the game's own copy of Adafruit's text library here, and the game looks here
# first. So other programs keep the copy that they have, and one frozen into a board is no obstacle.
LIBRARIES = "/lib/snake_libraries"
RESTARTS = b"B"  # the key under which safemode.py counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def clock() -> "Callable[[], int]":
    """Milliseconds. Blinka has no `supervisor`, and there it does no harm to allocate."""
    try:
        from supervisor import ticks_ms
    except ImportError:
        import time

        return lambda: time.monotonic_ns() // 1_000_000 & 0x1FFFFFFF
    return ticks_ms


# The heap that the game needs once its display is open. docs/architecture.md has the differences.
ROOMY_RAM = 94_000
RAM_WITH_PICTURES = 78_000
LEAST_RAM = 70_000
