"""Runs the deployed files on MicroPython's WebAssembly build, whose ints are a board's size.

The other modules in this folder run there, not on CPython.
"""

import json
import subprocess
from functools import cache
from pathlib import Path

from snake_deploy import shrink
from snake_deploy.payload import game_files, with_font_laid_out
from support.node import require_node
from support.rig import LEVELS

HERE = Path(__file__).parent


def run(module, function, *arguments):
    """Call a function there and return its result. A generator is run to its end, with a
    collection at each yield, since this build collects only between calls."""
    require_node()
    job = {"files": _files(), "call": f"__import__({module!r}).{function}(*{arguments!r})"}
    done = subprocess.run(
        ["node", str(HERE / "run.mjs")],
        input=json.dumps(job),
        capture_output=True,
        text=True,
        timeout=1200,
    )
    if done.returncode:
        raise RuntimeError(done.stdout + done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


@cache
def _files():
    files = {path: data.decode() for path, data in with_font_laid_out(game_files()).items()}
    modules = {path: files.pop(path) for path in list(files) if path.endswith(".py")}
    files |= shrink.shrunk(modules)  # as deploy does before it compiles them
    files |= {f"levels/{path.name}": path.read_text("utf-8") for path in LEVELS.iterdir()}
    for path in [*HERE.glob("[a-z]*.py"), HERE.parent / "fake_hardware.py"]:
        files[f"lib/{path.name}"] = path.read_text("utf-8")
    return files
