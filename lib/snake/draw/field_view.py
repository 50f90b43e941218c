"""Draws a game. After the first picture it touches only the cells that changed."""

from snake import palette
from snake.core.game import DIED, MOVED, Game
from snake.draw import Canvas, Layout
from snake.draw.snake_view import TONES, SnakeView
from snake.hal import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from snake.draw.edge_sign import EdgeSign
    from snake.draw.scenery import Scenery

    class Effect(Protocol):
        """Something on the field that changes with time, between steps."""

        def tick(self, ms: int) -> None: ...
        def rest(self) -> None:
            """Leave the field as a still picture of it should look."""


_SPRITE_CELL = 3  # LEDs along the side of the smallest cell that is drawn as a picture
_BEATS = 360  # after which every rhythm is back at its start


class FieldView(Canvas):
    _scenery: "Scenery | None" = None
    _edge_sign: "EdgeSign | None" = None

    def __init__(self, display: Display, layout: Layout, game: Game) -> None:
        """Each part is imported only by a field that has it, to spare a board's RAM."""
        super().__init__(display, layout, game)
        self.snakes = [SnakeView(self, *pair) for pair in zip(game.snakes, TONES)]
        if layout.cell >= _SPRITE_CELL:
            from snake.draw import sprites

            self.snakes = sprites.load(self) or self.snakes
        self._effects: list[Effect] = []
        if layout.cell > 1 or not display.mono:  # or else a tongue or a lump would not show
            self._effects += self.snakes
        if display.mono:
            from snake.draw.one_color import effects

            self._effects += effects(self, self.snakes)
        if game.field.barred or game.rules.bonus_every:
            from snake.draw.scenery import Scenery

            self._scenery = Scenery(self)
            self._effects.append(self._scenery)
        if not layout.has_border:
            from snake.draw.edge_sign import EdgeSign

            self._edge_sign = EdgeSign(self)
            self._effects.append(self._edge_sign)
        self._ms = 0

    def draw(self) -> None:
        """All of it, onto dark LEDs."""
        self.draw_border()
        for snake in self.snakes:
            snake.draw()
        self.paint_food(True)
        if self._scenery:
            self._scenery.draw()
        if self._edge_sign:
            self._edge_sign.draw()

    def update(self, outcome: int) -> None:
        """Draw what one step changed."""
        self.hide_edge_sign()
        if outcome == DIED:
            return
        for snake in self.snakes:
            snake.move_tail()
        if self._scenery:
            self._scenery.update()
        for snake in self.snakes:
            snake.move_head()
        if outcome != MOVED or self._scenery:  # a bonus that runs out can make room for food
            self.paint_food(False)

    def step_back(self) -> None:
        """Draw what undoing one step changed."""
        self.snakes[0].step_back()
        self.paint_food(False)

    def blink(self, ms: int) -> None:
        """Draw what changes with time. Call it in the frames between steps."""
        self._ms = (self._ms + ms) % (_BEATS * palette.BEAT_MS)
        self.beat = self._ms // palette.BEAT_MS
        for effect in self._effects:
            effect.tick(ms)

    def stop_blinking(self) -> None:
        for effect in self._effects:
            effect.rest()

    def hide_edge_sign(self) -> None:
        if self._edge_sign:
            self._edge_sign.end()

    def paint_pause_sign(self, color: int) -> None:
        """Two bars, in the corner furthest from the head. Only on free cells, so OFF undoes it."""
        if self._edge_sign:  # which would otherwise take some of those cells with it
            self._edge_sign.rest()
        game = self.game
        head = game.snake.body.head
        left = 0 if head % game.width * 2 >= game.width else game.width - 3
        top = 0 if head // game.width * 2 >= game.height else game.height - 3
        for y in range(top, top + 3):
            for x in range(left, left + 3, 2):
                if game.field.is_free(y * game.width + x):
                    self.paint(y * game.width + x, color)
