"""The files that make up the game on a drive, read from the installed packages."""

import ast
from importlib.util import find_spec
from pathlib import Path

from snake_board import LIBRARIES
from snake_deploy import DeployError, folding

_TEXT_LIBRARY = ("__init__.py", "label.py")
_FONT = "lib/snake/draw/font.py"
_TEXT = "lib/snake/draw/text.py"


def game_files() -> dict[str, bytes]:
    """Contents by path on the drive. These are the sources."""
    found = {}
    for package in ("snake", "snake_board"):
        folder = package_folder(package)
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.txt")]):
            found[f"lib/{package}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    for name in _TEXT_LIBRARY:
        path = package_folder("adafruit_display_text") / name
        found[f"{LIBRARIES[1:]}/adafruit_display_text/{name}"] = path.read_bytes()
    return found | {name: firmware_file(name) for name in ("safemode.py", "code.py")}


def with_font_laid_out(files: dict[str, bytes]) -> dict[str, bytes]:
    """Run the text library here, so that the board has no need to load it."""
    return {
        path: _with_alphabet(data.decode()).encode() if path == _TEXT else data
        for path, data in files.items()
        if not path.startswith((LIBRARIES[1:], _FONT))
    }


def _with_alphabet(source: str) -> str:
    """text.py, with the font's values in place of the block that works them out."""
    from snake.draw.font import alphabet

    block = next(node for node in ast.parse(source).body if isinstance(node, ast.With))
    return folding.replaced(source, [(block, f"_LETTERS, _COLUMNS, _STARTS = {alphabet()!r}")])


def firmware_file(name: str) -> bytes:
    """From firmware/ in a checkout; a wheel has it in snake_firmware/."""
    beside = package_folder("snake_board").parent
    folder = beside if (beside / "code.py").is_file() else beside / "snake_firmware"
    return (folder / name).read_bytes()


def package_folder(name: str) -> Path:
    spec = find_spec(name)
    if not spec or not spec.submodule_search_locations:
        raise DeployError(f"the package {name} is missing. Install matrix-snake again with pip.")
    return Path(next(iter(spec.submodule_search_locations)))
