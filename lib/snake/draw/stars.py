"""A puzzle's three stars, as large as there is room for."""

from snake import palette
from snake.draw import text
from snake.hal import Display

STAR = bytearray(b"\x12\x0e\x07\x0e\x12")  # as columns of text


def draw_stars(display: Display, earned: int, x: int, y: int, width: int, height: int) -> None:
    """In the middle of this box. Tiny stars are blocks, and one that is not earned is dim."""
    scale = min(width // 3, height) // len(STAR)
    side = scale * len(STAR) or min((width - 2) // 3, height)
    gap = min((width - 3 * side) // 2, 1 + scale)
    lift = min(height - side, scale * 2)  # of the middle one
    x += (width - 3 * side - 2 * gap) // 2
    y += (height - side + lift) // 2
    for star in range(3):
        left, top = x + star * (side + gap), y - lift * (star % 2)
        color = palette.GOLD if star < earned else palette.SHADE
        if display.mono and star >= earned:  # where nothing can be dim
            display.pixel(left + side // 2, top + side // 2, palette.GREY)
        elif scale:
            text.draw(display, STAR, left, top, color, scale)
        else:
            display.fill(left, top, side, side, color)
