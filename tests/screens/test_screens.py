"""The screens around the game, and what they remember across a power cycle."""

import itertools

import pytest

from snake import CLASSIC, DOWN, LEFT, RIGHT, RUSH, UP
from snake.draw import Layout, text
from snake.routes import mode_named
from snake.screens.menus import tables
from support.flash import Flash
from support.rig import DISPLAYS, Rig
from support.saves import as_snapshot, entries, saved, table_for
from support.scenes import SCENES

RARE_SHAPES = [
    "hub75-96x32",
    "hub75-128x16",
    "hub75-128x64",
    "is31fl3731-15x7",
    "neopixel-12x12",
    "neopixel-64x24",
]


def lose(rig, foods):
    rig.choose("CLASSIC")
    rig.eat(foods)
    rig.wait_for("result")
    rig.wait(600)
    rig.tap(LEFT)


def paused_game(display="hub75-64x32"):
    rig = Rig(display)
    rig.choose("MAZE")
    rig.eat(6)
    rig.pause()
    return rig


def test_text_is_laid_out_in_columns_of_bits():
    assert text.render("T:1") == bytes([1, 31, 1, 0, 10, 0, 18, 31, 16])


def test_long_text_scrolls_through_every_column():
    rig = Rig("ht16k33-8x8")
    rig.wait(1800)  # its picture comes first
    columns = bytes(4) + text.render("CLASSIC")  # it comes in moving, from the middle
    seen = []
    for _ in range(250):
        window = bytes(
            sum(bool(rig.leds[(y + 1) * 8 + x]) << y for y in range(5)) for x in range(8)
        )
        seen += [window] * (seen[-1:] != [window])
        rig.advance(10)
    assert seen[: len(columns) - 7] == [columns[at : at + 8] for at in range(len(columns) - 7)]


@pytest.mark.parametrize("rotation", [0, 90])
@pytest.mark.parametrize("display", DISPLAYS + RARE_SHAPES)
def test_every_screen_draws_inside_every_display(display, rotation):
    rig = Rig(display, holding=UP, rotation=rotation)
    rig.hal.release(UP)
    rig.tap(RIGHT, DOWN)
    rig.hold(LEFT, 2000)
    lose(rig, 1)
    for item in ("SCORES", "CLASSIC", None, "ERASE", None, None, "OPTIONS", "LIGHT", None, "MAZE"):
        rig.choose(item) if item else rig.tap(LEFT)
        rig.wait(1000)
        assert any(rig.leds)
    rig.pause()
    assert rig.screen == "pause"


@pytest.mark.parametrize("display", RARE_SHAPES)
def test_every_scene_draws_inside_a_display_of_a_rare_shape(display):
    """The rig refuses an LED that is off the display."""
    for scene in SCENES:
        assert [caption for rig, caption in scene(display) if any(rig.leds)], scene.__name__


