"""A menu of fields. Up and down browse, and each is shown as it will be played."""

from snake import palette
from snake.core.game import Game
from snake.draw import text
from snake.draw.field_view import FieldView
from snake.screens.chooser import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.draw.poster import Poster

_PICTURE_MS = 1800


class Gallery(Chooser):
    """Where there is no score line for the name, the picture and the name take turns."""

    def preview(self) -> Game | str:
        """The highlighted item's game, or words to show in its place, after its `art` if any."""
        raise NotImplementedError

    def draw(self) -> None:
        display = self.display
        self.picture: FieldView | None = None
        self._poster: Poster | None = None
        self.view = None
        shown = self.preview()
        self._poster = self._poster_for(shown) if isinstance(shown, str) else None
        if self._poster:
            return
        display.clear()
        y = (display.height - text.HEIGHT) // 2
        words = shown if isinstance(shown, str) else self.label()
        self._takes_turns = False
        if not isinstance(shown, str):
            layout = self.context.layout((shown.width, shown.height))
            self.picture = FieldView(display, layout, shown)
            self._takes_turns = not layout.hud
            y = 0 if layout.hud else y
        self._line = text.Line(display, text.render(words.upper()), y, palette.WHITE)
        if self.picture:
            self._show_field(self.picture)

    def tick(self, ms: int) -> None:
        if self._poster:
            self._poster.tick(ms)
            return
        if self.view:
            self.view.blink(ms)
        if not (self.view and self._takes_turns):
            self._line.tick(ms)
        if self.picture and self._takes_turns:
            self._turn_ms -= ms
            if self._turn_ms <= 0 and self.view:
                self._show_name()
            elif self._turn_ms <= 0:
                self._show_field(self.picture)

    def _poster_for(self, words: str) -> "Poster | None":
        # Here, so that a gallery of nothing but fields does without them.
        from snake.draw import picture
        from snake.draw.poster import Poster

        shown = picture.load(self.art())
        if not shown:
            return None
        return Poster(self.display, shown, words.upper(), self.selected, len(self.items()))

    def _show_field(self, field: FieldView) -> None:
        if self._takes_turns:
            self._wipe()
        field.draw()
        self.view = field
        self._turn_ms = _PICTURE_MS

    def _show_name(self) -> None:
        self._wipe()
        self._line.draw()
        self.view = None
        self._turn_ms = self._line.reading_ms()

    def _wipe(self) -> None:
        """`clear` would be quicker, but it may allocate."""
        self.display.fill(0, 0, self.display.width, self.display.height, palette.OFF)
