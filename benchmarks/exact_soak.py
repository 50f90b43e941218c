"""The soak on CPython, whose collector is exact. MicroPython's keeps whatever stray bytes seem to
point at, which hides a small leak. This is a program of its own because it fakes the hardware."""

import contextlib
import gc
import io
import sys
from pathlib import Path

SUPPORT = Path(__file__).parent.parent / "tests" / "support"
sys.path += [str(SUPPORT), str(SUPPORT / "micropython_vm")]

import soak  # noqa: E402

collect = gc.collect
gc.collect = lambda: None  # the firmware's own, at every screen, would take most of the time
gc.mem_free = gc.mem_alloc = lambda: 1_000_000

blocks = []
with contextlib.redirect_stdout(io.StringIO()):
    for _ in soak.mash("ht16k33-8x8", 1_000_000, 1):
        collect()
        blocks.append(sys.getallocatedblocks())
print("soak on CPython, blocks in use at the title:", *blocks)
