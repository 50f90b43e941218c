"""Two ways to draw the matrix. Each fills a surface of `pitch` pixels for each LED."""

import math
from functools import lru_cache

import pygame

from snake.core.field import NOWHERE
from snake.core.game import WALL
from snake.ui import palette
from snake.ui.field_view import FieldView
from snake_sim.matrix import Matrix, Rgb

_BOARD = (9, 9, 12)
_UNLIT = (25, 25, 30)
_CHEQUER = ((20, 24, 33), (27, 32, 44))
_VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # in the order of the directions


def draw_leds(surface: pygame.Surface, matrix: Matrix, pitch: int, view: FieldView | None) -> None:
    surface.blit(_dark_panel(matrix.width, matrix.height, pitch), (0, 0))
    sprites = [_glowing_led(color, pitch) for color in matrix.screen_colors()]
    halo = pitch // 2
    for led, color in enumerate(matrix.leds):
        if color:
            at = (led % matrix.width * pitch - halo, led // matrix.width * pitch - halo)
            surface.blit(sprites[color], at, special_flags=pygame.BLEND_RGB_ADD)


def draw_flat(surface: pygame.Surface, matrix: Matrix, pitch: int, view: FieldView | None) -> None:
    surface.fill(_BOARD)
    colors = matrix.screen_colors()
    for led, color in enumerate(matrix.leds):
        if color:
            at = (led % matrix.width * pitch, led // matrix.width * pitch)
            surface.fill(colors[color], (*at, pitch, pitch))
    if view:
        _Tiles(surface, matrix, pitch, view).draw()


LOOKS = {"led": draw_leds, "flat": draw_flat}


@lru_cache(maxsize=2)
def _dark_panel(width: int, height: int, pitch: int) -> pygame.Surface:
    led = pygame.Surface((pitch * 4, pitch * 4))
    led.fill(_BOARD)
    pygame.draw.circle(led, _UNLIT, led.get_rect().center, pitch * 1.5)
    led = pygame.transform.smoothscale(led, (pitch, pitch))
    panel = pygame.Surface((width * pitch, height * pitch))
    for y in range(height):
        for x in range(width):
            panel.blit(led, (x * pitch, y * pitch))
    return panel


@lru_cache(maxsize=64)
def _glowing_led(color: Rgb, pitch: int) -> pygame.Surface:
    sprite = _glow(pitch).copy()
    sprite.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    return sprite


@lru_cache(maxsize=2)
def _glow(pitch: int) -> pygame.Surface:
    """A white disc with a halo that reaches half-way into the LEDs around it."""
    size = 64
    glow = pygame.Surface((size, size))
    for y in range(size):
        for x in range(size):
            radius = math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / (size / 2)
            disc = min(1.0, max(0.0, (0.43 - radius) * 14))
            halo = 0.55 * max(0.0, 1 - radius) ** 2
            glow.set_at((x, y), [round(255 * max(disc, halo))] * 3)
    return pygame.transform.smoothscale(glow, (pitch + pitch // 2 * 2,) * 2)


class _Tiles:
    """The field as tiles. Shapes come from the game and colours from the LEDs, so
    blinks and animations are the board's own."""

    def __init__(
        self, surface: pygame.Surface, matrix: Matrix, pitch: int, view: FieldView
    ) -> None:
        self._surface = surface
        self._matrix = matrix
        self._colors = matrix.screen_colors()
        self._game = view.game
        self._layout = view.layout
        self._pitch = pitch
        self._size = view.layout.cell * pitch

    def draw(self) -> None:
        game = self._game
        corner = (self._layout.left * self._pitch, self._layout.top * self._pitch)
        self._surface.blit(_chequer(game.width, game.height, self._size), corner)
        if game.rules.walls:
            for cell in range(game.field.cells):
                if game.cell(cell % game.width, cell // game.width) == WALL:
                    self._surface.fill(self._colors[self._led(cell)], self._rect(cell))
        for cell in game.food.cells:
            self._draw_food(cell, palette.ORANGE)
        self._draw_food(game.food.bonus, palette.YELLOW)
        self._draw_body()
        self._draw_head()

    def _draw_food(self, cell: int, color: int) -> None:
        if cell != NOWHERE:
            radius = self._size * (0.42 if self._led(cell) else 0.28)  # a blink is a pulse
            pygame.draw.circle(self._surface, self._colors[color], self._rect(cell).center, radius)

    def _draw_body(self) -> None:
        """Each link is a rounded bar over two cells; across a wrapping edge, two halves."""
        game = self._game
        surface = self._surface
        size = self._size
        inset = -2 * max(1, size // 9)
        surface.set_clip(self._rect(0).union(self._rect(game.field.cells - 1)))
        cell = game.body.tail
        rect = self._rect(cell).inflate(inset, inset)
        for segment in range(game.length - 1):
            led = self._led(cell)
            color = self._colors[led if led > palette.SHINE else palette.SKIN]
            link = game.body.link(segment)
            dx, dy = _VECTORS[link]
            beside = rect.move(dx * size, dy * size)
            pygame.draw.rect(surface, color, rect.union(beside), border_radius=size // 3)
            cell = game.field.neighbor(cell, link)
            rect = self._rect(cell).inflate(inset, inset)
            if rect != beside:
                entry = rect.union(rect.move(-dx * size, -dy * size))
                pygame.draw.rect(surface, color, entry, border_radius=size // 3)
        surface.set_clip(None)

    def _draw_head(self) -> None:
        game = self._game
        rect = self._rect(game.body.head)
        color = self._colors[self._led(game.body.head) or palette.WHITE]
        pygame.draw.rect(self._surface, color, rect, border_radius=self._size * 2 // 5)
        dx, dy = _VECTORS[game.heading]
        for side in (-1, 1):
            x = rect.centerx + self._size * (0.17 * dx + 0.22 * side * dy)
            y = rect.centery + self._size * (0.17 * dy + 0.22 * side * dx)
            pygame.draw.circle(self._surface, _BOARD, (x, y), max(1, self._size * 0.12))

    def _corner(self, cell: int) -> tuple[int, int]:
        layout = self._layout
        y, x = divmod(cell, layout.columns)
        return layout.left + x * layout.cell, layout.top + y * layout.cell

    def _rect(self, cell: int) -> pygame.Rect:
        x, y = self._corner(cell)
        return pygame.Rect(x * self._pitch, y * self._pitch, self._size, self._size)

    def _led(self, cell: int) -> int:
        x, y = self._corner(cell)
        return self._matrix.leds[y * self._matrix.width + x]


@lru_cache(maxsize=2)
def _chequer(columns: int, rows: int, size: int) -> pygame.Surface:
    field = pygame.Surface((columns * size, rows * size))
    for y in range(rows):
        for x in range(columns):
            field.fill(_CHEQUER[(x + y) % 2], (x * size, y * size, size, size))
    return field
