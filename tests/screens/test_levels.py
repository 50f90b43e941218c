"""Picking a maze, and the player's own levels."""

import shutil
import sys

import pytest

from snake import DOWN, LEFT, RIGHT, UP, WALL, WON, Level
from snake.levels import files
from snake.saves import scores
from snake.screens.menus import tables
from snake_sim import cli
from support import tour
from support.flash import Flash
from support.rig import LEVELS, Rig, cells_of, drawing


@pytest.mark.parametrize(
    "layout, name", [*enumerate(["CORNERS", "RAILS", "GATES", "BLOCKS", "HOUR"])]
)
def test_a_maze_is_picked_by_name_and_is_the_one_played_again(layout, name):
    rig = Rig(seed="auto")
    rig.choose("PICK MAZE")
    rig.tap(*[DOWN] * (layout + 1))
    assert name in rig.current.items()[rig.current.selected]
    shown = cells_of(rig.view.game, WALL)
    rig.tap(RIGHT)
    for _ in range(2):
        assert (rig.game.maze, cells_of(rig.game, WALL)) == (layout, shown)
        rig.pause()
        rig.choose("END GAME")
        rig.wait(601, frame_ms=1)
        rig.tap(RIGHT)


def test_a_picked_maze_is_played_again_after_a_visit_to_the_title():
    rig = Rig(seed=0)
    rig.choose("PICK MAZE")
    rig.pick("GATES")
    rig.tap(rig.game.heading)
    rig.pause()
    rig.choose("MENU")
    rig.choose("RESUME")
    rig.pause()
    rig.choose("END GAME")
    rig.wait(601, frame_ms=1)
    rig.tap(RIGHT)
    assert (rig.screen, rig.game.maze) == ("play", 2)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(LEVELS, tmp_path / "levels")


def test_every_file_is_listed_and_one_that_cannot_be_played_says_why(folder, capsys):
    (folder / "._burrow.txt").write_bytes(b"\0\5\26")
    (folder / "Cave").write_bytes(b"\xef\xbb\xbf..>...\r\n")
    (folder / "huge.txt").write_bytes(b"." * 5_000_000)
    (folder / "notepad.txt").write_text("..>...", "utf-16")
    (folder / "__MACOSX").mkdir()
    (folder / "wide.txt").write_text("..>" + "." * 20)
    rig = Rig("neopixel-16x16", levels=folder)
    rig.choose("LEVELS")
    assert rig.current.label() == "BURROW"
    rig.tap(DOWN)
    assert rig.current.label() == "CAVE"
    rig.tap(*[DOWN, RIGHT] * 4)
    assert rig.screen == "pick_level"
    faults = (
        "huge.txt: it is over 4 KB",
        "lonely.txt: line 2: portal 7 has no twin",
        "notepad.txt: it is not UTF-8",
        "wide.txt: it is 23x1 but the field is 16x16; draw a smaller map",
    )
    for fault, line in zip(faults, capsys.readouterr().out.splitlines(), strict=True):
        assert fault in line
    rig.tap(DOWN)
    assert rig.current.label() == "BURROW"


def test_two_files_with_one_name_keep_their_own_scores_and_so_does_each_drawing(tmp_path):
    nvm = Flash()
    for file, top_row in (("a", "......"), ("b", "....#."), ("a", "...#.."), ("a", "..#...")):
        (tmp_path / file).write_text(f"name: Same\n{top_row}\n..>..." + "\n......" * 4)
        rig = Rig(nvm=nvm, levels=tmp_path)
        rig.choose("LEVELS")
        rig.tap(*[DOWN] * (file == "b"), RIGHT)
        rig.eat(1 + (file == "b"))
        rig.pause()
        rig.choose("END GAME")
    assert sorted(scores.best(rig.store, it, 3) for it in tables.listed(rig.store)) == [1, 1, 1, 2]


def test_opening_the_levels_reads_only_the_first_of_forty_files(tmp_path, monkeypatch):
    read, paths = files.read, []
    monkeypatch.setattr(files, "read", lambda path, limit: paths.append(path) or read(path, limit))
    rig = Rig(levels=tour.fill_level_folder(tmp_path / "levels"))
    rig.choose("LEVELS")
    rig.wait(1000)
    assert len(rig.current.items()) == 40 and [*map(files.file_name, paths)] == ["burrow.txt"]


