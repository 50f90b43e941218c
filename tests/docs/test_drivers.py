"""Follows docs/drivers.md on a copy of the project, which is changed in no other way."""

import re
import shutil

import pytest
from PIL import Image

from support.drives import make_drive
from support.recipes import ROOT, Copy


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path / "project")


def test_a_display_is_one_file_for_the_settings_the_simulator_and_deploy(copy, tmp_path):
    shutil.copy(ROOT / "examples/sign.py", copy.root / "snake_board/displays")
    assert '"sign-20x7"' in copy.run("-m", "snake_sim", "--display", "Sign 20x7", "--show-settings")
    assert "a sign is 7 high" in copy.run("-m", "snake_sim", "--display", "sign-20x8")

    png = tmp_path / "sign.png"
    copy.run(
        "-m", "snake_sim", "--display", "sign-20x7", "--headless", "--demo", "--screenshot", png
    )
    with Image.open(png) as picture:
        colors = [color for _, color in picture.getcolors(1_000_000)]
    assert any(red > 200 and green < 100 for red, green, _ in colors)
    assert not any(blue > 200 and red < 100 for red, _, blue in colors)

    drive = make_drive(tmp_path / "drive")
    assert "sign-20x7 on GP26 GP27" in copy.run(
        "-m", "snake_deploy", drive, "--display", "sign-20x7"
    )
    assert (drive / "lib/snake_board/displays/sign.mpy").exists()


@pytest.mark.parametrize(
    "name, new_name", [("show_leds", "show_led"), ("set_brightness", "dim"), ("set_led", "_put")]
)
def test_deploy_refuses_a_display_that_lacks_a_method(copy, tmp_path, name, new_name):
    source = (ROOT / "examples/sign.py").read_text("utf-8").replace(name, new_name)
    (copy.root / "snake_board/displays/sign.py").write_text(source, "utf-8")
    drive = make_drive(tmp_path / "drive")
    said = copy.run("-m", "snake_deploy", drive, "--display", "sign-20x7")
    assert f"sign.py has no {name}." in said and not (drive / "lib").exists()


def test_an_input_is_one_file_for_deploy_and_the_board(copy, tmp_path):
    shutil.copy(ROOT / "examples/touch.py", copy.root / "snake_board/inputs")
    drive = make_drive(tmp_path / "drive")
    assert "touch    GP18 GP19" in copy.run("-m", "snake_deploy", drive, "--set", "INPUT=touch")
    script = (
        "import sys; from support import fake_hardware as fake, rig\n"
        "pad = lambda pin: fake.Module(value=pin.name == 'GP20')\n"
        "sys.modules.update(fake.modules(), touchio=fake.Module(TouchIn=pad))\n"
        "from snake_board import Devices\n"
        "settings = rig.settings_for('max7219-8x8', input='touch')\n"
        "print(Devices(settings, 'raspberry_pi_pico').held_at_start)"
    )
    assert copy.run("-c", script) == "(3,)\n"


def test_a_board_is_one_line_and_its_test_still_catches_a_clash(copy, tmp_path):
    line = re.search(r'`("my_board"[^`]*)`', (ROOT / "docs/drivers.md").read_text("utf-8"))[1]
    copy.add("snake_board/boards.py", "\nBOARDS = {", line)  # a maker's own, which must not matter
    copy.add("snake_board/boards.py", "\nBOARDS = {", line.replace("my_board", "recipes_board"))
    test = ("-m", "pytest", ROOT / "tests/firmware/test_boards.py", "-k", "recipes_board")
    said = copy.run(*test)
    assert "names are unchecked" in said and "failed" not in said
    drive = make_drive(tmp_path / "drive", board="recipes_board")
    said = copy.run("-m", "snake_deploy", drive, "--display", "ht16k33-8x8")
    assert "ht16k33-8x8 on GP0 GP1" in said
    copy.edit("snake_board/boards.py", '"i2c": "GP0 GP1"', '"i2c": "GP1 GP2"')
    assert "GP2 is used twice" in copy.run(*test)
