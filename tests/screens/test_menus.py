"""The menus: a picture before each name, a short title, and keeping your place."""

import pytest

from snake import DOWN, LEFT, MAZE, RIGHT, UP, Game, Rules, palette
from snake.draw import text
from snake.routes import ALL_MODES, Mode
from snake.screens import picture, title
from support import tour
from support.rig import LEVELS, Rig
from support.saves import attempt_of, enter, saved

SIZES = ["ht16k33-8x8", "neopixel-16x16", "max7219-32x8", "hub75-64x32"]


def highlighted(rig):
    return rig.current.items()[rig.current.selected]


def lit(rig, left=0, top=0, width=8, height=8):
    row = rig.hal.display.width
    return [
        [bool(rig.leds[(top + y) * row + left + x]) for x in range(width)] for y in range(height)
    ]


def lettering(words, width):
    return [[bool(column >> y & 1) for column in text.render(words)[:width]] for y in range(5)]


def paused(display="hub75-64x32"):
    rig = Rig(display)
    rig.choose("WRAP")
    rig.eat(2)
    rig.pause()
    return rig


def menus(display):
    for path in ([], ["MORE"], ["OPTIONS"], ["HELP"]):
        rig = Rig(display, levels=LEVELS, nvm=paused(display).nvm)
        for item in path:
            rig.choose(item)
        yield rig
    rig = paused(display)
    yield rig
    rig.pick("END GAME")
    yield rig


@pytest.mark.parametrize("display", SIZES)
def test_every_item_has_a_picture_of_its_own(display):
    for rig in menus(display):
        names = set()
        for _ in rig.current.items():
            assert picture.load(rig.current.art()), highlighted(rig)
            names.add(rig.current.art())
            rig.wait(3000, frame_ms=100)  # the rig checks that nothing is drawn off the display
            rig.tap(DOWN)
        assert len(names) == len(rig.current.items())


def test_on_8x8_the_picture_and_the_name_take_turns():
    rig = Rig("ht16k33-8x8")
    first = lit(rig)
    assert all(first[0]) and all(first[7])  # classic's walls
    rig.wait(1800)
    assert lit(rig, left=4, top=1, width=4, height=5) == lettering("CLASSIC", 4)
    rig.wait(600 + 23 * 70)
    assert lit(rig) == first


def test_on_16x16_the_picture_fills_the_display_and_then_makes_room_for_the_name():
    rig = Rig("neopixel-16x16", mode="duel")
    assert lit(rig, top=12, width=16, height=1) == [[True] * 2 + [False] * 12 + [True] * 2]
    rig.wait(2000)
    for _ in range(3):
        assert lit(rig, top=9, width=15, height=5) == lettering("DUEL", 15)
        assert any(map(any, lit(rig, left=4)))
        rig.wait(3000)


@pytest.mark.parametrize(
    "display, box", [("max7219-32x8", (0, 0, 8, 8)), ("hub75-64x32", (40, 1, 24, 24))]
)
def test_with_room_the_picture_moves_beside_a_name_that_stays(display, box):
    rig = Rig(display, mode="wrap")
    pictures, rest = set(), set()
    for _ in range(20):
        pictures.add(str(lit(rig, *box)))
        rest.add(str(lit(rig, 9, 7, 23, 25) if box[0] else lit(rig, 8, 0, 24, 8)))
        rig.wait(200)
    assert len(pictures) == 8 and len(rest) == 1


@pytest.mark.parametrize("display", ["hub75-64x32", "hub75-64x64"])
def test_the_mascot_moves_and_is_crowned_once_the_quest_is_won(display):
    rig = Rig(display)
    poses = set()
    for _ in range(6):
        poses.add(str(lit(rig, 22, 0, 16 if "32" in display else 42, 7)))
        rig.wait(160)
    assert len(poses) == 6 and palette.GOLD not in rig.leds
    rig.store.put(b"Q", b"\x01\x0d")
    assert palette.GOLD in Rig(display, nvm=rig.nvm).leds


@pytest.mark.parametrize("item, values", [("SPEED", 5), ("LIGHT", 6), ("SOUND", 2)])
def test_each_value_of_an_option_shows_at_once_without_words(item, values):
    rig = Rig("ht16k33-8x8")
    rig.choose("OPTIONS")
    pictures = set()
    for _ in range(values):
        rig.choose(item)
        pictures.add(rig.leds)
    assert len(pictures) == values


@pytest.mark.parametrize("display", SIZES)
def test_a_makers_mode_needs_no_picture(monkeypatch, display):
    feast = Rules("Feast")
    monkeypatch.setattr(title, "ALL_MODES", [*ALL_MODES, Mode(feast, "arcade")])
    rig = Rig(display)
    rig.tap(UP, UP, UP)
    assert highlighted(rig) == "FEAST"
    assert any(rig.leds)
    rig.tap(RIGHT)
    assert rig.game.rules is feast


def test_the_title_is_short_and_has_levels_only_when_there_are_some(tmp_path):
    short = ["CLASSIC", "QUEST", "DUEL", "PUZZLES", "RUSH", "WRAP", "MAZE", "WATCH", "MORE"]
    for stray in (".DS_Store", "Thumbs.db"):
        (tmp_path / stray).touch()
    for folder in ("", tmp_path / "nowhere", tmp_path):
        assert Rig(levels=folder).current.items() == short
    assert Rig(levels=LEVELS).current.items() == [*short[:-2], "LEVELS", "WATCH", "MORE"]


