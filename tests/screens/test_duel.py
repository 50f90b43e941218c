"""A match through the whole app, and the attract mode."""

import pytest

from snake import DOWN, LEFT, RIGHT, UP, palette
from snake.core.rules import DUEL
from support.rig import DISPLAYS, Rig


def in_round(opponent="FRIEND", display="hub75-64x32", seats=1):
    rig = Rig(display)
    rig.context.seats = seats
    rig.choose("DUEL")
    rig.choose(opponent)
    rig.tap(UP)
    rig.wait_for("Round")
    return rig


def headings(rig):
    return [snake.last_heading() for snake in rig.game.snakes]


@pytest.mark.parametrize(
    "button, turned",
    [(LEFT, [UP, LEFT]), (DOWN, [DOWN, LEFT]), (UP, [RIGHT, DOWN]), (RIGHT, [RIGHT, UP])],
)
def test_on_a_handheld_each_has_a_turn_left_and_a_turn_right(button, turned):
    rig = in_round()
    rig.tap(button)
    assert headings(rig) == turned and not rig.app.is_playing


def test_with_two_seats_each_points_their_own_snake():
    rig = in_round(seats=2)
    rig.hal.press(UP, "w", seat=0)
    rig.hal.press(DOWN, "arrow", seat=1)
    rig.advance(0)
    assert headings(rig) == [UP, DOWN]


def test_against_the_computer_either_seat_is_the_players():
    rig = in_round("EASY", seats=2)
    rig.hal.press(UP, "arrow", seat=1)
    rig.advance(0)
    assert headings(rig) == [UP, LEFT]


@pytest.mark.parametrize("opponent, buttons", [("FRIEND", (UP, RIGHT)), ("HARD", (LEFT,))])
def test_a_hold_pauses_it_and_changes_nothing(opponent, buttons):
    rig = in_round(opponent)
    rig.wait(1000)
    before = ([snake.head for snake in rig.game.snakes], headings(rig))
    for button in buttons:
        rig.hal.press(button, button)
    rig.wait_for("DuelPause", 500)
    rig.hal.release_all()
    rig.choose("RESUME")
    assert ([snake.head for snake in rig.game.snakes], headings(rig)) == before
    rig.wait(1300)
    assert rig.game.head != before[0][0]


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_the_other_players_tap_does_not_undo_a_hold(button):
    rig = in_round(seats=2)
    rig.wait(900)
    rig.hal.press(LEFT, "a", seat=0)
    rig.advance(10)
    rig.hal.press(button, "arrow", seat=1)
    rig.advance(10)
    rig.hal.release("arrow")
    rig.wait(400)
    assert rig.screen == "DuelPause"


@pytest.mark.parametrize("command", ["suspend", "pause", "back"])
def test_a_match_can_be_paused_while_a_round_is_ending(command):
    rig = in_round("HARD")
    rig.wait_for("CrashOrWin")
    getattr(rig.app, command)()
    rig.wait(30_000)
    assert (rig.screen, rig.attempt.wins) == ("DuelPause", [0, 1])
    rig.choose("RESUME")
    assert rig.screen == "Round" and not rig.game.ended


@pytest.mark.parametrize("display", DISPLAYS)
def test_first_to_three_with_a_countdown_before_each_round_and_a_tally_after(display):
    rig = in_round(display=display)
    writes = rig.nvm.writes
    tallies = []
    # The first snake's left, and the second's, lead to the nearest edge; their rights do not.
    for buttons in ((LEFT, RIGHT), (LEFT, UP), (DOWN, UP), (DOWN, UP), (DOWN, UP)):
        rig.wait_for("Round")
        rig.tap(*buttons)
        rig.wait_for("Scoreboard")
        tallies.append(tuple(rig.attempt.wins))
        if not rig.attempt.is_over():
            rig.wait_for("Countdown")
    assert tallies == [(0, 1), (0, 1), (1, 1), (2, 1), (3, 1)]
    rig.wait(10_000)
    rig.tap(RIGHT)
    assert (rig.screen, rig.attempt.wins, rig.nvm.writes) == ("Countdown", [0, 0], writes)


def test_the_computer_beats_a_player_who_does_nothing():
    rig = in_round("HARD")
    while not (rig.screen == "Scoreboard" and rig.attempt.is_over()):
        rig.advance(50)
    assert rig.attempt.wins == [0, 3] and rig.current.lines()[0][0] == "CPU WINS"


@pytest.mark.parametrize("display", ["ht16k33-8x8", "max7219-64x32"])
def test_in_one_colour_the_second_snake_is_striped_and_the_first_is_steady(display):
    rig = in_round(display=display)
    necks = [snake.body_cells()[1] for snake in rig.game.snakes]
    seen = set()
    for _ in range(50):
        rig.advance(10)
        seen.add(tuple(rig.led_of(*neck) != palette.OFF for neck in necks))
    assert seen == {(True, True), (True, False)}


@pytest.mark.parametrize("display", ["hub75-64x32", "ht16k33-8x8"])
def test_the_attract_mode_shows_a_solo_game_a_level_and_a_duel_in_turn(display):
    rig = Rig(display)
    games = []
    while len(games) < 4:
        rig.advance(50)
        if rig.screen == "Attract" and rig.game not in games:
            games.append(rig.game)
    assert [game.rules.name for game in games] == ["classic", "quest", "duel", "classic"]
    assert games[0].score and games[1].score and games[2].rules is DUEL
    assert not rig.tones and rig.nvm.writes == 0
