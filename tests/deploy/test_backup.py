"""--backup and --restore, against a fake board on a pseudo-terminal."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snake.hal import Hal
from snake.saves.log import MAGIC, Log
from snake_deploy import saves_file
from snake_deploy.usb import console, nvm
from snake_sim.saves import FileStore
from support.cable import Cable
from support.drives import contents, deploy
from support.fake_board import READY, FakeBoard
from support.flash import Flash, records
from support.released import GOLDEN

OLD = (GOLDEN / "f9a17a2/saves.bin").read_bytes()
NEW = (GOLDEN / "283ffc8/saves.bin").read_bytes()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves.bin"


@pytest.fixture(autouse=True)
def quick_knocks(monkeypatch):
    """As patient as ever, but it asks for the REPL more often."""
    monkeypatch.setattr(console, "_KNOCKS", 400)


def flash(log=b"", size=4096, blank=b"\xff"):
    return Flash(log.ljust(size, blank))


def saved(memory):
    return records(Log(Flash(memory.image)))


def deploy_to(board, *flags, pull_after=None):
    with Cable(board.exchange, pull_after) as cable:
        return deploy(*flags, "--port", cable.port)


@pytest.mark.parametrize("log", [OLD, NEW, b""], ids=["f9a17a2", "283ffc8", "no saves"])
@pytest.mark.parametrize("sizes", [(4096, 8192), (8192, 4096)])
def test_saves_go_from_board_to_simulator_to_another_board(path, capsys, log, sizes):
    first = flash(log, sizes[0], blank=b"\x00" if sizes[0] == 8192 else b"\xff")  # as an ESP32's
    with FakeBoard(first) as board:
        assert deploy_to(board, "--backup", path) == 0
    assert records(FileStore(path)) == saved(first) and not first.writes

    FileStore(path).put(b"from the simulator", bytes(range(256)))
    second = flash(OLD, sizes[1])
    with FakeBoard(second) as board:
        assert deploy_to(board, "--restore", path) == 0
    assert saved(second) == records(FileStore(path)) and second.writes == 1
    assert set(board.programs) == {nvm._READ, nvm._WRITE}  # so no data was ever part of one
    assert capsys.readouterr().out.count(READY) == 2
    assert {it.name for it in path.parent.glob("saves*")} == {"saves.bin", "saves-replaced-1.bin"}


@pytest.mark.parametrize("log", [OLD, b""], ids=["used", "blank"])
def test_a_restore_can_be_undone(path, log):
    path.write_bytes(NEW)
    with FakeBoard(flash(log)) as board:
        for file in (path, path, path.with_name("saves-replaced-1.bin")):
            assert deploy_to(board, "--restore", file) == 0
    assert saved(board.nvm) == saved(flash(log)) and path.read_bytes() == NEW


@pytest.mark.parametrize("own", [b"", b"own"])
@pytest.mark.parametrize("other", [b"", b"other"])
def test_a_board_keeps_the_wiring_that_its_set_up_found(path, own, other):
    path.write_bytes(NEW)
    FileStore(path).put(Hal.set_up_key, other)
    wanted = flash(NEW)
    with FakeBoard(flash(OLD)) as board:
        for memory in (wanted, board.nvm):
            Log(memory).put(Hal.set_up_key, own)
        assert deploy_to(board, "--restore", path) == 0
    assert saved(board.nvm) == saved(wanted)


def test_another_programs_nvm_is_kept_whole(path):
    path.write_bytes(NEW)
    with FakeBoard(flash(b"my clock's alarms")) as board:
        image = bytes(board.nvm.image)
        assert deploy_to(board, "--restore", path) == 0
    assert path.with_name("saves-whole-nvm-1.bin").read_bytes() == image


def test_a_backup_keeps_what_the_file_held(path):
    path.write_bytes(b"diary")
    with FakeBoard(flash(NEW)) as board:
        assert deploy_to(board, "--backup", path) == deploy_to(board, "--backup", path) == 0
    assert [it.read_bytes() for it in path.parent.glob("saves-*")] == [b"diary"]


@pytest.mark.parametrize("spare", [0, -1])
def test_saves_that_do_not_fit_are_refused_and_nothing_is_lost(path, capsys, spare):
    for filler in (b"x", b"y"):  # only the current record counts
        FileStore(path).put(b"k", filler * (4096 - 10 - spare))
    files = contents(path.parent)
    with FakeBoard(flash(OLD)) as board:
        assert deploy_to(board, "--restore", path) == -spare
    said = capsys.readouterr()
    assert READY in said.out
    if spare:
        assert "take 4097 bytes, and this board has room for 4096" in said.err
        assert not board.nvm.writes and contents(path.parent) == files
    else:
        assert saved(board.nvm) == records(FileStore(path))


@pytest.mark.parametrize(
    "data, words",
    [
        (None, "there is no file"),
        (b"", "not a file of saves"),
        (b"SNKR\x01", "not a file of saves"),
        (b"\xa7\x02" + NEW[2:], "that this version knows"),
        (NEW * 200, "not a file of saves"),
        (NEW[:-3], "damaged or cut short"),
        (NEW[:300] + bytes([NEW[300] ^ 1]) + NEW[301:], "damaged"),
        ((MAGIC + b"\xff\xff\xff") * 13_000, "damaged"),
    ],
    ids=["missing", "empty", "a replay", "newer", "huge", "cut", "a flipped bit", "only markers"],
)
def test_a_bad_file_is_refused_before_the_board_is_touched(path, capsys, data, words):
    if data is not None:
        path.write_bytes(data)
    with FakeBoard(flash(OLD)) as board:
        assert deploy_to(board, "--restore", path) == 1
    assert words in capsys.readouterr().err and not board.typed


@pytest.mark.parametrize("name, words", [(".", "is a folder"), ("no/saves.bin", "is missing")])
def test_a_bad_place_for_a_backup_is_refused_first(tmp_path, capsys, name, words):
    with FakeBoard(flash(OLD)) as board:
        assert deploy_to(board, "--backup", tmp_path / name) == 1
    assert words in capsys.readouterr().err and not board.typed


@pytest.mark.parametrize("flag", ["--backup", "--restore"])
def test_a_dry_run_leaves_the_board_and_the_file_alone(path, flag):
    path.write_bytes(NEW)
    with FakeBoard(flash(OLD)) as board:
        assert deploy_to(board, flag, path, "--dry-run") == 0
    assert not board.typed and contents(path.parent) == {path.name: NEW}


@pytest.mark.parametrize("flags", ["--set SEED=1", "--source", "--export x", "--restore y"])
def test_a_backup_takes_no_other_job(path, flags):
    with pytest.raises(SystemExit):
        deploy("--backup", path, "--port", path, *flags.split())


def test_a_board_with_no_nvm_says_so(path, capsys):
    with FakeBoard(None) as board:
        assert deploy_to(board, "--backup", path) == 1
    assert "no NVM" in capsys.readouterr().err and not path.exists() and board.starts == 1


@pytest.mark.parametrize("way", ["to the board", "from the board"])
def test_saves_that_are_damaged_on_the_way_are_never_written(path, capsys, way):
    def garbling(typed):
        if way == "to the board":
            return board.exchange(typed.replace(b"a701", b"a700"))
        return board.exchange(typed).replace(b"a701", b"a700")

    path.write_bytes(NEW)
    with FakeBoard(flash(OLD)) as board, Cable(garbling) as cable:
        assert deploy("--restore", path, "--port", cable.port) == 1
    assert "damaged on the way" in capsys.readouterr().err
    assert not board.nvm.writes and board.starts == 1


def test_a_write_that_does_not_take_is_no_success(path, capsys):
    class WornOut(Flash):
        def __setitem__(self, span, data):
            super().__setitem__(span, b"\0" + data[1:])

    path.write_bytes(NEW)
    with FakeBoard(WornOut()) as board:
        assert deploy_to(board, "--restore", path) == 1
    said = capsys.readouterr().err
    assert "did not read back" in said and "saves-replaced-1.bin" in said


def test_wherever_the_cable_is_pulled_the_saves_are_old_or_new_and_a_second_run_mends(path):
    path.write_bytes(NEW)
    old, new = flash(saves_file.parse(OLD).packed(), 1024), flash(NEW, 1024)
    outcomes = set()
    for pull_after in itertools.count(1, 601):
        with FakeBoard(Flash(old.image)) as board:
            if deploy_to(board, "--restore", path, pull_after=pull_after) == 0:
                break
            now = saved(board.nvm)
            copies = list(path.parent.glob("saves-*"))
            assert now == saved(old) or (now == saved(new) and copies)
            assert all(records(FileStore(copy)) == saved(old) for copy in copies)
            outcomes.add((now == saved(new), bool(copies)))
            assert deploy_to(board, "--restore", path) == 0 and saved(board.nvm) == saved(new)
        for copy in path.parent.glob("saves-*"):
            copy.unlink()
    assert outcomes == {(False, False), (False, True), (True, True)}


KEYS = st.sampled_from([b"a", b"G", b"\xff", MAGIC])


@given(st.lists(st.tuples(KEYS, st.binary(max_size=8)), max_size=8), st.binary(max_size=12))
def test_a_backup_has_the_records_that_the_game_would_read(puts, torn):
    memory = flash(torn, 512)
    log = Log(memory)
    for key, value in puts:
        log.put(key, value)
    backup = saves_file.parse(bytes(memory.image).rstrip(b"\xff")).as_file()
    assert saved(flash(backup)) == records(log)
