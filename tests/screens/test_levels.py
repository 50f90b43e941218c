"""Picking a maze, the player's own levels, and the quest."""

import shutil
import sys

import pytest

from snake import DOWN, LEFT, RIGHT, UP, WALL, WON, Autopilot
from snake.core.quest import STAGES
from snake.levels import quest
from snake.saves import progress, restore, scores, snapshot, tables
from support.flash import Flash
from support.rig import LEVELS, Rig, cells_of, drawing


@pytest.mark.parametrize(
    "layout, name", [*enumerate(["CORNERS", "RAILS", "GATES", "BLOCKS", "HOUR"])]
)
def test_a_maze_is_picked_by_name_and_is_the_one_played_again(layout, name):
    rig = Rig(seed="auto")
    rig.choose("PICK MAZE")
    rig.tap(*[DOWN] * layout)
    assert name in rig.current.items()[rig.current.selected]
    shown = cells_of(rig.view.game, WALL)
    rig.tap(RIGHT)
    for _ in range(2):
        assert (rig.game.maze, cells_of(rig.game, WALL)) == (layout, shown)
        rig.pause()
        rig.choose("END GAME")
        rig.wait(601, frame_ms=1)
        rig.tap(RIGHT)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(LEVELS, tmp_path / "levels")


def test_what_fits_is_offered_and_a_bad_file_says_what_is_wrong(folder, capsys):
    (folder / "._burrow.txt").write_bytes(b"\0\5\26")
    (folder / "Cave").write_bytes(b"\xef\xbb\xbf..>...\r\n")
    (folder / "huge.txt").write_bytes(b"." * 5_000_000)
    (folder / "notepad.txt").write_text("..>...", "utf-16")
    (folder / "old").mkdir()
    (folder / "wide.txt").write_text("..>" + "." * 20)
    rig = Rig("neopixel-16x16", levels=folder)
    rig.choose("LEVELS")
    assert rig.current.items() == ["BURROW", "CAVE", "HUGE.TXT", "LONELY.TXT", "NOTEPAD.TXT", "OLD"]
    rig.tap(DOWN, *[DOWN, RIGHT] * 4)
    assert rig.screen == "PickLevel"
    faults = ("over 4 KB", "line 2: portal 7 has no twin", "not UTF-8", "cannot be read")
    for fault, line in zip(faults, capsys.readouterr().out.splitlines(), strict=True):
        assert fault in line


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_files_name_need_not_be_utf_8(tmp_path):
    (tmp_path / "caf\udce9.txt").write_text("..>..")
    rig = Rig(levels=tmp_path)
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    assert (rig.screen, rig.game.level.name) == ("Play", "caf?")


def test_with_no_levels_it_says_where_they_go(tmp_path):
    rig = Rig(levels=tmp_path / "nowhere")
    rig.choose("LEVELS")
    assert "/LEVELS" in rig.current.preview()
    rig.tap(RIGHT, DOWN, LEFT)
    assert rig.screen == "Title"


@pytest.mark.parametrize("change", ["edited", "removed"])
def test_a_saved_game_does_not_need_its_levels_file(folder, change):
    rig = Rig(levels=folder)
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    rig.eat()
    rig.pause()
    before = drawing(rig.game)
    (folder / "burrow.txt").unlink()
    if change == "edited":
        (folder / "burrow.txt").write_text("name: Burrow\n..>.#.")
    rig = Rig(nvm=rig.nvm, levels=folder)
    rig.choose("RESUME")
    assert drawing(rig.game) == before
    rig.eat(2)
    rig.wait_for("Result")
    assert rig.game.ended == WON
    assert [tables.name(table) for table in tables.listed(rig.store)] == ["Burrow"]


def test_in_one_colour_walls_body_portals_and_food_each_have_their_own_rhythm():
    rig = Rig("ht16k33-8x8", levels=LEVELS)
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    places = [cells_of(rig.game, kind)[0] for kind in (1, 2, 3, 4, 5)]
    films = [[] for _ in places]
    for _ in range(288):
        rig.advance(10)
        for film, place in zip(films, places):
            film.append(rig.led_of(*place) > 0)
    blinks = [sum(lit and not after for lit, after in zip(film, film[1:])) for film in films]
    thirds = [round(3 * sum(film) / len(film)) for film in films]
    assert [*zip(blinks, thirds)] == [(20, 2), (0, 3), (4, 2), (6, 2), (6, 1)]


def lose_a_life(rig):
    rig.wait_for("Play")
    rig.tap(UP)
    rig.wait_for("CrashOrWin")


def at_stage(stage, display="hub75-64x32"):
    rig = Rig(display)
    progress.reach(rig.store, stage)
    rig.choose("QUEST")
    rig.tap(RIGHT)
    return rig


