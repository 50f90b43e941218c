"""The player's game."""

from snake.core.attempt import Attempt
from snake.core.field import opposite
from snake.core.game import WON
from snake.core.rules import QUEST
from snake.routes import Visit
from snake.saves import paused, scores
from snake.screens import sound
from snake.screens.context import Context
from snake.screens.steered import NO_BUTTON, Steered

_BOOST_AFTER_MS = 200  # longer than a tap, so that a tap moves one cell
_BOOST = 4
_FASTEST_MS = 20


class Play(Steered):
    def __init__(self, context: Context, attempt: Attempt, grace_ms: int = 0) -> None:
        super().__init__(context, attempt, grace_ms)
        self._boosting = NO_BUTTON  # the held button that speeds the snake up
        attempt.best = scores.best(context.store, scores.table_of(attempt), attempt.speed)
        if not attempt.has_begun:
            behind = "^>v<"[opposite(attempt.game.heading)]
            self.hint = "HOLD " + ("< >" if context.has_two_buttons else behind) + " TO PAUSE"

    def open(self) -> None:
        # Someone who is about to play is not about to switch off, so this is the safest
        # moment to erase flash. Leave room for a paused game and a table of scores.
        self.context.store.make_room(self.attempt.game.field.cells // 4 + 400)
        # Nobody can see a queued turn, so a snake that waits for a press must not have one.
        if not self.grace_ms or self.attempt.game.next_step_kills():
            self.attempt.game.snake.forget_turns()
        super().open()

    def press(self, button: int) -> None:
        game = self.attempt.game
        is_new = not self.attempt.has_begun
        is_waiting = not (self.moving or self.is_braked())
        if is_new:  # any press starts a new game, but only a turn resumes one
            self.moving = self.attempt.has_begun = True
            if self.hud:
                self.hud.drop_hint()
        if self.steer(game.snake, button):
            if is_waiting and self.context.has_two_buttons:
                # With no button for straight on, the first press means that, if it is safe.
                turn = game.snake.last_heading()
                game.snake.forget_turns()
                if game.next_step_kills():
                    game.turn(turn)
            self.moving = True
            if game.rules.press_moves:
                self._boosting = button
                self.since_step_ms = 0
                self.step()
                self.period_ms = min(self.period_ms, _BOOST_AFTER_MS)

    def release(self, button: int) -> None:
        Steered.release(self, button)
        if button == self._boosting:
            self._boosting = NO_BUTTON
            self.period_ms = self.attempt.interval_ms()

    def may_set_off(self) -> bool:
        """A snake that was paused in the nick of time waits to be told where to go."""
        return not self.attempt.game.next_step_kills()

    def step_is_due(self) -> None:
        self.step()
        if self._boosting != NO_BUTTON:
            self.period_ms = max(self.period_ms // _BOOST, _FASTEST_MS)

    def suspend(self) -> None:
        if self.attempt.has_begun:
            self.context.save(self.attempt)
            self.context.go("pause", attempt=self.attempt)

    def confirm(self) -> None:
        if self.moving:
            self.suspend()
        else:
            heading = self.attempt.game.snake.last_heading()
            self.press(heading)
            self.release(heading)

    def back(self) -> None:
        if self.attempt.has_begun:
            self.suspend()
        else:
            self.context.go("title")

    def finish(self) -> None:
        has_won = self.attempt.game.ended == WON
        then = self._record_the_outcome()
        self.context.sound.play(sound.WIN if has_won else sound.DEATH)
        self.context.go("crash_or_win", attempt=self.attempt, view=self.view, then=then)

    def _record_the_outcome(self) -> Visit:
        """Now, since the player may switch off before the result. Returns where it leads."""
        attempt = self.attempt
        if not attempt.is_over():  # a quest, with another stage or another life to play
            from snake.saves import progress

            progress.reach(self.context.store, attempt.next_stage())  # type: ignore[attr-defined]
            return Visit("stage_card", quest=attempt)
        is_record = paused.end(self.context.store, attempt)
        if attempt.game.rules is QUEST and attempt.game.ended == WON:
            return Visit("victory", quest=attempt, is_record=is_record)
        return Visit("result", attempt=attempt, is_record=is_record)
