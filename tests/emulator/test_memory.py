"""The game on boards with little heap."""

import pytest

from emulator import PICO, PICO_2, PICO_W, EmulatedBoard, limit_heap
from emulator.touring import take_tour
from snake import RIGHT, UP
from snake.saves.log import Log
from support import tour
from support.flash import Flash
from support.rig import settings_for
from support.saves import saved

SPARE = 8000  # bytes that must be free on every screen


@pytest.mark.parametrize(
    "display, seed",
    [
        pytest.param("hub75-64x32", 0, marks=pytest.mark.boards(PICO, PICO_W)),
        ("hub75-64x64", 1),
        ("hub75-64x64", 2),
        pytest.param("neopixel-16x16", 3, marks=pytest.mark.boards(PICO_W)),
    ],
)
def test_the_whole_tour_in_any_order(drive, display, seed):
    guide = take_tour(drive(display), display, seed)
    print("least free:", min(guide.free), "restarts:", guide.restarts)
    print(*guide.slowest_changes(), sep="\n")
    assert guide.visited >= tour.SCREENS and min(guide.free)[0] >= SPARE


@pytest.mark.boards(PICO_2)
def test_a_board_with_ram_to_spare_never_restarts(drive):
    guide = take_tour(drive("hub75-64x64"), "hub75-64x64")
    assert guide.visited >= tour.SCREENS and not guide.restarts


def test_source_files_play_every_mode_on_a_small_display(drive):
    guide = take_tour(drive("neopixel-16x16", source=True), "neopixel-16x16", rounds=1)
    assert guide.visited >= tour.SCREENS


def test_a_full_log_costs_no_heap(drive):
    root = drive("hub75-64x32")
    limit_heap(root, 150_000)
    free = []
    for nvm in (b"", tour.well_used((31, 12))):
        with EmulatedBoard(root, nvm=nvm) as board:
            free.append(int(board.run_until("snake ready").split()[-3]))
    # A copy of the log would be 4 KB. The title's scores and stray blocks are a few hundred bytes.
    assert abs(free[0] - free[1]) < 1000


OWN_START = """
import gc
from snake_board.host import Board, read_settings
settings = read_settings()
gc.collect()
with Board(settings) as board:
    gc.collect()
    board.start()
    print("started")
"""


@pytest.mark.parametrize("display", ["hub75-64x32", "hub75-64x64"])
@pytest.mark.parametrize("heap", [150_000, 158_000, 166_000, None])
def test_a_makers_own_code_starts_wherever_it_leaves_the_gaps(drive, display, heap):
    root = drive(display)
    (root / "code.py").write_text(OWN_START)
    if heap:
        limit_heap(root, heap)
    with EmulatedBoard(root) as board:
        board.run_until("Code done running")
    assert "started" in board.serial


LITTER = """
import gc
from snake_board.host import Board, read_settings
board = Board(read_settings())
board.start()
gc.collect()
free, start = gc.mem_free(), gc.mem_alloc()
most = start
while gc.mem_alloc() >= most:
    most = gc.mem_alloc()
    bytes(200)
print("littered", free, most - start)
"""


def test_garbage_fills_the_whole_heap_before_it_is_collected(drive):
    """CircuitPython would otherwise keep to 128 KB, and collect it over and over."""
    root = drive("hub75-64x32")
    (root / "code.py").write_text(LITTER)
    with EmulatedBoard(root) as board:
        _, free, littered = board.run_until("littered").split()
    assert int(littered) > int(free) - 12_000


MORE_NAMES = """
import gc
from snake_board.host import Board, read_settings
Board(read_settings()).start()
gc.collect()
before = gc.mem_alloc()
for number in range(600):
    chr(0x1000 + number)
print("the names took", gc.mem_alloc() - before)
"""


@pytest.mark.parametrize("display", ["hub75-64x32", "ht16k33-8x8"])
@pytest.mark.parametrize("held", [None, UP])
def test_the_table_of_names_has_grown_before_the_first_press(drive, display, held):
    """A button that is held opens the hardware check, which has fewer names than the title."""
    root = drive(display)
    (root / "code.py").write_text(MORE_NAMES)
    with EmulatedBoard(root, settings_for(display), held=held) as board:
        assert int(board.run_until("the names took").split()[-1]) < 6000


SMALL_GAPS = """
from snake import loader
crumbs = [None] * 400
try:
    for at in range(len(crumbs)):
        crumbs[at] = bytes(1000)
except MemoryError:
    for at in range(0, len(crumbs), 2):
        crumbs[at] = None
    loader.claim_the_heap()
    print("claimed")
"""


def test_a_heap_with_only_small_gaps_does_not_stop_the_start(drive):
    root = drive("hub75-64x32")
    (root / "code.py").write_text(SMALL_GAPS)
    with EmulatedBoard(root) as board:
        board.run_until("Code done running")
    assert board.serial[0] == "claimed"


def test_a_panel_that_does_not_fit_is_not_blamed_on_its_wires(drive):
    root = drive("hub75-128x64")
    limit_heap(root, 66_000)
    with EmulatedBoard(root) as board:
        board.run_until("Code done running")
    assert "too little memory for a hub75-128x64" in board.serial[0]


@pytest.mark.parametrize("heap", [74_000, 86_000, 94_000])
def test_a_game_that_does_not_fit_says_so_on_the_leds(drive, heap):
    """These run out as the saves open, as the game loads, and as the engine loads."""
    display = "hub75-32x16"
    root = drive(display)
    limit_heap(root, heap)
    with EmulatedBoard(root, settings_for(display)) as board:
        board.run(2500)
        lit = [led for row in board.leds() for led in row if any(led)]
        assert len(lit) == 24 and not any(green or blue for _, green, blue in lit), board.serial
        board.run_until("out of memory; choose")
        board.run(8000)
        assert not any("soft reboot" in line for line in board.serial)
        assert not any("snake ready" in line for line in board.serial)


HOG = """
from snake_board.host import Board, read_settings
with Board(read_settings()) as board:
    app = board.start()
    while not (app.screen.attempt and app.screen.attempt.seconds):
        app.frame()
    def hog(ms):
        while True:
            app.screen.hoard = [getattr(app.screen, "hoard", None), bytearray(24)]
    app.screen.tick = hog
    while True:
        app.frame()
"""


def test_running_out_in_play_saves_the_game_says_so_and_restarts(drive):
    root = drive("hub75-64x32", "MODE=wrap")
    (root / "code.py").write_text(HOG)
    with EmulatedBoard(root) as board:
        board.run_to_title()
        for _ in range(2):
            board.hold(RIGHT, 40)
            board.run(400)
        board.run_until("out of memory, so any game was saved")
        board.run(1000)
        board.press(RIGHT)  # and it stays down through the restart
        board.run_until("snake ready")
        assert not any("snake check" in line for line in board.serial)
        assert saved(Log(Flash(board.nvm()))).seconds == 1
