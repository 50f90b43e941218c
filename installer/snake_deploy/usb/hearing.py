"""Shows what the game says as it starts: that it is ready, or a fault and its cure."""

from snake_deploy.usb import PortError
from snake_deploy.usb.console import Console

RELOAD_S = 2.0  # a board restarts by itself 0.75 s after the last write to its drive
START_S = 10.0

_READY = "snake ready"
_FROM_THE_GAME = (_READY, "snake:", "snake set-up", "SNAKE_")  # the set-up prints settings
_STOPPED = "Press any key"  # CircuitPython's last words when code.py is not running
_TROUBLE = ("Traceback", "You are in safe mode")  # the lines after these say what went wrong


def after_install(console: Console) -> None:
    lines = _until_it_settles(console, RELOAD_S)
    if not _worth_showing(lines):  # it had no reason to restart, or is slow to
        restart(console)
        return
    if not _has_settled(lines[-1]):
        lines += _until_it_settles(console, START_S)
    _show(lines)


def restart(console: Console) -> None:
    console.restart_program()
    _show(_until_it_settles(console, START_S))


def _until_it_settles(console: Console, seconds: float) -> list[str]:
    lines = []
    for line in console.lines(seconds):
        lines.append(line)
        if _has_settled(line):
            break
    return lines


def _has_settled(line: str) -> bool:
    return line.startswith((_READY, _STOPPED))


def _worth_showing(lines: list[str]) -> list[str]:
    """The game's own lines, and CircuitPython's account of a crash."""
    shown = []
    is_trouble = False
    for line in lines:
        is_trouble = is_trouble or line.startswith(_TROUBLE)
        if line.startswith(("Code done", _STOPPED)):
            is_trouble = False
        if is_trouble or line.startswith(_FROM_THE_GAME):
            shown.append(line)
    return shown


def _show(lines: list[str]) -> None:
    shown = _worth_showing(lines)
    if not shown:
        last = f' Its last line was "{lines[-1]}".' if lines else ""
        raise PortError(f"the game said nothing.{last} If it stays dark, press the reset button.")
    print("The board says:")
    for line in shown:
        print(" ", line)
