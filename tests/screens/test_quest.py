"""The quest, played through its screens."""

import pytest

from snake import RIGHT, UP, WON, Autopilot
from snake.core.quest import STAGES
from snake.levels import quest
from snake.saves import progress, restore, scores, snapshot
from support.flash import Flash
from support.rig import Rig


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
