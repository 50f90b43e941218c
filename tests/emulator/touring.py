"""Takes the whole tour on the emulated board."""

from emulator import HERE, EmulatedBoard, set_ram_aside
from snake import RIGHT, UP
from snake.draw import Layout
from support import tour
from support.rig import settings_for

EXPECTED = (
    "screen|",
    "snake ready",
    "snake check",
    "snake set-up",
    "snake: lonely.txt",
    "snake: the panel may flicker",
    "snake: the saves are full",
    "idle",
    # What CircuitPython says at a restart.
    "Code done running",
    "soft reboot",
    "Auto-reload is",
    "code.py output",
    "[CYW43]",
    "took|",
)


class BoardGuide(tour.Guide):
    def __init__(self, board, patience_ms):
        super().__init__()
        self.press, self.release, self.nvm = board.press, board.release, board.nvm
        self._board = board
        self._patience_ms = patience_ms
        self.changes = []  # ms until lit, ms until ready, the screen before, and the one after
        self.free = []  # bytes, after a collection, with the screen that was open
        self.restarts = 0

    def run(self, ms, until=None):
        board = self._board
        board.serial.clear()
        board.run(ms, until)
        for line in board.serial:
            assert line.startswith(EXPECTED), (self.screen, line)
            if line.startswith("screen|"):
                _, name, free, selected, *items = line.split("|")
                self.free.append((int(free), name))
                self.arrive(name, int(selected), items)
            elif line.startswith("soft reboot"):
                self.restarts += 1
            elif line.startswith("took|"):
                _, lit_ms, ms, left, opened = line.split("|")
                self.changes.append((int(lit_ms), int(ms), left, opened))

    def slowest_changes(self):
        """A line for each change of screen. One screen twice is a slow frame within it."""
        slowest = {(left, to): (lit, ready) for lit, ready, left, to in sorted(self.changes)}
        return [
            f"{left} to {to}: lit in {lit} ms, ready in {ready} ms"
            for (left, to), (lit, ready) in sorted(slowest.items(), key=lambda it: it[1])[::-1]
        ]

    def settle(self):
        """A board is deaf to the buttons while it loads a screen or erases flash."""
        self.press("ask")
        self.run(self._patience_ms, "idle")
        self.release("ask")
        self.run(3)

    def hand_over_the_goal(self):
        self._cheat()
        self.tap(RIGHT)

    def end_act(self):
        self._cheat()
        self.run(self._patience_ms, "screen|demo")

    def _cheat(self):
        self.press("cheat")
        self.run(50)  # longer than the rest that follows each new screen
        self.release("cheat")

    def fast_forward(self, screen):
        self.press("fast-forward")
        self.run(3 * self._patience_ms, f"screen|{screen}")
        self.release("fast-forward")


def take_tour(drive, display, seed=0, set_aside=0, rounds=2):
    """With so many bytes of RAM set aside. Returns the guide, who knows what the tour met."""
    settings = settings_for(display)
    layout = Layout(settings.width, settings.height, None)
    (drive / "code.py").write_text((HERE / "tour_code.txt").read_text("utf-8"))
    tour.fill_level_folder(drive / "levels")
    if set_aside:
        set_ram_aside(drive, set_aside)
    nvm = tour.well_used((layout.columns, layout.rows))
    model = None if "hub75" in display else settings  # a model of a panel only slows it
    with EmulatedBoard(drive, model, nvm, held=UP) as board:
        guide = BoardGuide(board, 12_000 if (drive / "lib/snake/app.py").exists() else 3000)
        guide.run(12_000, "screen|")
        tour.take(guide, seed, rounds)
        assert board.erases() >= 1
    return guide
