"""Gamepads. SDL names the controls of the pads that it knows; the rest have only numbers."""

import pygame
from pygame._sdl2 import controller

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake_sim.session import Session

_D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
}
_FULL_TILT = 32767
# A stick presses at the first and lets go at the second, so that a tremor cannot repeat a press.
_PRESS_TILT = 0.45  # some sticks reach only half of full tilt
_RELEASE_TILT = 0.3
_DIAGONAL = 0.6  # it keeps its way until that has less than this share of the other's tilt


class Pads:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._hal = session.hal
        self._open: dict[int, object] = {}  # SDL reports on a pad only while it is open
        self._seats: dict[int, int] = {}
        self._known: set[int] = set()
        self._tilts: dict[tuple[int, int], list[float]] = {}  # x and y, by pad and stick
        self._pointing: dict[tuple[int, int], int | None] = {}
        pygame.joystick.init()
        controller.init()

    def handle(self, event: pygame.event.Event) -> None:
        pad = getattr(event, "instance_id", 0)
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._unplug(pad)
            case pygame.JOYHATMOTION:
                self._hat(pad, *event.value)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _D_PAD:
                self._hold(pad, _D_PAD[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERBUTTONDOWN:
                self._command(event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis <= pygame.CONTROLLER_AXIS_RIGHTY:
                self._tilt(pad, event.axis, event.value / _FULL_TILT)
            # A known pad sends these too, with numbers that could mean anything.
            case pygame.JOYBUTTONDOWN if pad not in self._known and event.button < 2:
                self._command(event.button)  # as SDL's A and B are numbered
            case pygame.JOYAXISMOTION if pad not in self._known and event.axis < 2:
                self._tilt(pad, event.axis, event.value)

    def _plug_in(self, index: int) -> None:
        try:
            stick = pygame.joystick.Joystick(index)
            named = controller.Controller(index) if controller.is_controller(index) else None
        except pygame.error:
            return  # unplugged again already
        self._open[stick.get_instance_id()] = (stick, named)
        self._seat(stick.get_instance_id())
        if named:
            self._known.add(stick.get_instance_id())

    def _unplug(self, pad: int) -> None:
        self._hat(pad, 0, 0)
        for axis in range(4):
            self._tilts[pad, axis // 2] = [0, 0]
            self._tilt(pad, axis, 0)
        self._open.pop(pad, None)
        if self._seats.pop(pad, None) is not None:
            self._session.command(self._session.app.suspend)

    def _seat(self, pad: int) -> int:
        """A pad keeps its snake. A new one takes the one with fewer pads, and the left if equal."""
        if pad not in self._seats:
            self._seats[pad] = min((0, 1), key=list(self._seats.values()).count)
        return self._seats[pad]

    def _command(self, button: int) -> None:
        app = self._session.app
        commands = {
            pygame.CONTROLLER_BUTTON_A: app.confirm,
            pygame.CONTROLLER_BUTTON_B: app.back,
            pygame.CONTROLLER_BUTTON_START: app.pause,
        }
        if button in commands:
            self._session.command(commands[button])

    def _hat(self, pad: int, x: int, y: int) -> None:
        for button, is_down in ((UP, y > 0), (RIGHT, x > 0), (DOWN, y < 0), (LEFT, x < 0)):
            self._hold(pad, button, is_down)

    def _hold(self, pad: int, button: int, is_down: bool) -> None:
        # One source for a hat and for a D-pad, so that a pad that sends both presses once.
        if is_down:
            self._hal.press(button, ("pad", pad, button), self._seat(pad))
        else:
            self._hal.release(("pad", pad, button))

    def _tilt(self, pad: int, axis: int, value: float) -> None:
        """A stick points one way at a time, and a diagonal keeps the way that it had."""
        stick = (pad, axis // 2)
        tilt = self._tilts.setdefault(stick, [0, 0])
        tilt[axis % 2] = value
        x, y = tilt
        leans = {UP: -y, RIGHT: x, DOWN: y, LEFT: -x}
        before = self._pointing.get(stick)
        way: int | None = max(leans, key=leans.__getitem__)
        most = max(leans.values())
        if before is not None and leans[before] > max(_RELEASE_TILT, most * _DIAGONAL):
            return
        way = way if most >= _PRESS_TILT else None
        self._pointing[stick] = way
        self._hal.release(("stick", *stick))
        if way is not None:
            self._hal.press(way, ("stick", *stick), self._seat(pad))
