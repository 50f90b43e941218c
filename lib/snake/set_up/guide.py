"""The set-up: it finds out how the display and the buttons are wired. See docs/set-up.md.

It tries each wiring of the display in turn, and any button means "that one looks right". Once the
picture is right, it shows arrows, to learn which button is which. Only the last press saves.

Holding any button goes back a question. That needs neither a picture nor the right pins.
"""

from snake import palette
from snake.context import Context
from snake.core.field import DOWN, LEFT, RIGHT, UP
from snake.draw import text
from snake.hal import Hal
from snake.screens import Screen, picture
from snake.set_up import record
from snake.set_up.questions import questions
from snake.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from snake.hal import Survey
    from snake.set_up.questions import Question

TRY_MS = 1000  # twice as long for someone who has let every try go by once
GAP_MS = 250  # of dark after a try, in which a press still counts for it
QUIET_MS = 400  # the buttons must rest this long before the next picture
SIGN_MS = 800  # for the tick or the cross; shorter than a hold, which must not follow the tick
PATIENCE_MS = 15_000  # for the first press, and for an arrow's

_LEAST_TRIES = 8  # before an unanswered question is dropped
_ADVICE = ("PRESS WHEN", "THE PICTURE", "LOOKS RIGHT", "HOLD TO", "GO BACK")
_HOW_TO_GO_BACK = "snake set-up: if you pressed at the wrong one, hold any button to go back"
# The last two arrows come again as a check, so that random presses are unlikely to be saved.
_FOUR_ARROWS = (UP, RIGHT, DOWN, LEFT, RIGHT, UP)
_TWO_ARROWS = (LEFT, RIGHT, RIGHT, LEFT)
_ARROW_NAMES = ("up", "right", "down", "left")


