"""Takes the whole tour on the emulated board."""

from emulator import HERE, EmulatedBoard, limit_heap
from snake import RIGHT, UP
from snake.draw.layout import Layout
from support import tour
from support.rig import settings_for

TOUR_HEAPS = {"hub75-64x32": 138_000, "hub75-64x64": 146_000}  # bytes free at boot
EXPECTED = (
    "screen|",
    "snake ready",
    "snake check",
    "snake set-up",
    "snake: lonely.txt",
    "snake: too little memory",
    "snake: the saves are full",
    "idle",
    "took|",
)


class BoardGuide(tour.Guide):
    def __init__(self, board):
        super().__init__()
        self.press, self.release, self.nvm = board.press, board.release, board.nvm
        self._board = board
        self.changes = []  # ms until lit, ms until ready, the screen before, and the one after

    def run(self, ms, until=None):
        board = self._board
        board.serial.clear()
        board.run(ms, until)
        for line in board.serial:
            assert line.startswith(EXPECTED), (self.screen, line)
            if line.startswith("screen|"):
                _, name, selected, *items = line.split("|")
                self.arrive(name, int(selected), items)
            elif line.startswith("took|"):
                _, lit_ms, ms, left, opened = line.split("|")
                self.changes.append((int(lit_ms), int(ms), left, opened))

    def settle(self):
        """A board is deaf to the buttons while it loads a screen or erases flash."""
        self._board.type("?")
        self.run(3000, "idle")

    def hand_over_the_goal(self):
        self._cheat()
        self.tap(RIGHT)

    def end_act(self):
        self._cheat()
        self.run(3000, "screen|attract")

    def _cheat(self):
        self.press("cheat")
        self.run(50)  # longer than the rest that follows each new screen
        self.release("cheat")

    def fast_forward(self, screen):
        self.press("fast-forward")
        self.run(8000, f"screen|{screen}")
        self.release("fast-forward")


def take_tour(drive, display, heap=None):
    """Returns the guide, who knows which screens it visited and how long they took to open."""
    settings = settings_for(display)
    layout = Layout(settings.width, settings.height, None)
    (drive / "code.py").write_text((HERE / "tour_code.txt").read_text("utf-8"))
    tour.fill_level_folder(drive / "levels")
    if heap:
        limit_heap(drive, heap)
    nvm = tour.well_used((layout.columns, layout.rows))
    with EmulatedBoard(drive, None, nvm, held=UP) as board:  # a model of the panel only slows it
        assert not heap or heap - 4200 < board.heap_at_boot < heap + 500, board.heap_at_boot
        guide = BoardGuide(board)
        guide.run(1500)
        tour.take(guide)
        assert board.erases() >= 1
    return guide
