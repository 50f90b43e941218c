import runpy
from pathlib import Path

FIGURES = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "desktop_figures.py"))


def test_the_scene_that_it_times_is_a_long_snake_that_plays_on():
    session = FIGURES["half_filled"]((16, 16))
    game = session.app.attempt.game
    length = game.length
    assert length >= 128
    for _ in range(600):
        session.advance(17)
    assert session.app.attempt.game is game and game.length > length
