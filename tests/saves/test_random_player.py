"""A seeded player, who plays by the buttons, meddles with the level files and pulls the plug.

After each event, NVM must hold all that a simple model says has been earned.
"""

import contextlib
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest

from snake import DOWN, LEFT, RIGHT, UP, WON, Game, Level
from snake.core.rules import LEVEL
from snake.modes import levels, puzzles, quest
from snake.routes import mode_named
from snake.saves import scores
from snake.saves.give_way import SURE_LEVELS
from snake.saves.log import Log
from support.flash import Flash, PowerCut
from support.rig import Rig
from support.saves import attempt_of, enter, entries

PUZZLES = {number: puzzles.read(number) for number in (1, 2, 3)}


@dataclass
class Model:
    """A table is known by its key, without the level's name."""

    bests: dict = field(default_factory=dict)  # (table, speed): score. A level's speed is None.
    paused: dict = field(default_factory=dict)  # a mode's name: (table, speed, score)
    solving: dict = field(default_factory=dict)  # a puzzle's number, or its Drawing: (stars, moves)
    stage: int = 1

    def copy(self):
        return Model({**self.bests}, {**self.paused}, {**self.solving}, self.stage)

    def end(self, mode):
        if mode in self.paused:
            table, speed, score = self.paused.pop(mode)
            place = (table, None if mode == "levels" else speed)
            self.bests[place] = max(self.bests.get(place, 0), score)

    def save(self, attempt, is_ended=False):
        mode, table = attempt.mode.name, attempt.table()[: scores.NAME_AT]
        self.paused[mode] = (table, attempt.speed, attempt.final_score())
        if mode == "quest":
            self.stage = max(self.stage, attempt.stage + (attempt.game.ended == WON))
        if is_ended or attempt.is_over():
            self.end(mode)


class Drawing:
    """A level as it plays, however its file is named and spelt. Every fifth is a puzzle."""

    def __init__(self, number):
        self.is_puzzle = number % 5 == 0
        walls = f"{number:09b}".replace("0", ".").replace("1", "#")
        self.text = f"{walls}\n.........\n..>..{'.*'[self.is_puzzle]}...\n........."
        self.level = Level.parse(self.text)
        self.table = mode_named("levels").table(31, 12, self.level.fingerprint())


class Handheld(Flash):
    """A cut while it erases would lose everything, as docs/storage.md admits. So there is none."""

    def __setitem__(self, span, data):
        if self.image[span].strip(b"\xff"):
            self.cut_after = None
        super().__setitem__(span, data)


