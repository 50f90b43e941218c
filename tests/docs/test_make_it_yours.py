"""Follows docs/make-it-yours.md on a copy of the project, which is changed in no other way."""

import re
import runpy

import pygame
import pytest

from snake import Level
from support.recipes import ROOT, Copy, block


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path / "project")


def test_a_level():
    for page in ("make-it-yours.md", "levels.md"):
        assert Level.parse(block(page, "name:")).fits(8, 8)


def test_a_mode_is_chosen_by_setting_or_flag_and_recorded(copy, tmp_path):
    copy.edit("snake/core/rules.py", r"MODES = \(CLASSIC.*\n", block("make-it-yours.md", "Feast"))
    (tmp_path / "settings.toml").write_text("SNAKE_MODE = Feast")
    for flags in (["--mode", "feast"], ["--settings", tmp_path / "settings.toml"]):
        copy.run("-m", "snake_sim", "--headless", "--demo", "--record", tmp_path / "r", *flags)
        assert "Feast 31x12" in copy.run(
            "-m", "snake_sim", "--headless", "--replay", tmp_path / "r"
        )
        (tmp_path / "r").unlink()


def test_a_theme_is_in_options(copy):
    copy.edit("snake/palette.py", r'(.*"EMBER".*\n)', r"\1" + block("make-it-yours.md", "CANDY"))
    script = (
        "from support.rig import Rig; rig = Rig(); rig.choose('OPTIONS')\n"
        "for _ in range(3): rig.choose('THEME')\n"
        "print(rig.current.label(), rig.hal.display.screen_colors()[2][1])"
    )
    assert copy.run("-c", script) == "THEME CANDY 0\n"
    check = ["-m", "pytest", ROOT / "tests/screens/test_themes.py", "-k", "tell_things_apart"]
    assert "16 passed" in copy.run(*check)


def test_a_bot(copy, tmp_path):
    (tmp_path / "mine.py").write_text(block("make-it-yours.md", "def choose"))
    flags = ["--headless", "--bot", tmp_path / "mine.py", "--games", "1", "--field", "8x8"]
    assert re.search(r"mine.py +0 +1 +0 +[1-9]", copy.run("-m", "snake_sim", *flags))


def test_the_tiny_snake_plays(monkeypatch, capsys):
    keys = (pygame.K_RIGHT, pygame.K_DOWN)
    script = iter([[pygame.event.Event(pygame.KEYDOWN, key=key)] for key in keys])
    monkeypatch.setattr(pygame.event, "get", lambda: next(script, []))
    monkeypatch.setattr(pygame.time, "wait", lambda ms: None)
    game = runpy.run_path(str(ROOT / "examples/tiny.py"))["game"]
    assert game.score >= 1 and game.head == (10, 19)
    assert capsys.readouterr().out == f"You scored {game.score}\n"
