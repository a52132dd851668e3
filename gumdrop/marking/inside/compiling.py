"""Compiles a student's code so that its work can be counted.

Every pass through a loop calls __work__. So an endless loop is told by how much it does, which is
the same on every machine, and not by how long it takes.
"""

import ast
import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType

from gumdrop.marking.model.source import ADDED, original_numbers
from gumdrop.marking.model.syntax import statements_in

_STARTS_A_DEFINITION = re.compile(r"(?m)^(?=def |class )")


@lru_cache(maxsize=32)
def compiled(file: str, text: str, is_mended: bool) -> list[CodeType]:
    """Return code to be run in order. Mended copies differ in one function, and share the rest."""
    if is_mended and "__future__" not in text:
        with contextlib.suppress(SyntaxError, _NeedsTheWholeError):
            return list(_in_pieces(file, text))
    return [_compiled(file, text, is_whole=True)]


class _NeedsTheWholeError(Exception):
    pass


def _in_pieces(file: str, text: str) -> Iterator[CodeType]:
    lines_before = 0
    for piece in _STARTS_A_DEFINITION.split(text):
        yield _compiled(file, "\n" * lines_before + piece, is_whole=False)
        lines_before += piece.count("\n") - piece.count(ADDED)


@lru_cache(maxsize=256)
def _compiled(file: str, text: str, is_whole: bool) -> CodeType:
    tree = ast.parse(text, file)
    for loop in list(statements_in(tree)):
        if isinstance(loop, ast.For | ast.While):
            start: list[ast.stmt] = [_call("__work__", loop)]
            if _only_passes_time(loop, tree):
                if not is_whole:  # another piece may use what it counts
                    raise _NeedsTheWholeError
                start = [_call("__pause__", loop), ast.copy_location(ast.Break(), loop)]
            loop.body[:0] = start
    if ADDED in text:
        _renumber(tree, original_numbers(text))
    return compile(tree, file, "exec", dont_inherit=True)


def _call(function: str, loop: ast.stmt) -> ast.stmt:
    call = ast.Expr(ast.Call(ast.Name(function, ast.Load()), [], []))
    call.lineno = call.end_lineno = loop.lineno
    call.col_offset = call.end_col_offset = 0
    return ast.fix_missing_locations(call)


def _renumber(tree: ast.AST, numbers: list[int]) -> None:
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            number = numbers[node.lineno]
            vars(node).update(lineno=number, end_lineno=number, col_offset=0, end_col_offset=0)


def _only_passes_time(loop: ast.For | ast.While, tree: ast.AST) -> bool:
    """Return whether a loop only counts, is sure to end, and sets nothing that others use."""
    if loop.orelse or not all(map(_is_plain_arithmetic, loop.body)):
        return False
    if isinstance(loop, ast.For):
        ends = isinstance(loop.iter, ast.Call) and getattr(loop.iter.func, "id", "") == "range"
    else:
        ends = _counts_towards_its_limit(loop)
    if not ends:
        return False
    assigned = {name.id for name in _names(loop) if isinstance(name.ctx, ast.Store)}
    functions = [each for each in statements_in(tree) if isinstance(each, ast.FunctionDef)]
    scope = [tree, *(each for each in functions if loop in statements_in(each))][-1]
    if any(isinstance(each, ast.Global | ast.Nonlocal) for each in statements_in(scope)):
        scope = tree
    read_elsewhere = _times_read(scope) - _times_read(loop)
    return not assigned & read_elsewhere.keys()


def _is_plain_arithmetic(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.Pass | ast.Continue | ast.Assign | ast.AugAssign):
        return False
    reaching = ast.Call | ast.Subscript | ast.Attribute
    return not any(isinstance(node, reaching) for node in ast.walk(statement))


def _counts_towards_its_limit(loop: ast.While) -> bool:
    if not (isinstance(loop.test, ast.Compare) and isinstance(loop.test.left, ast.Name)):
        return False
    name = loop.test.left.id
    sign = {ast.Lt: "+", ast.LtE: "+", ast.Gt: "-", ast.GtE: "-"}.get(type(loop.test.ops[0]))
    steps = {f"{name} {sign}= 1", f"{name} = {name} {sign} 1"}
    return any(ast.unparse(statement) in steps for statement in loop.body)


def _names(node: ast.AST) -> list[ast.Name]:
    return [each for each in ast.walk(node) if isinstance(each, ast.Name)]


def _times_read(node: ast.AST) -> Counter[str]:
    return Counter(name.id for name in _names(node) if isinstance(name.ctx, ast.Load))
