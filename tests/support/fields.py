"""A field on a display, with no screen round it."""

from snake import palette
from snake.draw import Layout
from snake.draw.field_view import FieldView
from snake_sim.matrix import Matrix
from support.rig import settings_for


def matrix_for(game, cell, mono):
    """A display of any size, which this game fills exactly and leaves room for a border."""
    settings = settings_for("max7219-8x8" if mono else "hub75-64x32")
    settings.width, settings.height = game.width * cell + 2, game.height * cell + 2
    return Matrix(settings)


class Scene:
    """`display` is a name such as "ht16k33-8x8", or else `cell` and `mono` make one to measure."""

    def __init__(self, game, display=None, cell=None, mono=False):
        self.game = game
        self.matrix = Matrix(settings_for(display)) if display else matrix_for(game, cell, mono)
        layout = Layout(self.matrix.width, self.matrix.height, cell, (game.width, game.height))
        layout.has_border |= not display
        self.view = FieldView(self.matrix, layout, game)
        self.view.draw()

    def leds(self):
        self.matrix.show()
        return self.matrix.leds

    def step(self):
        outcome = self.game.step()
        self.view.update(outcome)
        return outcome

    def film(self, beats, frames_a_beat=2):
        """The LEDs at the end of each beat."""
        frames = []
        for _ in range(beats):
            self.view.blink(palette.BEAT_MS)
            for _ in range(frames_a_beat - 1):
                self.view.blink(0)
            frames.append(self.leds())
        return frames

    def look(self, x, y, leds=None):
        """One cell's colours, row by row. In one colour, they are 0 and 1."""
        leds = leds or self.leds()
        layout, width = self.view.layout, self.matrix.width
        first = (layout.top + y * layout.cell) * width + layout.left + x * layout.cell
        starts = range(first, first + layout.cell * width, width)
        colors = b"".join(leds[start : start + layout.cell] for start in starts)
        return bytes(map(bool, colors)) if self.matrix.mono else colors
