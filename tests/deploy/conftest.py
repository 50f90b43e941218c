import os

import pytest
from serial.tools import list_ports

from snake_deploy import payload
from snake_deploy.usb import console, port


@pytest.fixture(autouse=True)
def ports(monkeypatch):
    """The only serial ports that deploy can see."""
    listed = []
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    return listed


@pytest.fixture(autouse=True)
def quick_knocks(monkeypatch):
    """As patient as ever, but it asks for the REPL more often."""
    monkeypatch.setattr(console, "_KNOCKS", 400)
    monkeypatch.setattr(console, "PAUSE_S", 0)
    monkeypatch.setattr(port, "_READ_WAIT_S", 0.005)


@pytest.fixture(autouse=True)
def syncs(monkeypatch):
    """Counted and not done: thousands of real ones would take minutes."""
    calls = []
    monkeypatch.setattr(os, "fsync", calls.append)
    return calls


@pytest.fixture
def game(monkeypatch):
    """Enough of the game's files to count as an install. Change them to make a new version."""
    modules = "snake/__init__ snake/core/rules snake/screens/__init__ snake_board/inputs/buttons"
    kinds = [f"snake_board/displays/{kind}" for kind in ("hub75", "neopixel", "ht16k33")]
    files = {f"lib/{module}.py": b"a = 1\n" for module in modules.split() + kinds}
    files["code.py"] = payload.firmware_file("code.py")
    monkeypatch.setattr(payload, "game_files", lambda: dict(files))
    return files
