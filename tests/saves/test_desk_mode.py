"""The desk mode's option, which has a record of its own."""

from snake.saves.log import Log
from snake.saves.options import Options
from support.flash import Flash
from support.rig import settings_for

RELEASED_OPTIONS = bytes((1, 4, 0, 75, 50, 1, 0))


def test_it_is_off_until_it_is_stored_and_leaves_the_other_options_as_released():
    flash = Flash()
    log = Log(flash)
    log.put(b"O", RELEASED_OPTIONS)
    options = Options(log, settings_for())
    assert options.desk_mode is False
    for is_on, stored in ((True, b"\x01\x01"), (False, b"\x01\x00")):
        options.desk_mode = is_on
        options.save_desk_mode()
        options.save()
        later = Log(flash)
        assert (later.get(b"D"), later.get(b"O")) == (stored, RELEASED_OPTIONS)
        assert Options(later, settings_for()).desk_mode is is_on
