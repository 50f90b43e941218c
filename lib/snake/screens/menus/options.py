"""Speed level, brightness, sound and theme. Right steps to the next value, and keeps it."""

from snake.core.attempt import SPEEDS
from snake.palette import THEMES
from snake.screens.menu import Menu

_BRIGHTNESSES = (1, 10, 25, 50, 75, 100)


class Options(Menu):
    heading = "OPTIONS"

    def items(self) -> list[str]:
        options = self.context.options
        items = [
            ("SPEED", str(options.speed)),
            ("LIGHT", f"{options.brightness}%"),
            ("SOUND", "ON" if options.sound else "OFF"),
        ]
        if not self.display.mono:
            items.append(("THEME", THEMES[options.theme][0]))
        # Where the line scrolls, the value comes first, so that each press shows it at once.
        if self.display.width < 64:
            return [f"{value} {name}" for name, value in items]
        return [f"{name} {value}" for name, value in items]

    def choose(self) -> None:
        context = self.context
        context.load_options()
        options = context.options
        if self.selected == 0:
            options.speed = options.speed % SPEEDS + 1
        elif self.selected == 1:
            brighter = [level for level in _BRIGHTNESSES if level > options.brightness]
            options.brightness = (brighter or _BRIGHTNESSES)[0]
        elif self.selected == 2:
            options.sound = not options.sound
        else:
            options.theme = (options.theme + 1) % len(THEMES)
            options.save_theme()
        options.save()
        context.load_options()
        self.open()
