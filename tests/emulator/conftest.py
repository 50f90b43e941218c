import pytest

from emulator import PICO, board_id
from snake_deploy import cli


def pytest_configure(config):
    config.addinivalue_line("markers", "boards(*ids): the emulated boards that a test is for")


@pytest.fixture(autouse=True)
def right_board(request):
    """A test is for the original Pico, unless it is marked for other boards."""
    marker = request.node.get_closest_marker("boards")
    if board_id() not in (marker.args if marker else (PICO,)):
        pytest.skip("CIRCUITPY_UF2 is for another board")


@pytest.fixture
def drive(tmp_path):
    def export(display, *settings, source=False):
        flags = [flag for setting in ("SEED=1", *settings) for flag in ("--set", setting)]
        flags += ["--source"] if source else []
        assert cli.main(["--export", str(tmp_path), "--display", display, *flags]) == 0
        return tmp_path

    return export
