"""The emulator's own short cut changes nothing."""

from emulator import EmulatedBoard
from support.rig import settings_for


def test_sprinting_gives_the_same_ram_at_the_same_time_as_rp2040js_alone(drive, monkeypatch):
    display = "hub75-32x16"
    root = drive(display)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1000000000")  # so that both drives have the same dates
    ends = []
    for sprints in (True, False):
        with EmulatedBoard(root, settings_for(display), sprints=sprints) as board:
            board.run_until("snake ready")
            board.run(50)
            ends.append((round(board.now_ms, 4), board.allocations, board.ram_digest()))
    assert ends[0] == ends[1]
