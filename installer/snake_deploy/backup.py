"""`--backup` and `--restore`: a board's saves, to and from a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snake.hal import Hal
from snake_deploy import DeployError, saves_file
from snake_deploy.saves_file import Saves
from snake_deploy.usb import PortError, hearing, nvm
from snake_deploy.usb.console import Console
from snake_deploy.usb.port import open_port


def back_up(port: str, path: Path) -> None:
    with _game_stopped(port) as console:
        saves = saves_file.parse(_read_nvm(console))
        if path.exists() and (old := path.read_bytes()) != saves.as_file():
            older = saves_file.unused_name(path, "older")
            saves_file.write(older, old)
            print(f"What was in {path} is now in {older}.")
        saves_file.write(path, saves.as_file())
        print(f"Backed up {saves} to {path}.")


def restore(port: str, path: Path, saves: Saves) -> None:
    """`saves` are from the file at `path`. What they replace is kept beside that file."""
    with _game_stopped(port) as console:
        old = _read_nvm(console)
        log = _with_own_wiring(saves, saves_file.parse(old)).packed()
        if len(log) > len(old):
            raise DeployError(
                f"the saves in {path} take {len(log)} bytes, and this board has room for"
                f" {len(old)}. Nothing was changed. Use them in the simulator, or on a board"
                " with more NVM."
            )
        copy = _keep(old, path)
        new = log.ljust(len(old), saves_file.BLANK)
        try:
            nvm.write(console, new)
            if nvm.read(console) != new:
                raise PortError("the saves did not read back as they were written. Try again.")
        except PortError as error:
            raise PortError(f"{error} The board's earlier saves are safe in {copy}.") from None
        print(f"Restored {saves} from {path}, and read them back.")


def _with_own_wiring(saves: Saves, own: Saves) -> Saves:
    """The wiring that the set-up found on another board could scramble this one's picture."""
    key = Hal.set_up_key
    records = {other: record for other, record in saves.records.items() if other != key}
    if key in own.records:
        records[key] = own.records[key]
    elif key in saves.records:
        print("Note: the file's set-up is left out. Run the set-up if the picture is wrong.")
    return Saves(records, has_other_bytes=False)


def _keep(image: bytes, beside: Path) -> Path:
    saves = saves_file.parse(image)
    copy = saves_file.unused_name(beside, "replaced")
    saves_file.write(copy, saves.as_file())
    print(f"Kept the board's {saves} in {copy}.")
    if saves.has_other_bytes:
        whole = saves_file.unused_name(beside, "whole-nvm")
        saves_file.write(whole, image)
        print(f"Its NVM also held other data, so all of that is in {whole}.")
    return copy


def _read_nvm(console: Console) -> bytes:
    image = nvm.read(console)
    if not image:
        raise DeployError("this board has no NVM, so it keeps no saves.")
    return image


@contextmanager
def _game_stopped(port: str) -> Iterator[Console]:
    """However the job inside ends, this tries to start the game again."""
    with open_port(port) as opened:
        console = Console(opened)
        console.stop_program()
        try:
            yield console
        finally:
            try:
                hearing.restart(console)
            except PortError:
                print("The game was not heard to start again. Press the board's reset button.")
