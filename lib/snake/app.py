"""The frame loop, and the change from one screen to the next."""

import json

from snake import loader, routes, sound
from snake.context import Context, Visit
from snake.hal import NO_EVENT, PAUSE, RELEASED, SUSPEND, TICKS_MASK, Hal
from snake.saves import OLDER_KEYS
from snake.screens import Screen
from snake.settings import Settings

DARK_AFTER_MS = 180_000


class App:
    """A host builds one and calls `frame` as often as it can, 60 times a second or more."""

    def __init__(self, hal: Hal, settings: Settings) -> None:
        self._hal = hal
        with loader.Loan():
            faults = _open_saves_and_modes(hal, settings)
        self.context = context = Context(hal, settings)
        self.screen = self._no_screen = Screen(context)
        self._idle_ms = 0
        self._has_run_out = False  # of memory, since the last restart
        self._visit = self._first_visit()
        for fault in faults:
            print("snake: ignoring", fault)
        if faults and not hal.note:  # so a restart does not say it again
            self._visit = Visit("notice", words=faults[0], then=self._visit)
        self._screens_code = loader.Loan()
        if self._visit.route == "title":  # light it now, since the engine takes a while to load
            self._open(self._visit)
            hal.display.show()
        else:
            context.visit = self._visit
        for name in loader.ENGINE:
            loader.load(name)
        loader.claim_room_for_names()
        self._heap = loader.claim_the_heap()
        self._then = hal.ticks_ms()

    def frame(self) -> None:
        try:
            self._frame()
            return
        except MemoryError:
            if self._has_run_out:  # even for the words that say so
                raise
        self._has_run_out = True
        self._leave(self.screen.attempt)
        self._save()
        print("snake: out of memory, so any game was saved, and the program will restart")
        self.context.go("notice", words="OUT OF MEMORY", then=self._home())

    def stop(self) -> None:
        """The program is ending, perhaps in mid-frame: save the game, and go dark and silent."""
        try:
            self._save()
        finally:
            self._hal.tone(0)
            self._hal.display.clear()
            self._hal.display.show()

    def _frame(self) -> None:
        context = self.context
        context.store.begin()  # whatever one frame saves is one write
        is_pressed = self._run_screen()
        while context.visit:
            loader.wipe_the_stack()
            self._change_screen(context.visit)
        if not context.store.commit():
            then = self._visit.arguments.get("then", self._visit)  # past a crash's animation
            self._change_screen(Visit("notice", words="NOT SAVED", then=then))
        self._hal.display.show()
        if is_pressed:  # last, so that drawing a screen cannot stretch the click into a beep
            context.sound.play(sound.PRESS)

    def _run_screen(self) -> bool:
        """Returns whether a button was pressed.

        A board keeps whatever a function has touched until that function returns. So the next
        screen is opened only after this, or two screens' code would be in RAM at once.
        """
        hal, context, screen = self._hal, self.context, self.screen
        now = hal.ticks_ms()
        ms = (now - self._then) & TICKS_MASK
        self._then = now
        self._idle_ms = 0 if screen.stays_lit else self._idle_ms + ms
        context.sound.tick(ms)
        context.gestures.elapse(ms)
        if not context.visit:
            screen.elapse(ms)
        is_pressed = False
        # A screen that is about to be replaced leaves the other events for the next one.
        while not context.visit and (event := hal.next_event()) != NO_EVENT:
            self._idle_ms = 0
            if event == PAUSE:
                screen.pause()
            elif event == SUSPEND:
                screen.suspend()
            else:
                is_pressed = is_pressed or not event & RELEASED
                context.gestures.read(event, screen)
        if not context.visit:
            context.gestures.tick(screen)
        if not context.visit:
            screen.tick(ms)
        if self._idle_ms >= DARK_AFTER_MS:
            screen.suspend()
            context.go("dark", then=context.visit or self._visit)
        return is_pressed

    def _change_screen(self, visit: Visit) -> None:
        context = self.context
        is_fresh = not context.route
        self._visit = visit
        self._leave(visit.arguments.get("attempt"))
        is_home = visit.route in routes.HOMES
        if is_home and not is_fresh and (self._has_run_out or loader.is_short_of_room()):
            context.store.commit()
            self._hal.restart(json.dumps([visit.route, self._idle_ms, context.places]).encode())
            self._has_run_out = False
        self._open(visit)
        self._then = self._hal.ticks_ms()  # the time spent drawing is not the player's

    def _leave(self, attempt: object) -> None:
        """It needs no memory until the screen is gone, since there may be none.

        The attempt stays at hand, to be saved if the next screen runs out of memory.
        """
        self.screen.close()
        self.screen = self._no_screen
        self.screen.attempt = attempt
        self._screens_code.give_back()

    def _open(self, visit: Visit) -> None:
        context = self.context
        context.route, context.visit = visit.route, None
        context.gestures.forget()
        self.screen = routes.screen_class(visit.route)(context, **visit.arguments)
        self.screen.open()

    def _first_visit(self) -> Visit:
        """After a restart, carry on from where the last run left off."""
        if self._hal.held_at_start:
            return Visit("hardware_check", held=self._hal.held_at_start)
        try:
            route, self._idle_ms, self.context.places = json.loads(self._hal.note)
        except (ValueError, TypeError):  # there is none, or the memory holds something else
            return self._home()
        return Visit(route)

    def _home(self) -> Visit:
        return Visit("demo" if self.context.options.is_watching else "title")

    def _save(self) -> None:
        self.context.store.begin()
        if self.screen.attempt:
            self.screen.attempt.save(self.context)
        self.context.store.commit()


def _open_saves_and_modes(hal: Hal, settings: Settings) -> list[str]:
    """Returns what is wrong with the player's own modes. Most starts need none of these files."""
    keys = hal.store.keys()
    hal.store.begin()
    if any([key in keys for key in OLDER_KEYS]):
        from snake.modes import upgrade

        upgrade.upgrade(hal.store, settings.brightness, settings.mode)
    if hal.set_up_key in keys:
        from snake.set_up import record

        record.load(hal, settings)
    hal.store.commit()
    if not (routes.names_in(hal.mode_folder) or routes.OWN_SLOT in [key[:2] for key in keys]):
        return []
    from snake.modes import mode_files

    return mode_files.add_all(hal.mode_folder, keys)
