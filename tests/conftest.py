import os
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from snake.routes import ALL_MODES
from snake_deploy import bytecode

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile(
    "quick", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=5000)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="rewrite the golden frames")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the scores or the backups of whoever runs it."""
    path = tmp_path / "data"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *name, **options: path)
    monkeypatch.setenv("XDG_DATA_HOME", str(path))  # for the commands that a test starts
    return path


@pytest.fixture(autouse=True)
def only_the_games_own_modes():
    """A start adds the player's own to the list, which would otherwise reach the next test."""
    modes = list(ALL_MODES)
    yield
    ALL_MODES[:] = modes


@pytest.fixture
def saves_file(data_folder):
    return data_folder / "saves.bin"


_compiled = bytecode.compiled


@cache
def _compiled_once(files):
    return _compiled(dict(files))


@pytest.fixture(autouse=True)
def remembered_bytecode(monkeypatch):
    """The same sources give the same bytecode, and making it is most of a deploy's time."""
    monkeypatch.setattr(bytecode, "compiled", lambda files: {**_compiled_once((*files.items(),))})


@pytest.fixture
def real_compiler(remembered_bytecode, monkeypatch):
    monkeypatch.setattr(bytecode, "compiled", _compiled)
