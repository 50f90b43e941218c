"""What deploy does to the sources before it compiles them."""

import re

import pytest

from snake_deploy import payload, shrink


@pytest.mark.parametrize(
    "source, expected",
    [
        ("A = 3  # é\r\n_B = -0x10\r\n", "A = const(3)  # é\r\n_B = const(-0x10)\r\n"),
        ("TYPE_CHECKING = False", "TYPE_CHECKING = const(False)"),
        ('_A = b"#."\n_B = (1, ("x", -2))', '_A = const(b"#.")\n_B = const((1, ("x", -2)))'),
        ("A = 1; B = 2", "A = const(1); B = const(2)"),
    ],
)
def test_constants_are_marked(source, expected):
    assert shrink.with_constants_marked(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        'HELP = """\nSIZE = 3\n"""',
        'NAME = "_PINS"\ndef _helper(): pass',
        "SPEED = 3\nSPEED = 4",
        "COUNT = 0\ndef more():\n    global COUNT\n    COUNT += 1",
        "SIZE = 3\ndict(SIZE=4)",
        "size = 3\nHALF = 0.5",
        "def early():\n    return _SIZE\n_SIZE = 3",
        "_BARE = 1, 2\n_LIST = [1]\n_WAYS = (UP, DOWN)\n_TALL = (\n    1,\n)",
    ],
)
def test_strings_names_and_variables_are_left_alone(source):
    assert shrink.with_constants_marked(source) == source


def test_the_compiler_gets_the_games_own_text_but_for_those_marks():
    files = payload.game_files()
    sources = {path: data.decode() for path, data in files.items() if path.endswith(".py")}
    for path, marked in shrink.shrunk(sources).items():
        for before, after in zip(sources[path].splitlines(), marked.splitlines(), strict=True):
            assert before in (after, re.sub(r"const\((.*)\)(?=  #|$)", r"\1", after))


def test_only_a_package_with_no_code_loses_its_init_file():
    sources = {"a/__init__.py": '"""Words."""', "b/__init__.py": "print(1)", "c.py": '"""Words."""'}
    assert set(shrink.shrunk(sources)) == {"b/__init__.py", "c.py"}
