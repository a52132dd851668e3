"""Undoes the slips of one word, number or sign that can be made within a statement."""

import ast
import builtins
import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from gumdrop.marking.mending.changes import LIKELY, POSSIBLE, UNLIKELY, Edit, change
from gumdrop.marking.model.code import Code
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.syntax import own_nodes
from gumdrop.marking.model.wrapper import WRAPPER_FUNCTIONS

_SIGNS = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.And: "and", ast.Or: "or",
}  # fmt: skip

# What may have been meant by each sign, the likeliest first.
_MEANT = {
    "<": ("<=", ">", ">="), "<=": ("<", "==", ">=", ">"), ">": (">=", "<", "<=", "!="),
    ">=": (">", "==", "<=", "<"), "==": ("!=", ">=", "<="), "!=": ("==", "<", ">"),
    "in": ("not in",), "not in": ("in",), "is": ("is not",), "is not": ("is",),
    "+": ("-", "*"), "-": ("+",), "*": ("+", "//"), "/": ("//", "*"), "//": ("%", "*"),
    "%": ("//",), "and": ("or",), "or": ("and",),
}  # fmt: skip

_PARTNERS = [
    ("row", "col"),
    ("row", "column"),
    ("height", "width"),
    ("x", "y"),
    ("r", "c"),
    ("i", "j"),
]
_KNOWN_WORDS = Counter(
    [
        *WRAPPER_FUNCTIONS,
        *dir(builtins),
        *dir(list),
        *dir(str),
        "randint",
        "choice",
        "sleep",
        "getX",
        "getY",
    ]
)
_LARGEST_COUNT = 12  # a larger number is pixels or points, and is not out by one


def slips_in(code: Code, statement: ast.stmt, numbers: Collection[int]) -> Iterator[Edit]:
    """numbers are those that the rules and the rest of the program use."""
    names = names_in_reach(code, statement)
    for node in own_nodes(statement):
        if isinstance(node, ast.Compare | ast.BoolOp | ast.BinOp):
            yield from _other_signs(code, node)
        if isinstance(node, ast.Constant | ast.UnaryOp):
            yield from _other_constants(code, node, numbers)
        if isinstance(node, ast.Name | ast.Attribute):
            yield from _other_names(code, node, names)
        if isinstance(node, ast.Call):
            yield from _other_arguments(code, node)
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            yield exchange(code, node.value.slice, node.slice)
        if isinstance(node, ast.Tuple) and len(node.elts) == 2:
            yield exchange(code, *node.elts)
    yield from _other_statements(code, statement)


def names_in_reach(code: Code, statement: ast.stmt) -> list[str]:
    """Return the variables of a statement's own function, and then the global ones."""
    return _names_in(code, code.function_of(statement))


@lru_cache(maxsize=64)
def _names_in(code: Code, function: ast.FunctionDef | None) -> list[str]:
    names = []
    for scope in dict.fromkeys((function, None)):
        names += [each.arg for each in scope.args.args] if scope else []
        for other in code.statements:
            if code.function_of(other) is scope:
                stored = (n for n in own_nodes(other) if isinstance(n, ast.Name))
                names += [name.id for name in stored if isinstance(name.ctx, ast.Store)]
    return list(dict.fromkeys(names))


def _other_signs(code: Code, node: ast.Compare | ast.BoolOp | ast.BinOp) -> Iterator[Edit]:
    operators: list[ast.AST]
    if isinstance(node, ast.Compare):
        operands, operators = [node.left, *node.comparators], list(node.ops)
    elif isinstance(node, ast.BoolOp):
        operands, operators = node.values, [node.op] * len(node.values)
    else:
        operands, operators = [node.left, node.right], [node.op]
    for (left, right), operator in zip(pairwise(operands), operators, strict=False):
        sign = _SIGNS.get(type(operator), "")
        for number, meant in enumerate(_MEANT.get(sign, ())):
            yield change(POSSIBLE if number else LIKELY, code.put_between(left, right, sign, meant))
        if isinstance(node, ast.Compare) and not isinstance(right, ast.Constant):
            yield from _one_more_or_less(
                code, right, POSSIBLE if isinstance(right, ast.Call) else UNLIKELY
            )


