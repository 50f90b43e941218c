"""A game through the whole app, on a scripted HAL."""

import random

import pytest

from snake import DOWN, LEFT, RIGHT, UP, Autopilot, palette
from snake.core.game import FOOD
from snake.screens import sound
from support.rig import DISPLAYS, Rig, cells_of


def playing(mode, display="hub75-64x32", **keys):
    rig = Rig(display, mode=mode, **keys)
    rig.choose(mode.upper())
    return rig


def step_times(rig, frames):
    times = []
    for ms in frames:
        head = rig.head
        rig.advance(ms)
        if rig.head != head:
            times.append(rig.hal.elapsed_ms)
    return times


@pytest.mark.parametrize("display", DISPLAYS)
def test_title_to_result_and_again(display):
    rig = playing("classic", display)
    start = rig.head
    rig.wait(2000)
    assert (rig.head, rig.attempt.seconds) == (start, 0)
    rig.tap(RIGHT, DOWN)
    rig.wait_for("Result")
    assert rig.game.score >= 1
    rig.wait(8000)
    rig.tap(RIGHT)
    assert (rig.screen, rig.game.score, rig.head) == ("Play", 0, start)


def test_a_64x32_panel_has_2x2_cells_and_a_border():
    rig = playing("classic")
    assert (rig.game.width, rig.game.height) == (31, 12)
    assert (rig.leds.count(palette.WHITE), rig.leds.count(palette.STONE)) == (4, 2 * 64 + 2 * 24)


@pytest.mark.parametrize("display", ["ht16k33-8x8", "neopixel-16x16", "max7219-32x8"])
def test_on_a_small_display_the_field_takes_every_led(display):
    rig = playing("classic", display)
    assert f"{rig.game.width}x{rig.game.height}" == display.split("-")[1]


def test_timing_crosses_the_clocks_wrap_without_drift():
    rig = playing("wrap")
    rig.tap(RIGHT)
    dice = random.Random(1)
    before = rig.hal.ticks_ms()
    times = step_times(rig, [dice.randint(1, 20) for _ in range(9000)])
    assert rig.hal.ticks_ms() < before and len(times) > 600
    assert all(0 <= time - 150 * step < 20 for step, time in enumerate(times, 1))
    assert rig.attempt.seconds == rig.hal.elapsed_ms // 1000


def test_a_late_frame_does_not_make_the_snake_race():
    rig = playing("wrap")
    rig.tap(RIGHT)
    assert step_times(rig, [1040] + [10] * 30) == [1040, 1190, 1340]


def test_taps_between_two_steps_make_a_u_turn():
    rig = playing("classic")
    x, y = rig.head
    rig.tap(LEFT, DOWN)
    rig.wait(400)
    assert rig.head == (x - 1, y + 1)


def test_in_rush_a_press_moves_at_once_and_a_hold_speeds_up_until_release():
    rig = playing("rush", "hub75-64x64")
    x, y = rig.head
    rig.hold(RIGHT, 120)
    assert rig.head == (x + 1, y)
    rig.tap(LEFT)
    assert step_times(rig, [10] * 90) == [500, 1000]
    rig.hal.press(UP, UP)
    rig.advance(0)
    assert rig.head == (x + 3, y - 1)
    assert step_times(rig, [5] * 100) == [1220, 1345, 1470]
    rig.hal.release(UP)
    assert step_times(rig, [10] * 100) == [1970, 2470]


@pytest.mark.parametrize("level, interval", [(1, 240), (3, 150), (5, 75)])
def test_speed_levels(level, interval):
    rig = Rig(mode="wrap")
    rig.options.speed = level
    rig.options.save()
    rig.tap(RIGHT, RIGHT)
    assert step_times(rig, [5] * 100)[:2] == [interval, 2 * interval]


def test_holding_the_opposite_button_pauses_and_stops_the_clock():
    rig = playing("wrap")
    rig.hold(LEFT, 390)
    assert rig.screen == "Play"
    rig.hold(LEFT, 400)
    head, millis = rig.head, rig.attempt.millis
    rig.wait(5000)
    rig.choose("RESUME")
    rig.wait(990)
    assert (rig.screen, rig.head, rig.attempt.millis) == ("Play", head, millis)
    rig.wait(200)
    assert rig.head != head
    rig.pause()
    rig.choose("END GAME")
    assert rig.screen == "Result"


def test_holding_the_second_half_of_a_u_turn_does_not_pause():
    rig = Rig(mode="wrap")
    rig.options.speed = 1
    rig.options.save()
    rig.tap(RIGHT, UP)
    rig.hold(LEFT, 1000)
    assert (rig.screen, rig.game.heading) == ("Play", LEFT)


