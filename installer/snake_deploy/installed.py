"""What game, if any, a drive holds already."""

from pathlib import Path

from snake.settings import Settings
from snake_deploy import plan, writer


def has_game(root: Path) -> bool:
    return (root / "lib/snake").is_dir()


def is_source(root: Path) -> bool:
    """Version 1.0 has no such file. It came only as source, so nobody chose that form for it."""
    return (root / "lib/snake/screens/__init__.py").is_file()


def can_run(root: Path, settings: Settings) -> bool:
    """Whether an install finished here, with the display and the input that `settings` name."""
    modules = (
        "code",
        "lib/snake/__init__",
        f"lib/snake_board/displays/{settings.kind}",
        f"lib/snake_board/inputs/{settings.input}",
    )
    return not (root / writer.UNFINISHED).exists() and all(
        (root / f"{module}.py").is_file() or (root / f"{module}.mpy").is_file()
        for module in modules
    )


def is_this_version(root: Path, files: dict[str, bytes]) -> bool:
    """Whether the drive holds `files`, but for the user's edits of them."""
    hashes = plan.read_manifest(root)

    def is_edit(path: str) -> bool:
        present = plan.read(root / path)
        if not present or path.endswith(".mpy"):  # missing or damaged
            return False
        if path == "code.py" and not present.startswith(plan.OUR_MARK):  # another program
            return False
        return hashes.get(path, [])[-1:] == [plan.digest(files[path])]

    return all(map(is_edit, differences(root, files)))


def differences(root: Path, files: dict[str, bytes]) -> list[str]:
    """Those of `files` that the drive lacks, or has other bytes for."""
    needed = [path for path in files if path != plan.SAFE_MODE]  # which may be the user's own
    return [path for path in needed if plan.read(root / path) != files[path]]
