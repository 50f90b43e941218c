"""A menu of fields. Up and down browse, and each is shown as it will be played."""

from snake import loader, palette
from snake.attempt import Attempt
from snake.context import Context
from snake.core.field import RIGHT
from snake.draw.field_view import FieldView
from snake.draw.text import Line
from snake.hal import Display
from snake.routes import Mode
from snake.screens.menu import Menu


class Gallery(Menu):
    """A subclass is the source of the fields: it gives `items` and `preview`."""

    is_list = False
    keeps_place = True
    mode: Mode
    view: FieldView | None = None  # while the field is on the display

    def preview(self) -> Attempt | None:
        """The highlighted item's game. With none, its `art` and `label` are shown instead."""
        raise NotImplementedError

    def open(self) -> None:
        self._previews_code = loader.Loan()
        super().open()

    def tap(self, gesture: int) -> None:
        if self.context.gestures.in_menu(gesture) == RIGHT:
            self.catch_up()  # since the preview is what makes the game
        super().tap(gesture)

    def choose(self) -> None:
        if self.offered:
            self.offered.start(self.context)

    def draw(self) -> None:
        self.set_turns([])  # first, so that two games are never in RAM at once
        self.offered = self._field = self.view = None
        self._previews_code.give_back()
        self.offered = self.preview()
        if not self.offered:
            super().draw()
            return
        self._field = _Field(self.context, self.offered, self.label().upper())
        self.show(
            [self._field], [] if self._field.name else [(self.label().upper(), palette.WHITE)]
        )

    def draw_turn(self) -> None:
        Menu.draw_turn(self)
        self.view = self._field.view if self._field and not self.turn else None


class _Field:
    """It needs the whole display. Its name goes on the score line, if there is one."""

    turn_ms = 1800

    def __init__(self, context: Context, attempt: Attempt, name: str) -> None:
        display, game = context.display, attempt.game
        self.width, self.height = display.width, display.height
        self.view = FieldView(display, context.layout((game.width, game.height)), game)
        self.name = Line(name, palette.WHITE) if self.view.layout.hud else None

    def draw(self, display: Display, x: int, y: int, width: int, height: int) -> None:
        self.view.draw()
        if self.name:
            self.name.draw(display, 0, 0, width)

    def tick(self, ms: int) -> None:
        self.view.blink(ms)
        if self.name:
            self.name.tick(ms)
