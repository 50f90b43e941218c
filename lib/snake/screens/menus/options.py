"""The options. Right steps to the next value and keeps it, and the picture shows that value."""

from snake.core.attempt import SPEEDS
from snake.palette import THEMES
from snake.screens.menu import Menu

_BRIGHTNESSES = (1, 10, 25, 50, 75, 100)


class Options(Menu):
    heading = "OPTIONS"
    keeps_place = True

    def items(self) -> list[str]:
        return [name for name, _, _, _ in self._rows()]

    def value(self) -> str:
        return self._rows()[self.selected][1]

    def art(self) -> str:
        return "options/" + self._rows()[self.selected][2]

    def gauge(self) -> int:
        return self._rows()[self.selected][3]

    def choose(self) -> None:
        context = self.context
        context.load_options()
        options = context.options
        name = self.items()[self.selected]
        if name == "SET-UP":
            context.go("set_up", explain=True)
            return
        if name == "SPEED":
            options.speed = options.speed % SPEEDS + 1
        elif name == "LIGHT":
            brighter = [level for level in _BRIGHTNESSES if level > options.brightness]
            options.brightness = (brighter or _BRIGHTNESSES)[0]
        elif name == "SOUND":
            options.sound = not options.sound
        elif name == "THEME":
            options.theme = (options.theme + 1) % len(THEMES)
            options.save_theme()
        else:
            options.desk_mode = not options.desk_mode
            options.save_desk_mode()
        options.save()
        context.load_options()
        self.draw()

    def back(self) -> None:
        self.context.go("more")

    def _rows(self) -> list[tuple[str, str, str, int]]:
        """Each option's name, its value in words, its picture, and the steps of its gauge."""
        options = self.context.options
        light = sum(level <= options.brightness for level in _BRIGHTNESSES)
        sound = "ON" if options.sound else "OFF"
        desk = "ON" if options.desk_mode else "OFF"
        rows = [
            ("SPEED", str(options.speed), "speed", options.speed),
            ("LIGHT", f"{options.brightness}%", "light", light),
            ("SOUND", sound, "sound " + sound, 0),
            ("THEME", THEMES[options.theme][0], "theme", 0),
            ("DESK MODE", desk, "desk " + desk, 0),
            ("SET-UP", "", "set-up", 0),
        ]
        return [row for row in rows if not (row[0] == "THEME" and self.display.mono)]
