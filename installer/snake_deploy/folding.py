"""Puts each imported whole number where it is used, and drops the imports that a board can spare.

An import costs a board some RAM for every name, and it loads the whole file even for one constant.
Every line stays where it was, so the compiler's complaints name the source's lines.
"""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

Numbers = dict[str, int]  # by full name, such as "snake.palette.OFF"


def folded(source: str, numbers: Numbers) -> str:
    module = ast.parse(source)
    nodes = list(ast.walk(module))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    bindings = binding_counts(nodes)
    homes = {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in imports
        for alias in node.names
        if bindings[alias.asname or alias.name] == 0
    }

    edits: list[tuple[ast.expr | ast.stmt, str]] = []
    needed = set()
    for node, is_in_text in _evaluated(module, homes, numbers):
        full_name = _full_name(node, homes)
        if full_name in numbers and not is_in_text:
            edits.append((node, f"({numbers[full_name]})"))
        else:
            needed |= {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}

    # An import whose name is never mentioned is there for what it does, so it stays.
    spare = ({it.id for it in nodes if isinstance(it, ast.Name)} & set(homes)) - needed
    for statement in imports:
        kept = [it for it in statement.names if (it.asname or it.name) not in spare]
        if len(kept) < len(statement.names):
            shorter = ast.ImportFrom(statement.module, kept, statement.level)
            edits.append((statement, ast.unparse(shorter) if kept else "pass"))
    return replaced(source, edits)


def binding_counts(nodes: list[ast.AST]) -> Counter[str]:
    """How often each name is given a value, other than by an import."""
    counts: Counter[str] = Counter()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) | ast.arg(name) | ast.keyword(str(name)):
                counts[name] += 1
    return counts


def replaced(source: str, edits: Iterable[tuple[ast.expr | ast.stmt, str]]) -> str:
    """With some text in place of each of these nodes, and as many lines as before."""
    lines = source.encode().splitlines(keepends=True)  # as bytes, which is how ast counts columns
    for node, text in sorted(edits, key=lambda it: (-it[0].lineno, -it[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b"\n"] * (last - first)
    return b"".join(lines).decode()


def _evaluated(
    node: ast.AST, homes: dict[str, str], numbers: Numbers, is_in_text: bool = False
) -> Iterator[tuple[ast.expr, bool]]:
    """Each name that a board would look up, and whether it is inside an f-string."""
    if isinstance(node, ast.Name) or (
        isinstance(node, ast.Attribute) and _full_name(node, homes) in numbers
    ):
        yield node, is_in_text
        return
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):  # which a board never evaluates
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    inside = is_in_text or isinstance(node, ast.JoinedStr)
                    yield from _evaluated(child, homes, numbers, inside)


def _full_name(node: ast.AST, homes: dict[str, str]) -> str:
    match node:
        case ast.Name(name) if name in homes:
            return homes[name]
        case ast.Attribute(ast.Name(name), attribute, ast.Load()) if name in homes:
            return f"{homes[name]}.{attribute}"
    return ""