def _other_constants(
    code: Code, node: ast.Constant | ast.UnaryOp, numbers: Collection[int]
) -> Iterator[Edit]:
    if isinstance(node, ast.UnaryOp):
        if isinstance(node.op, ast.Not | ast.USub):
            yield change(LIKELY, code.put(node, f"({code.text(node.operand)})"))
    elif isinstance(node.value, bool):
        yield change(LIKELY, code.put(node, str(not node.value)))
    elif isinstance(value := node.value, int):
        near = [value - 1, value + 1] if value <= _LARGEST_COUNT else []
        far = [each for each in numbers if (each >= 5) == (value >= 5)] if value > 1 else [-value]
        if value >= 5:
            near += [2 * value, value // 2]
        for other in dict.fromkeys((*near, *far)):
            if other != value:
                yield change(LIKELY if other in near else POSSIBLE, code.put(node, str(other)))


def _other_names(code: Code, node: ast.Name | ast.Attribute, names: list[str]) -> Iterator[Edit]:
    name = node.id if isinstance(node, ast.Name) else node.attr
    start = code.text(node).removesuffix(name)
    partners = [each for each in partners_of(name) if each in code.words or each in _KNOWN_WORDS]
    for other in partners:
        yield change(LIKELY, code.put(node, start + other))
    if code.words[name] == 1 and name not in _KNOWN_WORDS:  # misspelt, perhaps
        for other in difflib.get_close_matches(
            name, sorted({*code.words, *_KNOWN_WORDS} - {name}), n=2
        ):
            splice = code.put(node, start + other)
            yield change(LIKELY, splice, advice=Advice.MISSPELT, subject=name, instead=other)
    if isinstance(node, ast.Attribute):
        return
    for other in names if name in names else ():
        if other != name and other not in partners:
            yield change(UNLIKELY + (len(names) > _LARGEST_COUNT), code.put(node, other))


def partners_of(name: str) -> list[str]:
    """Return the names that are to the other direction what this is to its own.

    >>> partners_of("numRows"), partners_of("dx"), partners_of("nr")
    (['numCols', 'numColumns'], ['dy'], ['nc'])
    """
    found = []
    for one, other in [*_PARTNERS, *(pair[::-1] for pair in _PARTNERS), ("h", "w"), ("w", "h")]:
        for style in (str.lower, str.capitalize, str.upper):
            is_letter_in_a_word = (
                len(one) == 1
                and len(name) > 3
                and not re.search(rf"(?:^|_){style(one)}(?:_|$)|{one.upper()}$", name)
            )
            if style(one) in name and not is_letter_in_a_word:
                start, _, end = name.rpartition(style(one))
                found.append(start + style(other) + end)
    return list(dict.fromkeys(found))


def _other_arguments(code: Code, call: ast.Call) -> Iterator[Edit]:
    name, arguments = getattr(call.func, "id", ""), call.args
    if name == "len" and len(arguments) == 1:
        text = code.text(arguments[0])
        other = text.removesuffix("[0]") if text.endswith("[0]") else f"{text}[0]"
        if isinstance(arguments[0], ast.Subscript):
            other = code.text(arguments[0].value)
        yield change(LIKELY, code.put(arguments[0], other))
    elif name == "range":
        for argument in arguments[:2]:
            if not isinstance(argument, ast.Constant):
                yield from _one_more_or_less(code, argument, POSSIBLE)
    elif name == "input":
        advice = Advice.MAKE_AN_ANSWER_A_NUMBER
        yield change(LIKELY, code.put(call, f"int({code.text(call)})"), advice=advice)
    elif name in ("round", "str") and len(arguments) == 1:
        yield change(POSSIBLE, code.put(call.func, "int"))
    elif name != "print":
        for first, second in pairwise(arguments):
            yield exchange(code, first, second)


def _one_more_or_less(code: Code, node: ast.expr, rank: int) -> Iterator[Edit]:
    for sign in "+-":
        yield change(rank, code.put(node, f"{code.text(node)} {sign} 1"))


def exchange(code: Code, one: ast.expr, other: ast.expr) -> Edit:
    first, second = code.text(one), code.text(other)
    splices = code.put(one, second), code.put(other, first)
    return change(POSSIBLE, *splices, advice=Advice.WRONG_ORDER, subject=first, instead=second)


def _other_statements(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    if isinstance(statement, ast.AugAssign):
        sign = _SIGNS.get(type(statement.op), "") + "="
        for meant in ("+=", "-=", "="):
            if meant != sign:
                yield change(
                    LIKELY, code.put_between(statement.target, statement.value, sign, meant)
                )
    elif isinstance(statement, ast.Assign) and not isinstance(statement.targets[-1], ast.Tuple):
        for rank, meant in ((POSSIBLE, "+="), (UNLIKELY, "-=")):
            yield change(rank, code.put_between(statement.targets[-1], statement.value, "=", meant))
    elif isinstance(statement, ast.Expr) and isinstance(test := statement.value, ast.Compare):
        yield change(LIKELY, code.put_between(test.left, test.comparators[0], "==", "="))
    elif isinstance(statement, ast.If | ast.While):
        keyword = code.text(statement).split(maxsplit=1)[0].partition("(")[0]
        start = code.start(statement)
        for meant in {"if": ("while", "elif"), "while": ("if",), "elif": ("if",)}.get(keyword, ()):
            yield change(
                POSSIBLE,
                code.lines(statement)._replace(start=start, end=start + len(keyword), text=meant),
            )
        rank = LIKELY if isinstance(statement.test, ast.Call) else POSSIBLE
        yield change(rank, code.put(statement.test, f"not ({code.text(statement.test)})"))
    elif isinstance(statement, ast.Break | ast.Continue):
        for meant in ("pass", "continue", "break"):
            if meant != code.text(statement):
                yield change(LIKELY, code.put(statement, meant))
