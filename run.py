#!/usr/bin/env python3
"""Sets up .venv beside this file if it has to, then runs a command in it.

python3 run.py play [options]     the simulator
python3 run.py deploy [options]   install on a board
python3 run.py test [options]     pytest
python3 run.py bench              the benchmarks
python3 run.py pictures           redraw the manual's pictures
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BYTECODE = VENV / "bytecode"  # not in lib/, where it would overfill a drive that lib/ is copied to

# -I keeps the current folder off the path, where `snake.py` could be anyone's file.
COMMANDS = {
    "play": ["-I", "-m", "snake_sim"],
    "deploy": ["-I", "-m", "snake_deploy"],
    "test": ["-I", "-m", "pytest", "-n", "auto", "--dist", "worksteal"],
    "pictures": [str(ROOT / "docs" / "draw" / "all.py")],
    "bench": [str(ROOT / "benchmarks" / "measure.py")],
}


def in_venv(*arguments: str) -> list[str]:
    """-I ignores PYTHONPYCACHEPREFIX, so this says it again."""
    return [str(PYTHON), "-X", f"pycache_prefix={BYTECODE}", *arguments]


def venv_works() -> bool:
    """After an upgrade of Python, its interpreter is gone or cannot see its packages."""
    try:
        probe = in_venv("-I", "-c", "import snake_sim")
        return subprocess.run(probe, capture_output=True).returncode == 0
    except OSError:
        return False


def set_up() -> None:
    """Install again whenever pyproject.toml or Python has changed, or the checkout has moved."""
    stamp = VENV / "installed-from"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    works = venv_works()
    if works and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    python = getattr(sys, "_base_executable", sys.executable)  # not the one about to be cleared
    make = [python, "-I", "-m", "venv", "--clear", str(VENV)]
    if not works and subprocess.call(make, stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ".[test]"]
    if subprocess.call([str(PYTHON), "-I", *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install the packages. Check the network and try again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("matrix-snake needs Python 3.10 or later.")
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(__doc__)
    set_up()
    name, *options = arguments
    command = in_venv(*COMMANDS[name], *options)
    os.environ["PYTHONPYCACHEPREFIX"] = str(BYTECODE)  # for any Python that the command starts
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of those would compile all it imports
    if name == "test":
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that a signal reaches the game, which saves itself
    with subprocess.Popen(command) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the child had it too, and may be saving a game


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
