#!/usr/bin/env python3
"""Sets up .venv beside this file if it has to, then runs a command in it.

python3 run.py play [options]     the simulator
python3 run.py deploy [options]   install on a board
python3 run.py test [options]     pytest
python3 run.py bench              the benchmarks
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

COMMANDS = {
    "play": ["-m", "snake_sim"],
    "deploy": ["-m", "snake_deploy"],
    "test": ["-m", "pytest"],
    "bench": [str(ROOT / "benchmarks" / "measure.py")],
}


def set_up() -> None:
    """Install again whenever pyproject.toml has changed or the checkout has moved."""
    stamp = VENV / "installed-from"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ".[test]"]
    if subprocess.call([str(PYTHON), *install], cwd=ROOT, stdout=sys.stderr):
        sys.exit("pip could not install the packages. Check the network and try again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("matrix-snake needs Python 3.10 or later.")
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(__doc__)
    set_up()
    name, *options = arguments
    command = [str(PYTHON), *COMMANDS[name], *options]
    with subprocess.Popen(command, cwd=ROOT if name == "test" else None) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the child had it too, and may be saving a game


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
