"""Thinking allocates nothing, and a bot loads only the code that it uses."""

import pytest

from support import micropython_vm as vm


@pytest.mark.parametrize(
    "game, eaten, unused",
    [
        (("wrap", 11, 9, 2000), 96, "flood"),
        (("classic", 128, 128, 300), 2, "flood"),
        (("classic", 6, 6, 60), 5, "flood"),  # it starts against the traffic
        (("rush", 8, 8, 300), 15, "streets"),
        (("maze", 31, 12, 150), 6, "streets"),
    ],
)
def test_the_autopilot(game, eaten, unused):
    played = vm.run("bots", "solo", *game)
    assert played["eaten"] >= eaten
    assert unused not in played["loaded"]


def test_the_rival():
    played = vm.run("bots", "duel", 50)
    assert played["eaten"] >= 3
    assert not {"streets", "scent"} & set(played["loaded"])