class Player:
    def __init__(self, seed, folder):
        self.dice, self.folder = random.Random(seed), folder
        self.flash, self.model, self.counts = Handheld(), Model(), Counter()
        self.files = {}  # a file's name: its Drawing
        self.drawings = map(Drawing, range(1, 512))
        self.seconds = iter(range(100, 100_000, 100))  # which tell one game from another
        self.switch_on()
        for number in range(SURE_LEVELS):
            self.write(f"{number}.txt", next(self.drawings))
        for name, drawing in self.files.items():
            for speed in () if drawing.is_puzzle else (1, 2, 3, 3, 4, 5):
                level = levels.read(f"{folder}/{name}")
                attempt = attempt_of(Game(LEVEL, 31, 12, 0, level), speed)
                attempt.game.score, attempt.seconds = speed, next(self.seconds)
                enter(self.rig.store, attempt)
                self.model.bests[drawing.table, None] = speed

    def switch_on(self):
        self.rig = Rig(nvm=self.flash, levels=self.folder, seed=self.dice.randrange(1000))

    def turn(self):
        """From power on to power off."""
        dice = self.dice
        if dice.random() < 0.6:
            dice.choice([self.rename, self.renumber, self.respell, self.redraw])()
        self.switch_on()
        self.rig.options.speed = dice.randint(1, 5)
        mode = dice.choice(["classic", "rush", "wrap", "maze", "quest", "puzzles"] + ["levels"] * 5)
        with contextlib.suppress(PowerCut):
            if mode == "puzzles":
                self.solve(dice.choice([*PUZZLES]))
            else:
                self.play(mode)

    def event(self, action, change=lambda model: None):
        """If the power goes in the middle of its write, all of it counts or none of it."""
        self.flash.cut_after = self.dice.randrange(80) if self.dice.random() < 0.3 else None
        writes, before = self.flash.writes, self.model.copy()
        try:
            action()
            change(self.model)
        except PowerCut:
            self.counts["torn writes"] += 1
            change(self.model)
            if self.losses():
                self.model = before
            raise
        finally:
            self.flash.cut_after = None
            assert self.losses() == [] and self.flash.writes <= writes + 1
        assert self.rig.screen != "notice"

    def losses(self):
        log, model = Log(self.flash), self.model
        games = {}
        for key in filter(scores.is_table, log.keys()):
            games.setdefault(key[: scores.NAME_AT], []).extend(entries(log, key))
        lost = [("twice", table) for table, them in games.items() if len({*them}) < len(them)]
        present = {drawing.table for drawing in self.files.values()}
        for (table, speed), best in model.bests.items():
            found = [game[0] for game in games.get(table, []) if speed in (None, game[3])]
            if (speed or table in present) and max(found, default=0) != best:
                lost.append(("best", table, speed))
        for mode in ("classic", "rush", "wrap", "maze", "quest", "levels"):
            if mode_named(mode).slot.header(log)[2:] != model.paused.get(mode, ())[2:]:
                lost.append(("game", mode))
        for puzzle, kept in model.solving.items():
            if puzzle in PUZZLES or puzzle in self.files.values():
                which = (puzzle, PUZZLES[puzzle]) if puzzle in PUZZLES else (0, puzzle.level)
                attempt = puzzles.PuzzleAttempt(None, log, *which)
                if (attempt.best, attempt.puzzle.moves) != kept:
                    lost.append(("puzzle", puzzle))
        return lost + ["stage"] * (quest.reached(log) != model.stage)

    # Playing.

    def play(self, mode):
        rig, dice = self.rig, self.dice
        is_new = mode not in self.model.paused or dice.random() < 0.35
        self.browse(mode.upper())
        if mode in self.model.paused:
            rig.tap(RIGHT)
            assert rig.screen == "question"
            self.browse("NEW GAME" if is_new else "RESUME")
        if is_new and (mode in ("maze", "levels") or (mode == "quest" and self.model.stage > 1)):
            rig.tap(RIGHT)
            rig.current.move(dice.randrange(SURE_LEVELS))
            rig.advance(0)
        if is_new and mode == "levels":
            walls = rig.attempt.game.level.walls
            [drawing] = [it for it in self.files.values() if it.level.walls == walls]
            if drawing.is_puzzle:
                self.solve(drawing)
                return
        self.event(lambda: rig.tap(RIGHT), lambda model: is_new and model.end(mode))
        self.event(lambda: rig.wait_for("play"))
        attempt = rig.attempt
        if not is_new:
            assert attempt.final_score() == self.model.paused[mode][2]
            self.counts["resumed"] += 1
        elif mode == "levels":
            assert attempt.table().startswith(drawing.table)
        if is_new or mode == "quest":
            self.score(attempt)
        self.stop(attempt)

    def score(self, attempt):
        rig = self.rig
        if attempt.mode.name != "quest":
            rig.eat()
            rig.set_score(self.dice.randrange(1, 200), next(self.seconds))
        elif not attempt.game.food.eaten:
            attempt.seconds = next(self.seconds)
            if attempt.stage < 12 and self.dice.random() < 0.6:
                self.event(rig.clear_stage, lambda model: model.save(attempt))
                if self.dice.random() < 0.5:
                    raise PowerCut  # at the card, with no write under way
                rig.wait_for("stage_card")
                self.event(lambda: rig.wait_for("play"))
            else:
                rig.eat()

    def stop(self, attempt):
        rig, way = self.rig, self.dice.choice(["pause", "pause", "end", "crash", "switch off"])
        if way == "crash" and not attempt.game.field.wraps:
            self.event(self.crash, lambda model: model.save(attempt))
        elif way != "switch off":
            self.event(rig.pause, lambda model: model.save(attempt))
            if way == "end":
                self.event(lambda: rig.choose("END GAME"), lambda model: model.save(attempt, True))

    def crash(self):
        for _ in range(100):
            if self.rig.screen == "play":
                self.rig.tap(self.rig.game.heading)
                self.rig.advance(400)
        assert self.rig.screen == "crash_or_win"

    def solve(self, puzzle):
        rig = self.rig
        if puzzle in PUZZLES:
            rig.choose("PUZZLES")
            self.browse(str(puzzle))
        self.event(lambda: rig.tap(RIGHT))
        game = rig.attempt.puzzle
        stars, moves = self.model.solving.get(puzzle, (0, 0))
        assert (rig.attempt.best, game.moves) == (stars, moves)

        def save(model):
            model.solving[puzzle] = (max(stars, game.stars()), game.moves * (not game.is_cleared()))

        def wander():
            for way in self.dice.choices([RIGHT, RIGHT, RIGHT, RIGHT, DOWN, LEFT, UP], k=4):
                if rig.screen == "puzzle":
                    rig.tap(way)
            if rig.screen == "puzzle":
                rig.pause()

        self.event(wander, save)

    def browse(self, words):
        menu = self.rig.current
        while not menu.items()[menu.selected].startswith(words):
            self.rig.tap(DOWN)

    # Meddling.

    def write(self, name, drawing):
        title = self.dice.choice(["", "name: Cave\n", "name: CAVE\n", "name: The long way round\n"])
        edges = self.dice.choice(["", "edges: kill\n"])
        (self.folder / name).write_text(title + edges + drawing.text)
        self.files[name] = drawing

    def move(self, old, new):
        (self.folder / old).replace(self.folder / new)
        self.files[new] = self.files.pop(old)

    def rename(self):
        self.move(self.dice.choice([*self.files]), f"level {next(self.seconds)}.txt")

    def renumber(self):
        """Each file takes the next one's name, to make room for a new first level."""
        names = sorted(self.files)
        for old, new in reversed([*zip(names, names[1:])]):
            self.move(old, new)
        self.write(names[0], next(self.drawings))

    def respell(self):
        self.write(*self.dice.choice([*self.files.items()]))

    def redraw(self):
        self.write(self.dice.choice([*self.files]), next(self.drawings))


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_lost(seed, tmp_path, capsys):
    player = Player(seed, tmp_path)
    capsys.readouterr()
    for _ in range(80):
        player.turn()
    assert "have made room" in capsys.readouterr().out
    assert player.counts["torn writes"] >= 5 and player.counts["resumed"] >= 5
