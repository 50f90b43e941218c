"""A game that people steer, and the hold that pauses it."""

from snake import palette
from snake.core.attempt import Attempt
from snake.core.field import LEFT, RIGHT, opposite
from snake.core.snake import Snake
from snake.screens import sound
from snake.screens.arena import Arena
from snake.screens.context import Context

PAUSE_HOLD_MS = 400
NO_BUTTON = -1


class Steered(Arena):
    """The snake stops as soon as the hold begins, so that it cannot die while it lasts.

    It is the button that points behind the snake or, with two buttons, both of them.
    """

    def __init__(self, context: Context, attempt: Attempt, grace_ms: int) -> None:
        super().__init__(context, attempt)
        self.grace_ms = grace_ms  # until it moves by itself; with none, it waits for a press
        self._held = bytearray(4)
        self._brake = self._other_brake = NO_BUTTON  # letting go of either lets the game go on
        self._braker = attempt.game.snake
        self._braker_seat = 0
        self._braked_ms = 0
        self._was_moving = False

    def steer(self, snake: Snake, button: int) -> bool:
        """A press by someone who has all the buttons. Returns whether the snake took it."""
        if self.context.has_two_buttons:
            return self.turn_aside(snake, button, LEFT, RIGHT)
        return self.turn_towards(snake, button)

    def turn_towards(self, snake: Snake, button: int) -> bool:
        if button == opposite(snake.last_heading()):
            self._stop(snake, button, NO_BUTTON)
            return False
        if snake is self._braker:
            self._let_go()
        return self._turn(snake, button)

    def turn_aside(self, snake: Snake, button: int, left: int, right: int) -> bool:
        """To the snake's own left or right, whichever of the two buttons this is."""
        self._held[button] = True
        took_it = self._turn(snake, (snake.last_heading() + (-1 if button == left else 1)) % 4)
        if self._held[left] and self._held[right]:
            self._stop(snake, left, right)
            return False
        return took_it

    def release(self, button: int) -> None:
        self._held[button] = False
        is_brake = button == self._brake or button == self._other_brake
        if is_brake and self.context.seat == self._braker_seat:
            self._let_go()

    def elapse(self, ms: int) -> None:
        Arena.elapse(self, ms)
        if self._brake != NO_BUTTON:
            self._braked_ms += ms
        elif self.grace_ms > 0:
            self.grace_ms -= ms
            if self.grace_ms <= 0 and self.may_set_off():
                self.moving = True

    def tick(self, ms: int) -> None:
        if self._brake == NO_BUTTON or self._braked_ms < PAUSE_HOLD_MS:
            Arena.tick(self, ms)
            return
        if self._other_brake != NO_BUTTON:  # those two presses were not meant as turns
            self._braker.forget_turns()
        self.suspend()

    def is_braked(self) -> bool:
        return self._brake != NO_BUTTON

    def may_set_off(self) -> bool:
        return True

    def toggle_pause(self) -> None:
        self.suspend()

    def _turn(self, snake: Snake, direction: int) -> bool:
        self.view.hide_edge_sign()
        before = snake.last_heading()
        took_it = snake.turn(direction)
        if snake.last_heading() != before:
            self.context.sound.play(sound.TURNS[direction])
        return took_it

    def _stop(self, snake: Snake, button: int, other_button: int) -> None:
        if self._brake == NO_BUTTON:
            self._was_moving = self.moving
            self.view.paint_pause_sign(palette.WHITE)
        elif snake is not self._braker:
            return  # the other player asked first
        self.moving = False
        self._braker, self._braker_seat = snake, self.context.seat
        self._brake, self._other_brake = button, other_button
        self._braked_ms = 0

    def _let_go(self) -> None:
        if self._brake != NO_BUTTON:
            self._brake = self._other_brake = NO_BUTTON
            self.moving = self._was_moving
            self.view.paint_pause_sign(palette.OFF)
