"""Small questions about parsed code."""

import ast
from functools import cache

_MUTATORS = {"append", "extend", "insert", "update", "setdefault"}


@cache
def nodes_in(tree: ast.AST) -> list[ast.AST]:
    return list(ast.walk(tree))


@cache
def names_in(node: ast.AST) -> set[str]:
    """Return every name and attribute that some code mentions."""
    found = {each.id for each in nodes_in(node) if isinstance(each, ast.Name)}
    return found | {each.attr for each in nodes_in(node) if isinstance(each, ast.Attribute)}


def stored_in(node: ast.AST) -> set[str]:
    names = (each for each in nodes_in(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def called_in(node: ast.AST) -> set[str]:
    return {name_called(each) for each in nodes_in(node) if isinstance(each, ast.Call)}


def name_called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def changed_by(node: ast.AST) -> set[str]:
    """Return the globals that a function or statement assigns, or whose contents it changes."""
    nodes = nodes_in(node)
    declared = {name for each in nodes if isinstance(each, ast.Global) for name in each.names}
    changed = set()
    for each in nodes:
        if isinstance(each, ast.Subscript | ast.Attribute) and (
            isinstance(each.ctx, ast.Store) or getattr(each, "attr", "") in _MUTATORS
        ):
            while isinstance(each, ast.Subscript | ast.Attribute):
                each = each.value
            changed.add(getattr(each, "id", ""))
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        return changed | stored_in(node)
    own = stored_in(node) | {each.arg for each in nodes if isinstance(each, ast.arg)}
    return (changed - own) | (declared & stored_in(node))


def is_unwritten(definition: ast.AST | None) -> bool:
    """Return whether a function holds nothing but a docstring and a placeholder."""
    return isinstance(definition, ast.FunctionDef) and all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        or (isinstance(statement, ast.Raise) and "NotImplementedError" in names_in(statement))
        for statement in definition.body
    )
