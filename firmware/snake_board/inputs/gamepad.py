"""Adafruit's Stemma QT gamepad. Its stick steers, and so do X, A, B and Y; Start pauses.

Written here because Adafruit's seesaw driver allocates, and sleeps while the pad gets each
answer ready. This asks in one frame and listens in a later one.
"""

import time

from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.hal import NO_EVENT, PAUSE, SUSPEND, TICKS_MASK
from snake.settings import Settings
from snake_board import clock, i2c
from snake_board.inputs.polled import Polled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_ADDRESS = 0x50
# They are sent in turn, and then the three questions go round and round.
_MESSAGES = (
    b"\x01\x03\x00\x01\x00\x67",  # make the buttons' pins inputs,
    b"\x01\x0b\x00\x01\x00\x67",  # with pulls,
    b"\x01\x05\x00\x01\x00\x67",  # upward
    b"\x01\x04",  # which of them are high?
    b"\x09\x15",  # what is the stick's x?
    b"\x09\x16",  # and its y?
)
_FIRST_QUESTION = 3
_FACE_BITS = ((6, UP), (5, RIGHT), (1, DOWN), (2, LEFT))  # X, A, B, Y
_START = 16  # its bit in a state, above the four directions
_MIDDLE = 512
_WAIT_TICKS = 2  # which is at least a millisecond
_GONE_AFTER = 20  # failures, with no whole reading between them
_WAIT_WHILE_GONE_TICKS = 250


class Driver(Polled):
    bus = "i2c"
    roles = "SDA SCL"
    modules = ("busio",)

    def __init__(self, settings: Settings, pins: "list[Pin]") -> None:
        super().__init__(settings, pins)
        self._ticks_ms = clock()
        self._bus = i2c.bus(*pins)
        self._answers = (bytearray(4), bytearray(2), bytearray(2))
        self._sent = -1  # the last message
        self._failures = 0
        self._state = 0
        self._reading = -1  # the last state that was read, which may be wrong
        for _ in range(_GONE_AFTER):  # enough for a few readings
            self._talk()
            time.sleep(0.001)
        if self._failures == _GONE_AFTER:
            raise OSError("it does not answer")
        self._owed = NO_EVENT  # or a PAUSE or a SUSPEND that has yet to be given
        self.note_held(self._state & ~_START)

    def next_event(self) -> int:
        event, self._owed = self._owed, NO_EVENT
        return Polled.next_event(self) if event == NO_EVENT else event

    def read(self) -> int:
        wait = _WAIT_TICKS
        if self._failures >= _GONE_AFTER and self._sent < 0:
            wait = _WAIT_WHILE_GONE_TICKS  # since each failure allocates its error
        if (self._ticks_ms() - self._sent_at) & TICKS_MASK >= wait:
            self._talk()
            if self._failures == _GONE_AFTER and self._sent < 0:
                print("snake: the gamepad has stopped answering; check its wires")
                self._state = 0
                self._owed = SUSPEND
        return self._state & ~_START

    def _talk(self) -> None:
        """Take the answer to the last message, if it was a question, and send the next."""
        try:
            if self._sent >= _FIRST_QUESTION:
                self._bus.readfrom_into(_ADDRESS, self._answers[self._sent - _FIRST_QUESTION])
            self._sent += 1
            if self._sent == len(_MESSAGES):
                self._sent = _FIRST_QUESTION
                self._failures = 0
                self._decode()
            self._bus.writeto(_ADDRESS, _MESSAGES[self._sent])
        except OSError:
            self._sent = -1  # set it up again, in case it lost power
            self._failures += 1
        self._sent_at = self._ticks_ms()

    def _decode(self) -> None:
        """A pin reads low when its button is down. The stick's x rises leftward."""
        pins, x, y = self._answers
        if x[0] > 3 or y[0] > 3:
            return  # more than its ten bits can hold
        right = 100 - (x[0] << 8 | x[1]) * 100 // _MIDDLE
        state = self.point(right, (y[0] << 8 | y[1]) * 100 // _MIDDLE - 100)
        for bit, button in _FACE_BITS:
            if not pins[3] & 1 << bit:
                state |= 1 << button
        if not pins[1] & 1:
            state |= _START
        if state == self._reading:  # one reading may be wild, so believe only two that agree
            if state & ~self._state & _START:
                self._owed = PAUSE
            self._state = state
        self._reading = state
