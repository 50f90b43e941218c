"""Makes the sources a little smaller for the compiler. Every name and line stays as it was."""

import ast
from collections import Counter


def shrunk(sources: dict[str, str]) -> dict[str, str]:
    """By path. A package whose `__init__.py` is only a docstring does without that file."""
    return {
        path: with_constants_marked(source)
        for path, source in sources.items()
        if not (path.endswith("/__init__.py") and _is_only_a_docstring(source))
    }


def with_constants_marked(source: str) -> str:
    """Turn `SIZE = 3` into `SIZE = const(3)`, which a desktop's Python would not understand.

    The compiler then puts the 3 wherever the name is used, and leaves out whatever is under
    `if TYPE_CHECKING`.
    """
    lines = source.encode().splitlines(keepends=True)  # as bytes, which is how ast counts columns
    for value in _constants(ast.parse(source)):
        line, start, end = lines[value.lineno - 1], value.col_offset, value.end_col_offset
        lines[value.lineno - 1] = line[:start] + b"const(" + line[start:end] + b")" + line[end:]
    return b"".join(lines).decode()


def _constants(module: ast.Module) -> list[ast.expr]:
    """The value of each name in capitals that is given one plain value and nothing else."""
    bindings = Counter(_bound_name(node) for node in ast.walk(module))
    names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
    found = []
    for statement in reversed(module.body):  # so that marking one does not move the next
        match statement:
            case ast.Assign([ast.Name(name)], value) if name.isupper() and bindings[name] == 1:
                # The compiler reads from the top, so it would miss a use on an earlier line.
                is_first = all(it.lineno >= statement.lineno for it in names if it.id == name)
                is_one_line = value.lineno == value.end_lineno
                if is_first and is_one_line and _is_plain(value, name.startswith("_")):
                    found.append(value)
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


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name) | ast.keyword(str(name)):
            return name
    return None


def _is_only_a_docstring(source: str) -> bool:
    return len(body := ast.parse(source).body) <= 1 and all(
        isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant) for it in body
    )
