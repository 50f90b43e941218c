"""The font, and what it shows for the characters that people really type."""

import itertools
import unicodedata

import pytest

from snake import Level, palette
from snake.draw import text
from snake.draw.font import alphabet
from support import micropython_vm
from support.rig import Rig

UNKNOWN = text.render("?")
LATIN = [chr(code) for code in range(0xC0, 0x180) if chr(code).isalpha()]
VIETNAMESE = [chr(code) for code in range(0x1EA0, 0x1EFA)]


def test_every_glyph_is_its_own():
    characters = alphabet()[0].decode()
    assert set("_&()\",;+='") <= set(characters)
    assert len({bytes(text.render(character)) for character in characters}) == len(characters)


@pytest.mark.parametrize(
    "typed, shown",
    [
        ("“Short cut”", '"SHORT CUT"'),
        ("Café", "CAFE"),
        ("Cafe\u0301", "CAFE"),
        ("Ann’s – at last…", "ANN'S - AT LAST..."),
        ("Straße [8×8]", "STRASSE (8X8)"),
        ("Łódź\u00a0Œuf", "LODZ OEUF"),
        ("蛇", "?"),
    ],
)
def test_a_level_name_is_shown_in_its_plain_form(typed, shown):
    name = Level.parse(f"name: {typed}\n..>...\n......").name
    assert text.render(name.upper()) == text.render(shown)


def test_an_accented_letter_of_either_case_is_shown_as_unicode_decomposes_it():
    for letter in LATIN + VIETNAMESE:
        base = unicodedata.normalize("NFD", letter)[0]
        assert text.render(letter) == text.render(letter.upper()) != UNKNOWN or letter == "ŉ"
        if base.isascii():
            assert text.render(letter) == text.render(base.upper()), letter


def test_a_board_shows_the_same():
    """Its `upper` leaves accented letters small."""
    call = "render('“Café” & crème…'.upper()).hex"
    shown = micropython_vm.run("snake.draw.text", f"draw.text.{call}")
    assert shown == text.render('"CAFE" & CREME...').hex()


def scrolled(words, room, ms, frame_ms=10):
    """The columns of a line's box in each frame."""
    display = Rig().hal.display
    display.clear()
    line = text.Line(words, palette.WHITE)
    line.draw(display, 0, 0, room)
    frames = []
    for _ in range(ms // frame_ms):
        display.show()
        leds = display.leds
        columns = bytes(sum(bool(leds[y * 64 + x]) << y for y in range(5)) for x in range(room + 1))
        assert not columns[room]
        frames.append(columns[:room])
        line.tick(frame_ms)
    return frames


@pytest.mark.parametrize(
    "words, room, rests_on",
    [
        ("10 MOVES", 16, "10"),
        ("YOU WON!", 16, "YOU"),
        ("OUT OF MEMORY", 32, "OUT OF"),
        ("BEST 1 LEN 36", 44, "BEST 1 LEN"),
        ("DESK MODE", 15, "DESK"),
        ("NONE YET", 8, None),  # not "NO"
        ("125", 8, None),  # not "12"
        ("LONELY", 16, None),
        ("A FRIEND", 16, None),  # too little to be worth the wait
    ],
)
def test_a_long_line_rests_only_on_whole_words_in_every_lap(words, room, rests_on):
    runs = itertools.groupby(scrolled(words, room, 12_000))
    rests = [frame for frame, run in runs if len(list(run)) > 30 and any(frame)]
    if rests_on:
        assert len(rests) > 1 and set(rests) == {bytes(text.render(rests_on)).ljust(room, b"\0")}
    else:
        assert not rests


@pytest.mark.parametrize("frame_ms", [10, 17, 33])
@pytest.mark.parametrize("room", [6, 8, 16, 23, 32])
@pytest.mark.parametrize("words", ["CLASSIC *125", "NEW GAME ENDS QUEST 950 " * 3 + "Z"])
def test_all_of_a_line_goes_by_in_its_reading_time(words, room, frame_ms):
    ms = text.Line(words, palette.WHITE).reading_ms(room)
    frames = scrolled(words, room, ms, frame_ms)
    at = 0
    for letter in words.replace(" ", ""):
        at = next(it for it in range(at, len(frames)) if text.render(letter) in frames[it])
    assert frames[at].rstrip(b"\0").endswith(text.render(words[-1]))