def fill(folder, *names, text="..>..."):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def labels(rig):
    seen = []
    for _ in rig.current.items():
        seen.append(rig.current.label())
        rig.tap(DOWN)
    return seen


def test_a_file_that_goes_after_it_was_listed_says_so(tmp_path):
    rig = Rig(levels=fill(tmp_path, "a", "b"))
    rig.choose("LEVELS")
    (tmp_path / "b").unlink()
    rig.tap(DOWN, RIGHT)
    assert rig.current.label().startswith("B: IT CANNOT BE READ")


def test_numbers_in_names_sort_by_their_size(tmp_path):
    names = ["0", "1", "2", "03", "10", "a", "A 2", "a 2b", "a 11", "b1-9", "B1-10", "b2-1"]
    rig = Rig(levels=fill(tmp_path, *[name + ".txt" for name in reversed(names)]))
    rig.choose("LEVELS")
    assert labels(rig) == [name.upper() for name in names]


def test_no_file_is_left_off_the_list(tmp_path):
    rig = Rig(levels=fill(tmp_path, *[f"{number}.txt" for number in range(1, 151)]))
    rig.choose("LEVELS")
    rig.tap(UP, RIGHT)
    assert (rig.screen, rig.game.level.name) == ("play", "150")


def test_a_pack_opens_as_a_list_and_each_list_keeps_its_place(tmp_path):
    rig = Rig(levels=fill(tmp_path, "a.txt", "easy/1.txt", "easy/2.txt", "easy/more/3.txt"))
    rig.choose("LEVELS")
    assert labels(rig) == ["A", "EASY >"]
    rig.tap(DOWN, RIGHT)
    assert labels(rig) == ["1", "2", "MORE >"]
    rig.tap(UP, RIGHT)
    assert labels(rig) == ["3"]
    rig.tap(LEFT, UP, LEFT)
    assert rig.current.label() == "EASY >"
    rig.tap(LEFT)
    rig.choose("LEVELS")
    rig.tap(RIGHT, RIGHT)
    assert (rig.screen, rig.game.level.name) == ("play", "2")


def test_an_empty_pack_says_where_its_levels_go(tmp_path):
    (tmp_path / "easy").mkdir()
    rig = Rig(levels=tmp_path)
    rig.choose("LEVELS")
    rig.tap(RIGHT, RIGHT)
    assert rig.current.label().endswith("/LEVELS/EASY")


def test_the_saves_know_of_the_files_in_packs(tmp_path):
    fill(tmp_path, "a.txt", "easy/more/3.txt")
    ids = [files.file_id(f"{tmp_path}/{it}", "..>...") for it in ("a.txt", "easy/more/3.txt")]
    assert files.file_ids(str(tmp_path)) == ids


def clear_and_go_on(rig):
    while rig.screen == "puzzle" and not rig.attempt.puzzle.is_cleared():
        rig.tap(RIGHT)
    rig.wait_for("stars")
    rig.wait(700)
    rig.tap(RIGHT)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_after_a_puzzle_of_your_own_comes_the_next_in_its_pack(tmp_path, is_resumed):
    fill(tmp_path, "easy/2.txt", "easy/11.txt", text="..>*")
    rig = Rig(levels=fill(tmp_path, "easy/10.txt", text="..>..*"))
    rig.choose("LEVELS")
    rig.tap(RIGHT, DOWN, RIGHT, RIGHT)
    if is_resumed:
        rig.app.stop()
        rig = Rig(nvm=rig.nvm, levels=tmp_path)
        rig.choose("RESUME")
    clear_and_go_on(rig)
    assert (rig.screen, rig.current.label()) == ("pick_level", "11")


def test_the_press_after_a_puzzle_is_answered_before_its_file_is_looked_for(tmp_path, monkeypatch):
    rig = Rig(levels=fill(tmp_path, "1.txt", "2.txt", text="..>.*"))
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    answered = []
    monkeypatch.setattr(files, "paths", lambda folder: answered.append(rig.shows("LEVELS")) or [])
    clear_and_go_on(rig)
    assert answered == [True]


