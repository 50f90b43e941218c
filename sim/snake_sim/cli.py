"""`snake-sim`: builds a session from the flags, runs it, and writes what was asked for."""

import argparse
import math
import sys
from pathlib import Path

from snake.attempt import Attempt
from snake.context import Context
from snake.core.game import Game
from snake.draw import field_size
from snake.modes.own import OwnAttempt
from snake.routes import ALL_MODES, Mode, mode_named
from snake.saves.options import DEFAULT_SPEED
from snake.settings import Settings, SetupError
from snake_sim import (
    SimError,
    arguments,
    bot,
    capture,
    configuring,
    files,
    loading,
    miswiring,
    report,
    solver,
)
from snake_sim.app import DesktopApp
from snake_sim.host import Desktop
from snake_sim.interrupts import interrupts_noted
from snake_sim.program import Program
from snake_sim.replay.recorder import Recorder
from snake_sim.saves import FileStore
from snake_sim.session import Session
from snake_sim.window.loop import Window

_HEADLESS_FRAME_MS = 10
_HEADLESS_SECONDS = 10
_BOT_GAMES = 10


def main(argv: list[str] | None = None) -> int:
    try:
        args = arguments.parse(argv)
        if args.solve:
            return _print_solution(args.level)
        settings = configuring.load_settings(args)
        is_known = args.mode in (None, *(mode.name for mode in ALL_MODES))
        if args.replay or args.scores or not is_known:  # otherwise the app will look for them
            args.mode = loading.load_modes(_modes_folder(args), args.mode)
        if args.show_settings:
            settings.mode = args.mode or settings.mode
            configuring.show(settings)
            return 1 if settings.warnings else 0
        _check_outputs(args)
        if args.scores:
            _print_scores(args.saves)
            return 0
        if args.bot and args.headless and (args.games or not _outputs(args)):
            _print_bots_results(args, settings)
            if not _outputs(args):
                return 0
        recorder = Recorder(args.record) if args.record else None
        session = _open_session(args, settings, recorder)
        only_checking = args.headless and args.replay and not _outputs(args)
        if not only_checking:
            _run(session, args, recorder)
    except (SimError, SetupError, OSError) as error:
        print("snake-sim:", error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:  # while a bot's games or a replay were being worked through
        return 130
    return 0


def _modes_folder(args: argparse.Namespace) -> Path:
    beside: Path = args.settings or args.saves or files.default_saves()
    return (beside.parent / "modes").resolve()


def _print_solution(path: Path) -> int:
    """Returns the exit status, which is 1 if no solution was found."""
    level = loading.read_level(path)
    if not level.is_puzzle:
        raise SimError(f"{path} is no puzzle; mark its food with *")
    try:
        moves = solver.solve(level)
    except solver.TooLarge as error:
        print(f"{level.name} is too large to search: {error}")
        return 1
    if moves is None:
        print(f"{level.name} has no solution")
        return 1
    print(f"par: {len(moves)}")
    print(solver.in_words(moves))
    if level.par not in (0, len(moves)):
        print(
            f"snake-sim: {path} gives par {level.par}; change it to {len(moves)}", file=sys.stderr
        )
    return 0


def _print_scores(path: Path | None) -> None:
    if path:
        files.read(path, 0)  # a file that was named has to be there
    path = path or files.default_saves()
    lines = report.stored(FileStore(path))
    for line in lines:
        print(line)
    if not lines:
        print(f"snake-sim: there are no scores in {path}", file=sys.stderr)


def _print_bots_results(args: argparse.Namespace, settings: Settings) -> None:
    level = loading.load_level(args.level, settings) if args.level else None
    mode = _watched(args, settings)
    is_puzzle = level and level.is_puzzle
    width, height = settings.upright_size() if is_puzzle else field_size(settings, mode.rules)
    first = settings.seed or 0

    def new_attempt(seed: int) -> Attempt:
        if not (level or mode.file):  # its folder may have a rule of its own
            seeded = settings.changed(seed=seed)
            attempt: Attempt = mode.code().new_attempt(Context(Desktop(seeded), seeded), mode)
            return attempt
        game = Game(mode.rules, width, height, seed, level)
        if mode.file:
            return OwnAttempt(mode, game, DEFAULT_SPEED).load(None)
        return Attempt(mode, game, DEFAULT_SPEED)

    seeds = range(first, first + (args.games or _BOT_GAMES))
    try:
        for line in bot.compare(bot.Bot(args.bot), new_attempt, seeds):
            print(line, flush=True)
    except ValueError as error:  # from the mode's file
        raise SimError(str(error)) from None


def _watched(args: argparse.Namespace, settings: Settings) -> Mode:
    """The mode that the computer is to play. A bot can play only one snake, with one life."""
    mode = mode_named("levels" if args.level else args.mode or settings.mode)
    unplayable = ("puzzles", "levels") + (("quest", "duel") if args.bot else ())
    return mode_named("classic") if mode.name in unplayable and not args.level else mode


def _outputs(args: argparse.Namespace) -> list[Path]:
    return [path for path in (args.record, args.screenshot, args.gif) if path]


def _check_outputs(args: argparse.Namespace) -> None:
    inputs = [args.replay, args.settings, args.saves, args.level, args.bot, args.program]
    used = [files.real(Path(path)) for path in inputs + [it.file for it in ALL_MODES] if path]
    if args.saves:
        files.check_links(args.saves)
    for path in _outputs(args):
        files.check_writable(path)
        if files.real(path) in used:
            raise SimError(f"{path} is named twice and would be overwritten; choose another name")
        used.append(files.real(path))
    for path, suffix in ((args.screenshot, ".png"), (args.gif, ".gif")):
        if path and path.suffix.lower() not in ("", suffix):
            raise SimError(f"{path} would not be a {path.suffix} file; name it {suffix}")


def _open_session(
    args: argparse.Namespace, settings: Settings, recorder: Recorder | None
) -> Session:
    if args.program:
        hal = Desktop(settings)
        return Session(hal, Program(args.program, hal, args.headless))
    recording = loading.load_replay(args.replay, settings) if args.replay else None
    if recording:
        print(report.outcome(recording.games()[-1].last_frame))
    # Pictures and replays must come out the same for everyone, and leave no scores.
    wiring = None if args.miswire is None else miswiring.from_flag(settings, args.miswire)
    saves = args.saves or (None if args.headless or recording or wiring else files.default_saves())
    level = loading.load_level(args.level, settings) if args.level else None
    if level and level.is_puzzle and recorder:
        raise SimError("a puzzle cannot be recorded as a replay; use --gif")
    beside = args.settings or saves  # as on a drive, where settings.toml and levels/ are together
    levels = str(beside.parent / "levels") if beside else ""
    hal = Desktop(settings, FileStore(saves) if saves else None, levels, wiring)
    hal.mode_folder = str(_modes_folder(args)) if beside else ""
    app = DesktopApp(hal, settings, recorder)
    if args.mode:
        app.offer(mode_named(args.mode))
    if recording:
        app.show_replay(recording)
    elif args.demo or args.bot:
        app.show_autoplay(_watched(args, settings), level, bot.Bot(args.bot) if args.bot else None)
    elif args.check or (wiring and not hal.store.get(hal.set_up_key)):
        app.show_check()
    elif level:
        app.play_level(level)
    return Session(hal, app)


def _run(session: Session, args: argparse.Namespace, recorder: Recorder | None) -> None:
    gif = capture.Gif(session, args.look) if args.gif else None
    seconds = args.seconds
    if seconds is None:
        seconds = _HEADLESS_SECONDS if args.headless and not args.replay else math.inf

    def after_frame() -> bool:
        if gif:
            gif.watch()
        replay_is_over = args.replay and session.app.screen_name == "result"
        time_is_up = session.hal.elapsed_ms >= seconds * 1000
        return not (time_is_up or interrupts or (args.headless and replay_is_over))

    with interrupts_noted() as interrupts:
        try:
            session.advance(0)
            if args.headless:
                while after_frame():
                    session.advance(_HEADLESS_FRAME_MS)
            else:
                Window(session, args.look, args.fullscreen).run(after_frame)
            if recorder:
                recorder.save()
            if args.screenshot:
                session.advance(0)  # the score line is drawn a frame after a step
                capture.screenshot(session, args.look, args.screenshot)
            if gif:
                gif.save(args.gif)
        finally:
            session.app.stop()
