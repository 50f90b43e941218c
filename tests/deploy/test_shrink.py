"""What deploy does to the sources before it compiles them."""

import ast

import pytest

from snake_deploy import folding, payload, shrink


@pytest.mark.parametrize(
    "source, expected",
    [
        ("A = 3  # é\r\n_B = -0x10\r\n", "A = const(3)  # é\r\n_B = const(-16)\r\n"),
        ("TYPE_CHECKING = False", "_TYPE_CHECKING = const(False)"),
        ('_A = b"#."\n_B = (1, ("x", -2))', "_A = const(b'#.')\n_B = const((1, ('x', -2)))"),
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


def test_only_a_package_with_no_code_loses_its_init_file():
    sources = {"a/__init__.py": '"""Words."""', "b/__init__.py": "print(1)", "c.py": '"""Words."""'}
    assert set(shrink.shrunk(sources)) == {"b/__init__.py", "c.py"}


def test_the_flag_for_type_checkers_costs_no_ram():
    source = "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    print('TYPE_CHECKING')"
    expected = "_TYPE_CHECKING = const(False)\nif _TYPE_CHECKING:\n    print('TYPE_CHECKING')"
    imported = "from typing import TYPE_CHECKING\nif TYPE_CHECKING: pass"
    assert shrink.shrunk({"a.py": source, "b.py": imported}) == {"a.py": expected, "b.py": imported}


NUMBERS = {"a.ONE": 1, "a.b.MINUS": -2}


@pytest.mark.parametrize(
    "source, expected",
    [
        ("from a import ONE\nx = ONE + ONE", "pass\nx = (1) + (1)"),
        ("from a import ONE as I, f\nf(I)", "from a import f\nf((1))"),
        ("from a import b\nx = 'é', b.MINUS**2", "pass\nx = 'é', (-2)**2"),
        ("from a import b\nb.f(b.MINUS)", "from a import b\nb.f((-2))"),
        ("from a import (\n    ONE,\n    f,\n)\nf(ONE)", "from a import f\n\n\n\nf((1))"),
        ("from a import A\ndef f(a: A) -> A: pass", "pass\ndef f(a: A) -> A: pass"),
        ("from a import ONE\nf'{ONE}', ONE", "from a import ONE\nf'{ONE}', (1)"),
        ("from a import b", "from a import b"),
        ("from a import ONE\ndef f(ONE): return ONE", "from a import ONE\ndef f(ONE): return ONE"),
    ],
)
def test_imported_numbers_are_folded_and_spare_imports_go(source, expected):
    assert folding.folded(source, NUMBERS) == expected


def test_every_function_of_the_game_stays_on_its_lines():
    def lines(source):
        functions = [it for it in ast.walk(ast.parse(source)) if isinstance(it, ast.FunctionDef)]
        return [(it.name, it.lineno, it.end_lineno) for it in functions]

    files = payload.game_files()
    sources = {path: data.decode() for path, data in files.items() if path.endswith(".py")}
    for path, shrunk in shrink.shrunk(sources).items():
        assert lines(shrunk) == lines(sources[path])
