"""The title: the saved game, each mode with its score to beat, and the way to the rest."""

import os
from binascii import crc32

from snake import palette
from snake.core.rules import DUEL, MAZE, MAZES, MODES, QUEST, Rules
from snake.draw import text
from snake.screens.context import Context
from snake.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.picture import Picture

DEMO_AFTER_MS = 15_000

_QUEST_WON = b"\x01\x0d"  # its record in saves/progress.py, which would be slow to load for this
_NAME_WIDTH = 20  # of the heading
_MASCOT_WIDTH = 15


class Title(Menu):
    heading = "SNAKE"

    def __init__(self, context: Context, offer_mode: bool = False) -> None:
        """With `offer_mode`, the last mode is highlighted whatever else there is to offer."""
        super().__init__(context)
        self._idle_ms = 0
        # At power-on a panel lights sooner by showing the list a frame before all the rest.
        self._is_starting = "Title" not in context.places
        self._is_bare = self._is_starting and self.display.width >= 64
        self._is_crowned = context.store.get(b"Q") == _QUEST_WON
        self._entries: list[Rules | str] = list(MODES[:1] + (QUEST, DUEL, "PUZZLES") + MODES[1:])
        self._entries += ["LEVELS", "MORE"] if self._has_levels() else ["MORE"]
        saved = context.resumable()
        self._save_crc = crc32(context.store.get(saved))
        if saved:
            self._entries.insert(0, "RESUME")
        self.selected = self._entries.index(context.options.mode if offer_mode else self._offer())

    def items(self) -> list[str]:
        return [it if isinstance(it, str) else it.name.upper() for it in self._entries]

    def art(self) -> str:
        entry = self._entries[self.selected]
        if entry is QUEST and self._is_crowned:
            return "quest/crown"
        if entry == "PUZZLES":
            return "modes/puzzles"
        return "title/" + entry if isinstance(entry, str) else "modes/" + entry.name

    def value(self) -> str:
        return f"{text.CROWN}{self._best}" if self._best else ""

    def best(self) -> int:
        return self._best

    def choose(self) -> None:
        context = self.context
        entry = self._entries[self.selected]
        if entry is MAZE:
            context.go("pick_maze")
        elif isinstance(entry, Rules):
            context.start(entry)
        elif entry == "RESUME":
            context.resume()
        elif entry == "PUZZLES":
            context.go("puzzle_map")
        elif entry == "LEVELS":
            context.go("pick_level")
        else:
            context.go("more")

    def back(self) -> None:
        pass

    def press(self, button: int) -> None:
        self._idle_ms = 0
        super().press(button)

    def elapse(self, ms: int) -> None:
        self._idle_ms += ms

    def tick(self, ms: int) -> None:
        if self._is_starting:
            self._finish_starting()
        Menu.tick(self, ms)  # `super()` would allocate
        if self._idle_ms >= DEMO_AFTER_MS:
            self.context.go("attract")

    def draw(self) -> None:
        entry = self._entries[self.selected]
        # The entry and not its row, since the rows move when Resume comes and goes.
        self.context.places["Title"] = entry, self._save_crc
        self._best = 0 if self._is_bare or isinstance(entry, str) else self._best_in(entry)
        super().draw()

    def load(self, art: str) -> "Picture | None":
        return None if self._is_bare else super().load(art)

    def draw_heading(self, width: int) -> int:
        display = self.display
        if display.width < 64:
            return super().draw_heading(width)
        scale = 2 if display.height >= 64 else 1
        left = (width - scale * _NAME_WIDTH - 3 - _MASCOT_WIDTH) // 2
        text.draw(display, text.render(self.heading), left, 1, palette.ACCENT, scale)
        mascot = self.load("title/crowned mascot" if self._is_crowned else "title/mascot")
        if mascot:
            left += scale * _NAME_WIDTH + 3
            mascot.draw(display, left, 1, _MASCOT_WIDTH, scale * text.HEIGHT)
            self.parts.append(mascot)
        return text.ROW + 1 if scale == 1 else 2 * text.ROW + 3

    def _finish_starting(self) -> None:
        """Draw the pictures, and load a game's code now so that the first game opens sooner."""
        self._is_starting = False
        if self._is_bare:
            self._is_bare = False
            self.draw()
            self.display.show()
        if not self.context.hal.is_very_short_of_ram:
            import snake.screens.steered  # noqa: F401

    def _offer(self) -> Rules | str:
        """A game that has just been saved, or else where the player was, or else the last mode."""
        left_at, save_crc = self.context.places.get("Title", (None, None))
        if self._entries[0] == "RESUME" and save_crc != self._save_crc:
            return "RESUME"
        return left_at if left_at in self._entries else self.context.options.mode

    def _has_levels(self) -> bool:
        """From the names alone, since the code that reads levels is slow to load."""
        try:
            names = os.listdir(self.context.level_folder) if self.context.level_folder else []
        except OSError:
            return False
        # A Mac leaves hidden files in a folder, and Windows leaves these two.
        return any(it[0] != "." and it.lower() not in ("desktop.ini", "thumbs.db") for it in names)

    def _best_in(self, rules: Rules) -> int:
        """Maze has a table for each layout, and this is the best of them all."""
        from snake.saves import scores  # here, so that the first frame does without it

        context = self.context
        width, height = context.field_size(rules)
        variants = [b"\x01" if rules is QUEST else b""]  # as in core/quest.py, which is not loaded
        variants += [bytes((maze,)) for maze in range(MAZES if rules is MAZE else 0)]
        tables = [scores.table_for(rules, width, height, variant) for variant in variants]
        return max([scores.best(context.store, table, context.options.speed) for table in tables])
