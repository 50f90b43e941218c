"""Wall layouts, as formulas: they scale to any field and take no memory.

Each is mirrored left to right and top to bottom, and leaves the middle row open,
so the snake starts on a lane that it can follow for ever. Saved games and replays
name a layout by its number: add new ones at the end, and change none.
"""

LAYOUTS = 5


def is_wall(layout: int, x: int, y: int, width: int, height: int) -> bool:
    # Fold the field into its top left quarter, and find that quarter's middle.
    x = min(x, width - 1 - x)
    y = min(y, height - 1 - y)
    mid_x = (width + 1) // 4
    mid_y = (height + 1) // 4
    if y > mid_y:
        return False
    if layout == 0:  # corners
        return x == 0 or (y == 0 and x <= mid_x)
    if layout == 1:  # rails
        return y == mid_y and x >= mid_x
    if layout == 2:  # gates
        return x == mid_x
    if layout == 3:  # blocks
        return y > mid_y // 2 and mid_x // 2 < x <= mid_x
    return y == 0 or x == (width - 1) // 2  # hourglass
