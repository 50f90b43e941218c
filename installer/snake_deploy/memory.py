"""Whether a display leaves a board enough RAM for the game. docs/figures.md has the sources."""

from snake.settings import Settings
from snake_board import parts

_RP2040 = 170_000  # an emulated Pico's with CircuitPython 10, which leaves less than 9 does
_RP2350 = 433_000  # an emulated Pico 2's
# The heap that is free at boot. Other boards have 300 KB or more, or are unknown.
_HEAP = {
    "raspberry_pi_pico": _RP2040,
    "pimoroni_interstate75": _RP2040,
    "adafruit_feather_rp2040": _RP2040,
    "adafruit_qtpy_rp2040": _RP2040,
    "raspberry_pi_pico_w": 138_000,  # emulated with 9.2.1; from 9.2.5 it has as much as a Pico
    "raspberry_pi_pico2": _RP2350,
    "feather_m4_express": 157_000,  # as others have reported
    "matrixportal_m4": 157_000,  # which has the same chip
}
_GAME_AS_BYTECODE = 121_000  # the heap that the tour has on a Pico W, less a 64x64 panel's share
_GAME_AS_SOURCE = 155_000


def warning(settings: Settings, board_id: str, is_bytecode: bool) -> str | None:
    heap = _HEAP.get(board_id)
    display = parts.display(settings.kind).ram_needed(settings)
    needed = display + (_GAME_AS_BYTECODE if is_bytecode else _GAME_AS_SOURCE)
    if heap is None or needed <= heap:
        return None
    cure = "Choose a smaller display or a board with more RAM"
    if display + _GAME_AS_BYTECODE <= heap:
        cure = "Install bytecode with --bytecode, or choose a smaller display"
    return (
        f"the game with a {settings.display} needs about {needed // 1000} KB of RAM, and a"
        f" {board_id} has about {heap // 1000} KB, so it may not start. {cure}."
    )
