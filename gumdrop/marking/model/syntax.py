"""Small questions about parsed code."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache

from gumdrop.marking.model.results import FUNCTIONS

_MUTATORS = {"append", "extend", "insert", "update", "setdefault"}
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
_MEANINGS = {
    "board": r"\w*(board|grid)|b",
    "row": r"r|\w*row\w*",
    "col": r"c|\w*col(?!ou?r)\w*",
    "rows": r"\w*rows?",
    "cols": r"\w*col(umn)?s?",
    "num": r"n|num(ber)?|\w*colou?r\w*|value",
}

# Python's warnings about a student's text are not for whoever marks it.
_STUDENTS_FILE = "<student>"
warnings.filterwarnings("ignore", module=_STUDENTS_FILE)


def tree_of(text: str) -> ast.Module:
    return ast.parse(text, _STUDENTS_FILE)


def statements_in(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the statements at every depth, each before those inside it."""
    for block in _BLOCKS:
        for statement in getattr(node, block, ()):
            yield statement
            yield from statements_in(statement)


@lru_cache(maxsize=8192)
def own_nodes(statement: ast.AST) -> list[ast.AST]:
    """Return the expressions of a statement, and nothing from the statements inside it."""
    return list(_own_nodes(statement))


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case | ast.JoinedStr):
            yield child
            yield from _own_nodes(child)


@lru_cache(maxsize=8192)
def nodes_in(tree: ast.AST) -> list[ast.AST]:
    return list(ast.walk(tree))


@lru_cache(maxsize=8192)
def names_in(node: ast.AST) -> set[str]:
    """Return every name and attribute that some code mentions."""
    found = {each.id for each in nodes_in(node) if isinstance(each, ast.Name)}
    return found | {each.attr for each in nodes_in(node) if isinstance(each, ast.Attribute)}


def stored_in(node: ast.AST) -> set[str]:
    names = (each for each in nodes_in(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


@lru_cache(maxsize=8192)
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


def plain_name(name: str) -> str:
    """Return what is left of a function's name without its style of writing.

    >>> plain_name("hasIdenticalNeighbours") == plain_name("has_identical_neighbor")
    True
    """
    letters = name.lower().replace("_", "").removesuffix("s")
    return letters.replace("neighbour", "neighbor").replace("calculate", "calc")


def suggested_as(name: str) -> str:
    """Return the suggested function that a student's name stands for, or nothing."""
    return next((ours for ours in FUNCTIONS if plain_name(ours) == plain_name(name)), "")


def meaning_of(name: str, ours: Sequence[str]) -> str:
    """Return which of our parameters a student's is, where its name tells."""
    return next((each for each in ours if re.fullmatch(_MEANINGS.get(each, each), name, re.I)), "")