def test_three_lives_a_score_that_carries_over_and_a_stage_that_is_remembered():
    rig = at_stage(2)
    rig.clear_stage()
    lives = []
    for _ in range(3):
        lose_a_life(rig)
        lives.append((rig.attempt.stage, rig.attempt.lives, rig.game.score))
    assert lives == [(3, 3, 1), (3, 2, 1), (3, 1, 1)]
    rig.wait_for("Result")
    assert scores.entries(rig.store, scores.table_of(rig.attempt))[0][0] == 1
    assert rig.store.get(b"Q") == b"\x01\x03"

    rig = Rig(nvm=rig.nvm)
    rig.tap(RIGHT)
    assert rig.current.items() == ["LEVEL 1", "LEVEL 2", "LEVEL 3"]
    rig.tap(UP, RIGHT)
    assert (rig.attempt.stage, rig.attempt.lives) == (2, 3)


@pytest.mark.parametrize("moment", ["Play", "CrashOrWin", "StageCard"])
def test_a_quest_that_is_stopped_at_any_moment_resumes(moment):
    rig = at_stage(2)
    lose_a_life(rig)
    if moment != "CrashOrWin":
        rig.wait_for(moment)
    rig.app.stop()
    rig = Rig(nvm=Flash(rig.nvm.image))
    rig.choose("RESUME")
    assert (rig.attempt.stage, rig.attempt.lives, rig.game.level.name) == (2, 2, "Fence")
    rig.clear_stage()
    rig.wait_for("Play")
    assert rig.attempt.stage == 3


def test_saving_between_two_games_changes_nothing_about_the_quest():
    saved, unsaved = at_stage(2), at_stage(2)
    for rig in (saved, unsaved):
        lose_a_life(rig)
    game = saved.game
    for _ in range(2):
        saved.app.suspend()
    assert (saved.game, saved.attempt.lives) == (game, 3)
    for rig in (saved, unsaved):
        rig.wait_for("Play")
    assert snapshot.pack(saved.attempt) == snapshot.pack(unsaved.attempt) == saved.store.get(b"G")


def test_playing_an_early_stage_again_does_not_take_progress_back():
    rig = Rig()
    progress.reach(rig.store, 7)
    rig.choose("QUEST")
    rig.choose("LEVEL 2")
    rig.clear_stage()
    lose_a_life(rig)
    assert (rig.attempt.stage, progress.furthest(rig.store)) == (3, 7)


@pytest.mark.parametrize(
    "size, stage, ms",
    [((8, 8), 1, 292), ((16, 8), 12, 162), ((16, 16), 1, 220), ((31, 12), 12, 123)],
)
def test_a_small_field_gives_each_step_a_third_longer(size, stage, ms):
    assert quest.begin(stage, size, seed=1, speed=3).interval_ms() == ms


def test_a_level_that_is_redrawn_has_no_score_to_beat(tmp_path):
    bests = []
    nvm = Flash()
    for top_row in ("......", "......", "....#."):
        (tmp_path / "mine.txt").write_text(top_row + "\n..>..." + "\n......" * 4)
        rig = Rig(nvm=nvm, levels=tmp_path)
        rig.choose("LEVELS")
        rig.tap(RIGHT)
        bests.append(rig.attempt.best)
        rig.eat()
        rig.pause()
        rig.choose("END GAME")
    assert bests == [0, 1, 0]


def test_the_last_stage_leads_to_the_ending_and_leaves_no_save():
    rig = at_stage(STAGES)
    rig.wait_for("Play")
    rig.pause()
    rig.choose("RESUME")
    rig.clear_stage()
    rig.wait_for("Victory")
    rig.wait_for("Result")
    assert restore.load(rig.store) is None and "YOU WON!" in rig.current.lines()[0][0]


def test_on_a_smaller_field_the_quest_says_what_it_needs():
    rig = Rig("neopixel-6x6")
    rig.choose("QUEST")
    assert rig.current.items() == ["THE QUEST NEEDS 8X8"]


@pytest.mark.parametrize("size", [(8, 8), (16, 8), (32, 8), (16, 16), (30, 14), (31, 12), (31, 28)])
def test_a_bot_clears_every_stage_and_each_is_faster(size):
    attempt = quest.begin(1, size, seed=1, speed=3)
    intervals = []
    for _ in range(STAGES):
        game = attempt.game
        pilot = Autopilot(game)
        for _ in range(5000):
            game.turn(pilot.choose())
            if game.step() == WON:
                break
        assert game.ended == WON, attempt.stage
        intervals.append(attempt.interval_ms())
        if not attempt.is_over():
            quest.advance(attempt)
    assert intervals == sorted(set(intervals), reverse=True) and attempt.is_over()
