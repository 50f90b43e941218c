"""Times each frame of a scene on the emulated board, and counts what it allocates."""

from emulator import HERE, EmulatedBoard
from support.rig import settings_for

_BLIP_MS = 0.1


def steady_frames(drive, display, scene, seconds, nvm=b""):
    """(length in ms, allocations) for each frame that stayed on its screen."""
    script = (HERE / "frames_code.txt").read_text("utf-8")
    (drive / "code.py").write_text(f"SCENE, SECONDS = {scene!r}, {seconds}\n{script}", "utf-8")
    model = None if "hub75" in display else settings_for(display)  # a panel never answers
    with EmulatedBoard(drive, model, nvm) as board:
        board.run_until("scene over", (seconds + 20) * 1000)
        pulses = board.pulses(16)
    return [
        frame
        for frame, after in zip(pulses, pulses[1:])
        if frame[0] > _BLIP_MS and after[0] > _BLIP_MS
    ]