def test_mashing_does_not_dismiss_the_result():
    rig = playing("classic")
    rig.tap(UP)
    rig.wait_for("CrashOrWin")
    for _ in range(20):
        rig.tap(RIGHT, LEFT)
        rig.wait(300)
    assert rig.current.lines()[0][0] == "GAME OVER"
    rig.wait(400)
    rig.tap(LEFT)
    assert rig.screen == "Title"


def test_a_win_is_celebrated_without_a_flash():
    rig = playing("classic", "neopixel-8x8")
    pilot = Autopilot(rig.game)
    while rig.screen == "Play":
        rig.steer(pilot)
    while rig.screen == "CrashOrWin":
        before = rig.leds
        rig.advance(10)
        changed = sum(old != new for old, new in zip(before, rig.leds))
        assert changed <= 2 or rig.screen == "Result"
    assert before.count(palette.GOLD) > 20
    assert rig.current.lines()[0][0] == "YOU WON! BEST!"
    assert set(sound.WIN[::2]) | set(sound.RECORD[:1]) <= set(rig.tones)


@pytest.mark.parametrize("mode", ["classic", "wrap", "maze"])
@pytest.mark.parametrize("cell_size", [2, 3])
def test_drawing_the_changes_gives_the_same_picture_as_drawing_it_all(mode, cell_size):
    rig = playing(mode, cell_size=cell_size, seed=5)
    fresh = Rig(cell_size=cell_size)
    pilot = Autopilot(rig.game)
    for _ in range(250):
        rig.steer(pilot)
        if rig.screen != "Play":
            break
        for _ in range(30):
            rig.advance(0)
        fresh.context.go("play", attempt=rig.attempt)
        fresh.advance(0)
        differing = {pair for pair in zip(rig.leds, fresh.leds) if pair[0] != pair[1]}
        assert differing <= {(palette.OFF, palette.GOLD)}  # the bonus, in mid-blink
    assert rig.game.score > 5


def test_a_frame_with_no_change_sends_nothing():
    rig = playing("classic")
    rig.tap(UP)
    rig.wait(150)  # for the score line to take the hint's place
    frames = rig.hal.display.frames
    rig.wait(300)
    assert rig.hal.display.frames == frames + 2


def blinks(rig, x, y, ms):
    states = []
    for _ in range(ms // 10):
        rig.advance(10)
        states.append(rig.led_of(x, y) > 0)
    return sum(lit and not after for lit, after in zip(states, states[1:]))


def test_in_one_colour_food_blinks_the_head_flickers_and_the_body_is_steady():
    rig = playing("classic", "ht16k33-8x8")
    assert [blinks(rig, *cell, 1440) for cell in ((4, 4), (3, 3), (3, 4))] == [2, 10, 0]


def test_in_one_colour_a_gap_runs_along_a_long_body_and_leaves_no_mark():
    rig = playing("wrap", "max7219-32x8")
    pilot = Autopilot(rig.game)
    gaps = set()
    for _ in range(400):
        rig.steer(pilot)
        body = set(cells_of(rig.game, 2))
        lit = {(at % 32, at // 32) for at, color in enumerate(rig.leds) if color}
        assert lit - body <= {rig.head, *cells_of(rig.game, FOOD)}
        gaps.add(len(body - lit))
    assert gaps == {0, 1}


def test_the_bonus_counts_down_on_the_border():
    rig = playing("maze")
    rig.eat(5)
    bars = []
    for _ in range(9):
        rig.wait(1000)
        bars.append(rig.leds[6 * 64 : 7 * 64].count(palette.GOLD))
    assert bars[0] > 50 and bars[-1] == 0 and bars == sorted(bars, reverse=True)


def test_death_shows_what_was_hit():
    rig = playing("classic")
    rig.tap(UP)
    rig.wait_for("CrashOrWin")
    rig.wait(50)
    assert [at for at, color in enumerate(rig.leds) if color == palette.RED] == [
        6 * 64 + 31,
        6 * 64 + 32,
    ]

    rig = playing("rush")
    rig.tap(UP, LEFT, DOWN)
    rig.wait(50)
    assert rig.led_of(rig.head[0], rig.head[1] + 1) == palette.RED


def test_sounds_play_out_and_end_in_silence():
    rig = playing("classic")
    rig.eat()
    rig.wait_for("Result")
    rig.wait(1000)
    notes = [hz for hz in rig.tones if hz and hz != sound.PRESS[0]]
    assert notes == [hz for hz in (sound.EAT + sound.DEATH + sound.RECORD)[::2] if hz]
    assert sound.PRESS[0] in rig.tones and rig.tones[-1] == 0


def test_with_no_seed_the_moment_of_the_press_makes_each_game_different():
    foods = set()
    for ms in range(10, 110, 10):
        rig = Rig(mode="wrap", seed="auto")
        rig.wait(ms)
        rig.tap(RIGHT)
        foods.add(tuple(cells_of(rig.game, FOOD)))
    assert len(foods) == 10
