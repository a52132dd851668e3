"""Puts a question where a program has a fixed size or target. Names only say which to try first."""

import ast
import re
from collections.abc import Iterator
from itertools import product

from gumdrop.marking.mending.changes import LIKELY, UNLIKELY, Edit, change
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.syntax import called_in, names_in, own_nodes

_ROWS = re.compile(r"(?i)(n(um)?_?)?(of_?)?(rows?|height|tall|down|[rh])")
_COLUMNS = re.compile(r"(?i)(n(um)?_?)?(of_?)?(col(umn)?s?|width|wide|across|[cw])")
_SIZE_QUESTIONS = {
    'int(input("How many rows? "))': _ROWS,
    'int(input("How many columns? "))': _COLUMNS,
}
_TARGET_QUESTION = 'int(input("What score do you want to play to? "))'
_TARGET = re.compile(r"(?i)target|goal|win|limit|max|score|point")
_LOWEST_TARGET = 100


def size_asked(code: Code, drawn: Size | None) -> Iterator[tuple[ast.stmt, Edit]]:
    """A size is a number that the board was drawn with, or is taken from another variable."""
    sizes = [
        (statement, name, value)
        for statement, name, value in _assignments(code)
        if isinstance(value, ast.Name)
        or (isinstance(value, ast.Constant) and (drawn is None or value.value in drawn))
    ]
    rows, cols = (
        [
            (
                statement,
                _asking(LIKELY if usual.fullmatch(name) else UNLIKELY, code.put(value, ask)),
            )
            for statement, name, value in sizes
        ]
        for ask, usual in _SIZE_QUESTIONS.items()
    )
    yield from (*rows, *cols)
    for (statement, one), (_, other) in product(rows, cols):
        if one.splices[0].start != other.splices[0].start:
            yield statement, _asking(max(one.rank, other.rank), *one.splices, *other.splices)


def target_asked(code: Code) -> Iterator[tuple[ast.stmt, Edit]]:
    """A target is a large number, or something that is compared."""
    tests = [(s, n) for s in code.statements for n in own_nodes(s) if isinstance(n, ast.Compare)]
    compared = {name for _, test in tests for name in names_in(test)}
    for statement, name, value in _assignments(code):
        is_large, is_named = _is_large(value), bool(_TARGET.search(name))
        if is_large or (not isinstance(value, ast.Constant) and (name in compared or is_named)):
            rank = LIKELY if is_named or (is_large and name in compared) else UNLIKELY
            yield statement, _asking(rank, code.put(value, _TARGET_QUESTION))
    for statement, test in tests:
        for side in filter(_is_large, (test.left, *test.comparators)):
            line = code.add_line(0, f"target_asked = {_TARGET_QUESTION}")
            splice = code.put(side, "target_asked")
            yield statement, _asking(LIKELY, line, splice)


def _asking(rank: int, *splices: Splice) -> Edit:
    return change(rank, *splices, advice=Advice.ASK_FOR_IT)


def _is_large(node: ast.expr) -> bool:
    value = node.value if isinstance(node, ast.Constant) else None
    return isinstance(value, int) and value >= _LOWEST_TARGET


def _assignments(code: Code) -> Iterator[tuple[ast.stmt, str, ast.expr]]:
    """Yield each name that is given a value with no question asked, and that value."""
    for statement in code.statements:
        if isinstance(statement, ast.Assign) and "input" not in called_in(statement):
            for target in statement.targets:
                both = isinstance(target, ast.Tuple) and isinstance(statement.value, ast.Tuple)
                names, values = getattr(target, "elts", []), getattr(statement.value, "elts", [])
                for name, value in (
                    zip(names, values, strict=False) if both else [(target, statement.value)]
                ):
                    yield statement, code.text(name).rpartition(".")[2], value
