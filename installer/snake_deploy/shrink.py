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
    """The value of each name in capitals that is given one whole number and nothing else."""
    bindings = Counter(_bound_name(node) for node in ast.walk(module))
    found = []
    for statement in reversed(module.body):  # so that marking one does not move the next
        match statement:
            case ast.Assign(
                [ast.Name(name)], ast.Constant(int()) | ast.UnaryOp(ast.USub(), ast.Constant(int()))
            ):
                if name.isupper() and bindings[name] == 1:
                    found.append(statement.value)
    return found


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name) | ast.keyword(str(name)):
            return name
    return None


def _is_only_a_docstring(source: str) -> bool:
    return len(body := ast.parse(source).body) <= 1 and all(
        isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant) for it in body
    )