def test_after_a_puzzle_whose_file_has_gone_comes_the_title(tmp_path):
    rig = Rig(levels=fill(tmp_path, "1.txt", "2.txt", text="..>.*"))
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    (tmp_path / "1.txt").unlink()
    clear_and_go_on(rig)
    assert rig.screen == "title"


@pytest.mark.parametrize("display", ["hub75-64x32", "neopixel-32x8"])
@pytest.mark.parametrize("width", [32, 40, 64, 65])
def test_the_level_flag_plays_the_puzzles_that_the_list_plays(tmp_path, display, width):
    fill(tmp_path, "long.txt", text="..>*".ljust(width, ".") + "\n" + "." * width)
    rig = Rig(display, levels=tmp_path)
    rig.choose("LEVELS")
    fits = width <= rig.hal.display.width
    assert bool(rig.current.offered) == fits
    flags = ["--display", display, "--level", str(tmp_path / "long.txt")]
    assert (cli.main(["--headless", "--seconds", "1", *flags]) == 0) == fits


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_files_name_need_not_be_utf_8(tmp_path):
    (tmp_path / "caf\udce9.txt").write_text("..>..")
    rig = Rig(levels=tmp_path)
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    assert (rig.screen, rig.game.level.name) == ("play", "caf?")


def test_when_the_levels_have_gone_it_says_where_they_go(folder):
    rig = Rig(levels=folder)
    shutil.rmtree(folder)
    rig.choose("LEVELS")
    assert "/LEVELS" in rig.current.label()
    rig.tap(RIGHT, DOWN, LEFT)
    assert rig.screen == "title"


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
    rig.wait_for("result")
    assert rig.game.ended == WON
    assert [tables.name(table) for table in tables.listed(rig.store)] == ["Burrow"]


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


CAVE = "goal: 8\nedges: wrap\n1..2....\n..>..#..\n" + "........\n" * 3 + "2......1\n"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CAVE.replace("\n", "\r\n"),
        CAVE.replace("\n", "\r").upper(),
        CAVE.replace("goal: 8\n", "Name: Cave\ngrow: 1\n") + 'goal = "8"',
        CAVE.replace("1", "7").replace("...", "\u2026"),
        "".join("  " + line + "\n" for line in CAVE.split("\n")),
    ],
)
def test_a_files_id_goes_by_how_it_plays(text):
    assert Level.parse(text).fingerprint() == Level.parse(CAVE).fingerprint()
    assert files.file_id("a", text) == files.file_id("a", CAVE)
    for other in (CAVE.replace("8", "9"), CAVE.replace("#.", ".#"), "grow: 2\n" + CAVE):
        assert files.file_id("a", text) != files.file_id("a", other)


def test_the_list_shows_a_levels_best_under_any_name_and_writes_nothing(tmp_path):
    rig = Rig(levels=fill(tmp_path, "level.txt", text=CAVE))
    rig.choose("LEVELS")
    rig.tap(RIGHT)
    rig.eat(1)
    rig.pause()
    rig.choose("END GAME")
    (tmp_path / "level.txt").rename(tmp_path / "cave.txt")
    rig, writes = Rig(nvm=rig.nvm, levels=tmp_path), rig.nvm.writes
    rig.choose("LEVELS")
    assert rig.shows("CAVE *1") and (rig.app.best, rig.nvm.writes) == (1, writes)


def test_the_list_after_a_puzzle_asks_before_it_ends_a_paused_level(tmp_path):
    rig = Rig(levels=fill(fill(tmp_path, "1.txt", text="..>*"), "2.txt", text=CAVE))
    rig.choose("LEVELS")
    rig.tap(DOWN, RIGHT)
    rig.eat(1)
    rig.pause()
    rig.choose("MENU")
    rig.choose("LEVELS")
    rig.tap(UP, RIGHT)
    clear_and_go_on(rig)
    rig.tap(RIGHT)
    assert rig.current.items() == ["RESUME", "NEW GAME ENDS LEVELS 1"]
    rig.pick("NEW GAME")
    assert (rig.screen, rig.game.score) == ("play", 0)
