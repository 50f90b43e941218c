"""Two things that CircuitPython would do later, and that are better done at the title."""

import gc

_GROWTH_BYTES = 6000  # a larger jump in the memory in use can only be the table of names
_WORKING_BYTES = 64_000  # more than any screen adds to what the title uses


def enlarge_name_table(reserve: list[None]) -> None:
    """Make CircuitPython enlarge its table of names now, while there is a gap for it.

    It keeps every name that it has loaded. At about the 1,260th, which a few more screens would
    bring, it needs one block of 8 KB, and a heap in use soon has no gap that large. It may have
    none even now, so `reserve` holds one. Emptying that list frees its block at once.
    """
    used = gc.mem_alloc()  # type: ignore[attr-defined]
    for number in range(400):
        try:
            hasattr(gc, f"n{number}")  # asking is enough to add the name
        except MemoryError:
            reserve.clear()
            hasattr(gc, f"n{number}")
            break
        if number % 20 == 19:  # not every time, since measuring is slow
            earlier, used = used, gc.mem_alloc()  # type: ignore[attr-defined]
            if used - earlier > _GROWTH_BYTES:
                break
    reserve.clear()


def enlarge() -> object:
    """Make CircuitPython enlarge its heap now, to hold the largest screen with room to spare.

    Left alone, it does so only when a collection frees too little. So a heap that is nearly full
    is collected again and again, and a screen takes three times as long to open.

    An empty part of the heap would be given back, so keep the few bytes that this returns.
    """
    chunks: list[list[None]] = [[]]  # a heap that is full of small gaps has room for no more
    try:
        for _ in range(_WORKING_BYTES // 4000):
            chunks.append([None] * 1000)
    except MemoryError:
        pass  # the heap now has all the RAM that there is
    newest = chunks.pop()
    newest.clear()
    return newest