@pytest.mark.parametrize("mode", ["classic", "rush", "wrap"])
def test_right_starts_the_offered_mode(mode):
    rig = Rig(mode=mode)
    rig.tap(RIGHT)
    assert (rig.screen, rig.game.rules.name) == ("play", mode)


def test_each_maze_shows_its_own_best_and_the_title_the_highest():
    rig = Rig(mode="maze")
    for maze, score in ((0, 7), (2, 30)):
        attempt = attempt_of(Game(MAZE, 31, 12, seed=maze), 3)
        attempt.game.score = score
        enter(rig.store, attempt)
    rig = Rig(mode="maze", nvm=rig.nvm)
    labels = []
    for button in (RIGHT, DOWN, DOWN, DOWN, LEFT):
        rig.tap(button)
        labels.append(rig.current.label())
    assert labels == ["ANY MAZE", "CORNERS *7", "RAILS", "GATES *30", "MAZE *30"]


def test_coming_back_keeps_your_place():
    rig = Rig(nvm=paused().nvm)
    path = ["MORE", "OPTIONS", "SOUND"]
    for item in path:
        rig.pick(item)
    for item in path[1::-1]:
        rig.tap(LEFT)
        assert highlighted(rig) == item
    rig.tap(RIGHT, RIGHT)
    assert highlighted(rig) == "SOUND"
    rig.tap(LEFT, LEFT)
    rig.pick("DUEL")
    rig.tap(LEFT)
    assert highlighted(rig) == "DUEL"
    rig.tap(DOWN)
    place = highlighted(rig)
    rig.wait_for("demo")
    rig.tap(UP)
    assert highlighted(rig) == place


def test_the_title_offers_a_game_that_was_just_saved_and_the_mode_once_it_is_over():
    rig = paused()
    rig.choose("MENU")
    assert highlighted(rig) == "RESUME"
    rig.tap(RIGHT)
    rig.pause()
    rig.choose("END GAME")
    rig.wait(600)
    rig.tap(LEFT)
    assert highlighted(rig) == "WRAP"


@pytest.mark.parametrize("answer", [RIGHT, LEFT])
def test_end_game_asks_first_and_starts_on_no(answer):
    rig = paused()
    rig.tap(DOWN, RIGHT, answer)
    assert (rig.screen, highlighted(rig)) == ("pause", "END GAME")
    assert saved(rig.store).game.score == 2
    rig.tap(RIGHT, DOWN, RIGHT)
    assert rig.screen == "result" and not saved(rig.store)


@pytest.mark.parametrize(
    "has_two_buttons, topics",
    [
        (False, ["PAUSE: HOLD BACK", "UNDO: TAP BACK"]),
        (True, ["PAUSE: HOLD BOTH", "UNDO: HOLD ONE"]),
    ],
)
def test_help_has_a_film_of_pausing_and_one_of_undoing(has_two_buttons, topics):
    rig = Rig("ht16k33-8x8")
    rig.choose("MORE")
    rig.tap(UP)
    rig.hal.has_two_buttons = has_two_buttons
    rig.tap(RIGHT)
    for words in topics * 2:
        assert highlighted(rig) == words
        frames = set()
        for _ in range(8):
            frames.add(rig.leds)
            rig.wait(200)
        assert len(frames) > 2 and rig.current.turn == 0
        rig.tap(RIGHT)


def press_in_one_frame(rig, *buttons):
    for button in buttons:
        rig.hal.press(button, button)
        rig.hal.release(button)
    rig.advance(0)


@pytest.mark.parametrize("display", SIZES)
def test_presses_that_waited_draw_only_the_item_that_they_lead_to(display, monkeypatch):
    slow, quick = Rig(display), Rig(display)
    for rig in (slow, quick):
        rig.choose("PICK MAZE")
    slow.tap(DOWN, DOWN)
    drawn, menu, draw = [], quick.current, quick.current.draw
    monkeypatch.setattr(menu, "draw", lambda: (drawn.append(menu.selected), draw()))
    press_in_one_frame(quick, DOWN, DOWN)
    assert drawn == [2] and quick.leds == slow.leds


@pytest.mark.parametrize("item", ["LEVELS", "PICK MAZE"])
def test_a_field_that_is_chosen_before_it_was_drawn_is_the_one_played(item, tmp_path):
    levels = tour.fill_level_folder(tmp_path / "levels")
    slow, quick = Rig(levels=levels), Rig(levels=levels)
    for rig in (slow, quick):
        rig.choose(item)
    slow.tap(UP, RIGHT)
    press_in_one_frame(quick, UP, RIGHT)
    assert quick.screen == slow.screen and quick.attempt.table() == slow.attempt.table()


def test_the_title_keeps_a_place_that_it_never_drew():
    rig = Rig()
    press_in_one_frame(rig, UP, RIGHT)
    assert rig.screen == "more"
    rig.tap(LEFT)
    assert highlighted(rig) == "MORE"
