"""Makes the sources a little smaller for the compiler. Every line stays where it was."""

import ast

from snake_deploy import folding

_FLAG = "TYPE_CHECKING"


def shrunk(sources: dict[str, str]) -> dict[str, str]:
    """By path. A package whose `__init__.py` is only a docstring does without that file."""
    numbers = {
        f"{_module_name(path)}.{name}": ast.literal_eval(value)
        for path, source in sources.items()
        for name, value in _constants(ast.parse(source)).items()
        if not name.startswith("_")
    }
    return {
        path: with_constants_marked(folding.folded(source, numbers))
        for path, source in sources.items()
        if not (path.endswith("/__init__.py") and _is_only_a_docstring(source))
    }


def with_constants_marked(source: str) -> str:
    """Turn `SIZE = 3` into `SIZE = const(3)`, which a desktop's Python would not understand.

    The compiler then puts the 3 wherever the name is used, and leaves out whatever is under
    `if TYPE_CHECKING`.
    """
    module = ast.parse(source)
    constants = _constants(module)
    edits = [(value, f"const({ast.unparse(value)})") for value in constants.values()]
    if _FLAG in constants:  # most files have it, and only a private name costs a board no RAM
        names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
        edits += [(name, "_" + _FLAG) for name in names if name.id == _FLAG]
    return folding.replaced(source, edits)


def _module_name(path: str) -> str:
    name = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


def _constants(module: ast.Module) -> dict[str, ast.expr]:
    """The value of each name in capitals that is given one plain value and nothing else."""
    nodes = list(ast.walk(module))
    bindings = folding.binding_counts(nodes)
    names = [node for node in nodes if isinstance(node, ast.Name)]
    found = {}
    for statement in module.body:
        match statement:
            case ast.Assign([ast.Name(name)], value) if name.isupper() and bindings[name] == 1:
                # The compiler reads from the top, so it would miss a use on an earlier line.
                is_first = all(it.lineno >= statement.lineno for it in names if it.id == name)
                is_one_line = value.lineno == value.end_lineno
                if is_first and is_one_line and _is_plain(value, name.startswith("_")):
                    found[name] = value
    return found


def _is_plain(value: ast.expr, is_private: bool) -> bool:
    """A whole number. For a private name, which then costs a board no RAM, text and tuples too."""
    match value:
        case ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int())):
            return True
        case ast.Constant(str() | bytes()):
            return is_private
        case ast.Tuple(items):
            is_bracketed = bool(items) and items[0].col_offset > value.col_offset
            return is_private and is_bracketed and all(_is_plain(it, True) for it in items)
    return False


def _is_only_a_docstring(source: str) -> bool:
    return len(body := ast.parse(source).body) <= 1 and all(
        isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant) for it in body
    )
