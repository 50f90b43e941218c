"""The desk mode on boards with little heap. Set DESK_ROUNDS to soak it for longer."""

import os

import pytest

from emulator import HERE, EmulatedBoard, limit_heap
from emulator.frames import steady_frames
from emulator.touring import TOUR_HEAPS

ROUNDS = int(os.environ.get("DESK_ROUNDS", "2"))
CODE = f"""
from snake_board.host import Board, read_settings
with Board(read_settings()) as board:
    import desk
    desk.run(board, {ROUNDS})
"""
# With this heap, CircuitPython 9 leaves a 64x64 panel only just enough for pictures in its cells.
BARELY_PICTURES = ("hub75-64x64", 171_000)


@pytest.mark.parametrize(
    "display, heap", [*TOUR_HEAPS.items(), BARELY_PICTURES, ("hub75-64x64", None)]
)
def test_every_act_fits_with_the_smallest_cells_and_writes_nothing(drive, display, heap):
    root = drive(display, "CELL_SIZE=1")
    (root / "desk.py").write_bytes((HERE / "desk_code.txt").read_bytes())
    (root / "code.py").write_text(CODE)
    if heap:
        limit_heap(root, heap)
    with EmulatedBoard(root) as board:
        board.run_until("snake ready")
        nvm = board.nvm()
        board.run_until("Code done running", ROUNDS * 30_000)
        assert "show over" in board.serial, board.serial
        assert board.nvm() == nvm
    free = [int(line.split()[1]) for line in board.serial if line.startswith("free")]
    print("bytes free at the start of each round:", free)
    assert len(free) == ROUNDS and not any("out of memory" in line for line in board.serial)


def test_several_steps_in_a_frame_allocate_nothing(drive):
    frames = steady_frames(drive("hub75-64x32"), "hub75-64x32", "filling", seconds=2)
    assert len(frames) > 100 and not any(allocations for _, allocations in frames)
