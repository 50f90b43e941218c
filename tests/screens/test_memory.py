"""The loader, the restart and running out of memory. tests/emulator does these with real RAM."""

import subprocess
import sys
import tracemalloc

import pytest

from snake import CLASSIC, DOWN, MAZE, RIGHT, UP, Autopilot, Duel, Game, Rival, loader
from snake.attempt import Attempt
from snake.saves import scores
from snake.screens.meters import ScoreLine
from snake.screens.page import Page
from snake.screens.play import Play
from support import tour
from support.flash import Flash
from support.node import TESTS
from support.rig import CheckedDesktop, Rig
from support.saves import entries, saved, table_for


@pytest.mark.parametrize("seed", [0, 1])
def test_the_tour_visits_every_screen_and_compacts(tmp_path, seed):
    levels = tour.fill_level_folder(tmp_path / "levels")
    rig = Rig(nvm=Flash(tour.well_used((31, 12))), holding=UP, levels=levels)
    guide = tour.RigGuide(rig)
    tour.take(guide, seed)
    assert guide.visited >= tour.SCREENS and rig.nvm.erases


def test_only_the_open_screen_is_loaded_and_no_game_outlives_its_class(tmp_path):
    command = [sys.executable, "-m", "support.unloading", str(tmp_path)]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert set(done.stdout.splitlines()[-1].split()) >= tour.SCREENS


@pytest.fixture
def notes(monkeypatch):
    """What each restart was given. On a computer the program then simply goes on."""
    notes = []
    monkeypatch.setattr(CheckedDesktop, "restart", lambda hal, note: notes.append(note))
    return notes


def restarted(monkeypatch, rig, note):
    monkeypatch.setattr(CheckedDesktop, "note", note)
    return Rig(nvm=rig.nvm)


def test_with_room_to_spare_nothing_restarts(notes):
    rig = Rig()
    rig.choose("OPTIONS")
    rig.app.back()
    rig.app.back()
    rig.wait_for("demo")
    assert not notes


def test_short_of_room_it_restarts_only_at_the_title_and_comes_back_to_the_same_item(
    monkeypatch, notes
):
    monkeypatch.setattr(loader, "is_short_of_room", lambda: True)
    rig = Rig()
    rig.choose("DUEL")
    rig.tap(DOWN)
    writes = rig.nvm.writes
    assert not notes
    rig.app.back()
    rig.advance(0)
    (note,) = notes
    rig = restarted(monkeypatch, rig, note)
    assert (rig.screen, rig.current.label()) == ("title", "DUEL")
    assert len(notes) == 1 and rig.nvm.writes == writes
    rig.tap(RIGHT)
    assert rig.current.selected == 1


def test_the_demo_goes_on_with_its_next_act_and_still_goes_dark(monkeypatch, notes):
    rig = Rig()
    rig.wait_for("demo")
    monkeypatch.setattr(loader, "is_short_of_room", lambda: True)
    games, waited_ms = [], 15_000
    while rig.screen != "dark":
        if notes:
            rig = restarted(monkeypatch, rig, notes.pop())
            games.append(rig.game.rules.name)
        rig.advance(250)
        waited_ms += 250
        assert waited_ms < 190_000
    assert games[:3] == ["quest", "duel", "classic"]


@pytest.mark.parametrize("note", [b"\xff\xfe", b"[1]", b"7", b'["title", 0, {"tit'])
def test_memory_that_holds_no_note_leads_to_the_title(monkeypatch, note):
    assert restarted(monkeypatch, Rig(), note).screen == "title"


def fail(monkeypatch, owner, name, times=1):
    real = getattr(owner, name)
    failures = iter(range(times))

    def starved(*arguments, **keywords):
        if next(failures, None) is not None:
            raise MemoryError
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, starved)


def eating():
    rig = Rig()
    rig.tap(RIGHT)
    rig.eat(2)
    return rig


@pytest.mark.parametrize("place", [(ScoreLine, "update"), (Attempt, "pack")])
def test_running_out_saves_the_game_says_so_and_restarts(monkeypatch, capsys, notes, place):
    rig = eating()
    fail(monkeypatch, *place)
    rig.pause()
    assert rig.current.words == "OUT OF MEMORY" and not notes
    assert "out of memory, so any game was saved" in capsys.readouterr().out
    rig.wait(600)
    rig.tap(RIGHT)
    rig = restarted(monkeypatch, rig, notes.pop())
    rig.choose("RESUME")
    assert rig.game.score == 2


@pytest.mark.parametrize("place", [(scores, "add"), (Attempt, "table")])
def test_running_out_at_a_games_end_enters_its_score_once(monkeypatch, place):
    rig = eating()
    game = rig.game
    fail(monkeypatch, *place)
    rig.wait_for("notice")
    assert [entry[0] for entry in entries(rig.store, table_for(game.rules, 31, 12))] == [2]


def test_with_no_memory_even_to_say_so_the_host_is_told(monkeypatch):
    rig = eating()
    fail(monkeypatch, Page, "set_turns", times=2)
    with pytest.raises(MemoryError):
        rig.pause()
    assert saved(rig.store).game.score == 2


def test_running_out_between_two_screens_keeps_a_quest(monkeypatch):
    rig = Rig()
    rig.choose("QUEST")
    rig.clear_stage()
    rig.wait_for("stage_card")
    fail(monkeypatch, Play, "__init__")
    rig.wait_for("notice")
    assert saved(rig.store).stage == 2


@pytest.mark.parametrize("rules", [CLASSIC, MAZE, None], ids=["streets", "scent", "rival"])
def test_no_bot_needs_a_gap_of_more_than_a_byte_a_cell(rules):
    game = Game(rules, 31, 28) if rules else Duel(31, 28, 0)

    def make():
        bot = Autopilot(game) if rules else Rival(game, 1)
        bot.choose()
        return bot

    make()  # which loads its code
    tracemalloc.start()
    _kept = make()
    sizes = [block.size for block in tracemalloc.take_snapshot().traces]
    tracemalloc.stop()
    assert max(sizes) == game.field.cells + 1  # CPython ends a bytearray with a spare byte


@pytest.mark.parametrize("desk_mode, screen", [(True, "demo"), (False, "notice")])
def test_only_the_desk_mode_goes_on_by_itself_after_running_out(monkeypatch, desk_mode, screen):
    rig = Rig()
    rig.options.is_watching = desk_mode
    rig.options.save()
    rig.wait_for("demo")
    fail(monkeypatch, ScoreLine, "update")
    rig.wait_for("notice")
    rig.wait(31_000, frame_ms=100)
    assert rig.screen == screen
