"""Prints the figures in docs/figures.md: `python3 run.py bench [PART ...]`."""

import argparse
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import board_figures  # noqa: E402
import bot_figures  # noqa: E402
import desktop_figures  # noqa: E402
import quest_figures  # noqa: E402
import set_up_figures  # noqa: E402
from snake_sim import SimError  # noqa: E402

PARTS = {
    "start-up": board_figures.start_up,
    "latency": board_figures.latency,
    "frames": board_figures.frames,
    "heap": board_figures.heap,
    "screens": board_figures.screens,
    "step": board_figures.step,
    "autopilot": bot_figures.autopilot,
    "rival": bot_figures.rival,
    "quest": quest_figures.curve,
    "set-up": set_up_figures.times,
    "set-up-start": set_up_figures.start_up,
    "soak": desktop_figures.soak,
    "window": desktop_figures.window,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}; choose from {', '.join(PARTS)}")
    for part in parts:
        try:
            PARTS[part]()
        except (pytest.skip.Exception, pytest.fail.Exception, SimError) as reason:
            print(f"{part}: not measured: {reason}")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