class Guide(Screen):
    """Each step draws a picture, and then says in `_wait` what a press or a wait leads to."""

    hold_ms = 1000  # to go back

    def __init__(self, context: Context, explain: bool = False) -> None:
        """With `explain`, it starts with words, for someone who could read their way here."""
        super().__init__(context)
        self._explains = explain
        self._lines: list[text.Line] = []
        self._is_fresh = True
        self._survey: Survey = None
        self._tops: list[object] = []
        self._questions: Iterator[Question] = iter(())
        self._answers: list[int] = []  # which try was picked, for each question so far
        self._answers_before_press = 0
        self._is_going_back = False  # for as long as the button is held
        self.arrows: tuple[int, ...] = ()  # that have yet to be followed
        self._button_orders = context.hal.button_orders

    def open(self) -> None:
        print("snake set-up: press any button when the picture looks right; then follow the arrows")
        print(_HOW_TO_GO_BACK)
        self._is_slow = False
        if self._explains:
            self._explain()
        else:
            self._start()

    def close(self) -> None:
        """Go back to the wiring that is in force, which is the new one if it was saved."""
        self._survey, self._tops = None, []
        self._questions = iter(())
        self._go_dark()
        self._arrange(self.context.settings)
        self.display.clear()
        self.context.hal.button_orders = self._button_orders

    def press(self, button: int) -> None:
        self._answers_before_press = len(self._answers)
        if self._on_press:
            self._on_press(button)
        else:
            self._waited_ms = 0

    def release(self, button: int) -> None:
        if self._is_going_back:
            self._is_going_back = False
            self._waited_ms = 0  # so that this try has its full time

    def hold(self, gesture: int) -> int:
        del self._answers[self._answers_before_press :]  # that press was no answer after all
        self._is_going_back = True
        self._go_back()
        return 0

    def tick(self, ms: int) -> None:
        for line in self._lines:
            line.tick(ms)
        if self._is_fresh:  # this frame's time went on working out the picture, not on showing it
            self._is_fresh = False
        else:
            self._waited_ms += ms
        if self._waited_ms >= self._wait_ms:
            self._then()

    def _wait(
        self, ms: int, then: "Callable[[], None]", on_press: "Callable[[int], None] | None" = None
    ) -> None:
        """Without `on_press`, a press starts the wait again."""
        self._wait_ms, self._then, self._on_press = ms, then, on_press
        self._waited_ms = 0
        self._is_fresh = True

    def _after_quiet(self, then: "Callable[[], None]") -> None:
        self._lines = []
        self.display.clear()
        self._wait(QUIET_MS, then)

    def _go_dark(self) -> None:
        """At once, or LEDs that only this wiring reaches would stay lit under the next."""
        self.display.clear()
        self.display.show()

    def _arrange(self, settings: Settings) -> None:
        context = self.context
        context.hal.arrange(settings)
        self.display = context.display = context.hal.display
        context.apply_options()  # which works out the colours again

    def _explain(self) -> None:
        display = self.display
        display.clear()
        has_room = display.width >= 44 and display.height >= len(_ADVICE) * text.ROW
        rows = _ADVICE if has_room else (" ".join(_ADVICE),)
        top = (display.height - len(rows) * text.ROW + 1) // 2
        for row, words in enumerate(rows):
            self._lines.append(text.Line(words, palette.WHITE if row < 3 else palette.ACCENT))
            self._lines[-1].draw(display, 0, top + row * text.ROW, display.width)
        self._wait(PATIENCE_MS, self.back, self._start_or_leave)

    def _start_or_leave(self, button: int) -> None:
        if button == LEFT:
            self.context.go("options")
        else:
            self._start()

    # The display.

    def _start(self) -> None:
        self.context.hal.button_orders = Hal.button_orders  # hear the buttons as they are wired
        self._answers = []
        self.arrows = ()
        self._after_quiet(self._ask_again)

    def _go_back(self) -> None:
        """Most wrong answers are a late press, so begin with the try before the picked one."""
        self.arrows = ()
        self._go_dark()
        self._ask_again(self._answers.pop() - 1 if self._answers else 0)

    def _ask_again(self, first_try: int = 0) -> None:
        """Go through the questions from the start, as far as the first that has no answer."""
        hal, settings = self.context.hal, self.context.settings
        if not self._survey:
            self._survey = hal.survey(settings)
            self._survey.tiles_in_file = record.tiles_in_file(hal, settings)
            self._tops = self._survey.tops()
        self._trial = settings.changed()
        self._questions = questions(self._survey, self._tops, settings, self._trial)
        for answer in self._answers:
            self._take(self._next_question()[1][answer])
        self._ask(first_try)

    def _next_question(self) -> "Question":
        """One with only one try needs no asking. When none is left, it has no tries."""
        for name, tries in self._questions:
            if len(tries) > 1:
                return name, tries
            self._take(tries[0])
        return "", []

    def _ask(self, first_try: int = 0) -> None:
        self._picture, self._tries = self._next_question()
        if self._tries:
            self._first_try, self._tried = first_try, 0
            self._is_asked_again = self._is_going_back
            self._show_try()
            return
        self._arrange(self._trial)
        self._start_arrows()

    def _take(self, changes: dict[str, object]) -> None:
        for name, value in changes.items():
            setattr(self._trial, name, value)

    def _show_try(self) -> None:
        count = len(self._tries)
        if self._tried == max(2 * count, _LEAST_TRIES):
            self._start_again()
            return
        if self._tried == count and self._answers:  # every try has gone by
            print(_HOW_TO_GO_BACK)
        self._try = (self._first_try + self._tried) % count
        self._take(self._tries[self._try])
        self._arrange(self._trial)
        self._show(self._picture)
        is_slow = self._is_slow or self._is_asked_again or self._tried >= count
        self._tried += 1
        self._wait(2 * TRY_MS if is_slow else TRY_MS, self._end_try, self._pick)

    def _end_try(self) -> None:
        self.display.clear()
        if not self._is_going_back:
            self._wait(GAP_MS, self._show_try, self._pick)
        elif self._answers:
            self._go_back()
        else:
            self.back()

    def _pick(self, button: int) -> None:
        self._answers.append(self._try)
        self._after_quiet(self._ask)

    def _start_again(self) -> None:
        """Nothing looked right. Either an earlier answer was wrong, or nobody is there."""
        if self._answers:
            self._is_slow = True
            self._start()
        else:
            self.back()

    # The buttons.

    def _start_arrows(self) -> None:
        self._has_two = self.context.hal.has_two_buttons
        self.arrows = _TWO_ARROWS if self._has_two else _FOUR_ARROWS
        self._meant: dict[int, int] = {}  # the arrow that each button was pressed for
        self._show_arrow()

    def _show_arrow(self) -> None:
        self._show(_ARROW_NAMES[self.arrows[0]])
        self._wait(PATIENCE_MS, self._start_again, self._learn_button)

    def _learn_button(self, button: int) -> None:
        arrow, self.arrows = self.arrows[0], self.arrows[1:]
        if arrow not in self._meant.values():
            self._meant.setdefault(button, arrow)
        # A board with two buttons of its own counts four once a wired one has been pressed.
        if self._meant.get(button) != arrow or self._has_two != self.context.hal.has_two_buttons:
            self._show("cross")
            self._wait(SIGN_MS, self._start_arrows)
        elif self.arrows:
            self._after_quiet(self._show_arrow)
        else:
            self._save()

    def _save(self) -> None:
        hal = self.context.hal
        meant = bytes([self._meant.get(button, button) for button in range(4)])
        lines = self._survey.input_lines(meant, self._has_two)
        record.save(hal, self.context.settings, self._trial, meant, lines)
        self._button_orders = hal.button_orders
        if self.context.store.commit():
            self._show("tick")
            self._wait(SIGN_MS, self.back)
        else:
            self.context.go("notice", words="NOT SAVED")

    # The pictures.

    def _show(self, name: str) -> None:
        display = self.display
        display.clear()
        if name == "plain":
            display.fill(0, 0, display.width, display.height, palette.GREEN)
        elif name == "ramp":  # its upright side shows up a column that has wrapped round
            self._draw_triangle(display.height, 0)
        elif name == "top":  # lopsided, so that a tile that is mirrored or turned breaks it
            self._draw_triangle(self._survey.top_height(self._trial), display.width // 4)
        elif name == "whole":
            self._draw_triangle(display.height, display.width // 4)
        elif art := picture.load("set_up/" + name):
            art.draw(display, 0, 0, display.width, display.height)

    def _draw_triangle(self, rows: int, peak: int) -> None:
        """A triangle looks whole whichever way up it is, so the turn can be asked about later."""
        for y in range(rows):
            left = peak - peak * y // (rows - 1)
            right = peak + (self.display.width - 1 - peak) * y // (rows - 1)
            self.display.fill(left, y, right - left + 1, 1, palette.GREEN)