def test_the_layout_keeps_any_field_on_any_display():
    for width, height in itertools.product((6, 8, 16, 17, 32, 39, 64, 128), repeat=2):
        for cell in (None, *range(1, min(width, height) // 6 + 1)):
            auto = Layout(width, height, cell)
            assert vars(Layout(width, height, cell, (auto.columns, auto.rows))) == vars(auto)
            for field in ((auto.columns, auto.rows), (6, 6), (width, height), (width, 6)):
                layout = Layout(width, height, cell, field)
                assert layout.cell >= 1 and layout.top >= 7 * layout.hud
                assert 0 <= layout.left <= width - layout.width
                assert 0 <= layout.top <= height - layout.height


def test_options_and_the_last_mode_are_remembered():
    rig = Rig()
    rig.choose("OPTIONS")
    for item in ("SPEED", "LIGHT", "SOUND"):
        rig.choose(item)
    rig.tap(LEFT)
    rig.choose("RUSH")
    rig = Rig(nvm=rig.nvm)
    options = rig.options
    assert (options.speed, options.brightness, options.sound, options.mode) == (
        4,
        75,
        False,
        "rush",
    )
    rig.tap(RIGHT, RIGHT)
    rig.wait_for("result")
    assert rig.game.rules is RUSH and rig.hal.display.peak == 12 and not any(rig.tones)

    options = Rig(nvm=rig.nvm, brightness=20, mode="wrap").options  # an edited settings.toml
    assert (options.speed, options.brightness, options.mode) == (4, 20, "wrap")
    assert Rig(nvm=rig.nvm).options.brightness == 50  # and edited back


def test_the_best_five_are_kept_for_each_field_and_erased_only_after_asking():
    rig = Rig()
    for foods in (2, 4, 1, 3, 1, 5):
        lose(rig, foods)
    lose(Rig("neopixel-16x16", nvm=rig.nvm), 2)
    rig = Rig(nvm=rig.nvm)
    rig.choose("SCORES")
    assert [*rig.current.items()] == ["CLASSIC 16X16 *2", "CLASSIC 31X12 *5", "ERASE ALL"]
    rig.choose("31X12")
    assert rig.current.items()[0] == "5 IN 0:01  LEN 8  SPEED 3"
    games = entries(rig.store, table_for(CLASSIC, 31, 12))
    assert [entry[0] for entry in games] == [5, 4, 3, 2, 1]
    rig.tap(LEFT)
    rig.choose("ERASE ALL")
    rig.tap(RIGHT)
    assert len(tables.listed(rig.store)) == 2
    rig.choose("ERASE ALL")
    rig.choose("YES")
    assert tables.listed(Rig(nvm=rig.nvm).store) == []


def test_scores_that_another_window_has_erased_are_an_empty_table():
    rig = Rig()
    lose(rig, 2)
    lose(Rig("neopixel-16x16", store=rig.store), 2)
    rig = Rig(store=rig.store)
    rig.choose("SCORES")
    tables.erase(rig.store)
    rig.choose("31X12")
    for button in (DOWN, LEFT):
        rig.tap(button)
        assert ([*rig.current.items()], rig.current.selected) == (["NONE YET"], 0)


def test_a_paused_game_goes_on_exactly_after_a_power_cycle():
    before = paused_game()
    after = Rig(nvm=Flash(before.nvm.image), seed=99)
    for rig in (before, after):
        rig.choose("RESUME")
        rig.eat(5)
    assert before.game.score >= 11
    assert as_snapshot(after.attempt) == as_snapshot(before.attempt)


def test_a_saved_game_is_offered_only_where_it_fits():
    nvm = paused_game().nvm
    assert "RESUME" not in Rig("neopixel-16x16", nvm=nvm).current.items()
    assert "RESUME" in Rig("hub75-64x64", nvm=nvm).current.items()


def test_a_saved_record_that_is_no_game_is_not_offered_twice():
    rig = Rig()
    mode_named("classic").slot.write(rig.store, b"\x08\x08\0\0\0\0 and no more")
    rig = Rig(nvm=rig.nvm)
    rig.choose("RESUME")
    assert rig.screen == "notice"
    rig.wait(600)
    rig.tap(UP)
    assert rig.screen == "title" and "RESUME" not in rig.current.items()


def test_holding_to_pause_does_not_set_a_resumed_snake_off():
    rig = Rig(nvm=paused_game().nvm)
    rig.choose("RESUME")
    head = rig.head
    rig.pause()
    assert (rig.screen, rig.head) == ("pause", head)


def test_a_save_outlives_other_games_but_not_its_own_end():
    rig = Rig(nvm=paused_game().nvm)
    lose(rig, 1)
    rig.choose("RESUME")
    rig.pause()
    rig.choose("END GAME")
    assert "RESUME" not in Rig(nvm=rig.nvm).current.items()


def test_flash_is_written_only_on_a_change_and_erased_only_before_play():
    rig = Rig()
    rig.choose("OPTIONS")
    rig.tap(LEFT)
    assert rig.nvm.writes == 0
    rig.choose("WRAP")
    for _ in range(150):
        writes, erases = rig.nvm.writes, rig.nvm.erases
        rig.eat() if rig.game.length < 10 else rig.tap(RIGHT)
        rig.wait(200)
        assert rig.nvm.writes == writes
        rig.pause()
        assert (rig.nvm.writes, rig.nvm.erases) == (writes + 1, erases)
        rig.choose("RESUME")
    assert rig.nvm.erases == 2


@pytest.mark.parametrize("image", [b"\0" * 8192, bytes(range(256)) * 16, b"\xa7\x01" * 128])
def test_any_nvm_will_do(image):
    nvm = Flash(image)
    rig = Rig(nvm=nvm)
    lose(rig, 2)
    assert entries(Rig(nvm=nvm).store, table_for(CLASSIC, 31, 12))[0][0] == 2


def test_the_demo_starts_after_15_s_is_silent_and_sets_no_record():
    rig = Rig("neopixel-6x6")
    rig.wait(14_990)
    assert rig.screen == "title"
    rig.wait_for("demo")
    rig.wait(100_000)
    assert not rig.tones and rig.nvm.writes == 0
    rig.tap(RIGHT)
    assert rig.screen == "title"


@pytest.mark.parametrize("presses", [(), (RIGHT, RIGHT)], ids=["title", "abandoned game"])
def test_an_idle_display_goes_dark_until_a_press(presses):
    rig = Rig(mode="wrap", seed=2)
    rig.tap(*presses)
    rig.wait(179_000, frame_ms=50)
    assert any(rig.leds)
    rig.wait(1000)
    assert not any(rig.leds)
    assert bool(saved(Rig(nvm=rig.nvm).store)) == bool(presses)
    rig.tap(RIGHT)
    assert any(rig.leds) and rig.screen == ("pause" if presses else "title")


@pytest.mark.parametrize("display", ["ht16k33-8x8", "neopixel-6x6", "hub75-64x64"])
def test_the_hardware_check_shows_each_button(display):
    rig = Rig(display, holding=UP)
    rig.wait(3000)
    pictures = {rig.leds}
    rig.hal.release(UP)
    rig.advance(0)
    pictures.add(rig.leds)
    for button in (UP, RIGHT, DOWN, LEFT):
        rig.hal.press(button, button)
        rig.advance(0)
        pictures.add(rig.leds)
        rig.hal.release(button)
    assert len(pictures) == 5
