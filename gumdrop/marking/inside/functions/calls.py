"""Calls a student's function with our arguments, and records what it did. It never judges."""

import inspect
import numbers
import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from gumdrop.marking.inside.functions.ignored import IGNORED
from gumdrop.marking.inside.functions.loader import SIZES, Definitions
from gumdrop.marking.model.calls import Call
from gumdrop.marking.model.syntax import meaning_of

SMALL = frozenset(range(-1, 10))
LONGEST = 51  # one more than the side of the largest board that is played
REPEATED = ("spread", "gravity")
EXTRA_PARAMETER = re.compile(r"canvas|paper|win(dow)?|screen", re.I)


def plain(value: Any, depth: int = 0) -> Any:
    """Return a value as JSON can hold it, and bounded. Anything unusual becomes its repr."""
    if type(value) is list and set(map(type, value)) == {int} and SMALL.issuperset(value):
        return value[:LONGEST]  # a row of a board, which is nearly every call
    if hasattr(type(value), "tolist"):  # NumPy
        value = value.tolist()
    if isinstance(value, list | tuple | set) and depth < 3:
        return [plain(item, depth + 1) for item in islice(value, LONGEST)]
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 10**30 else "a huge number"
    return repr(value)[:40]


def adapt(function: Callable[..., Any], ours: Sequence[str]) -> Callable[..., Any] | None:
    """Return a way to call the function with our arguments, or None if it needs others.

    It may take them in another order, or also take the board's size or a window.
    """
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return lambda *arguments, **size: function(*arguments)
    theirs = [
        name
        for name, parameter in signature.parameters.items()
        if parameter.default is parameter.empty
        and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
    ]
    extras: dict[str, str | None] = {}
    if len(theirs) > len(ours):
        for name in set(theirs) - set(ours):
            sizes = [size for size, pattern in SIZES.items() if pattern.search(name)]
            if EXTRA_PARAMETER.search(name):
                extras[name] = None
            elif sizes and ours[0] == "board" and re.search(r"s$|num|height|width", name, re.I):
                extras[name] = sizes[0]
    core = [name for name in theirs if name not in extras]
    meant = [meaning_of(name, ours) for name in core]
    order = meant if sorted(meant) == sorted(ours) else ours
    if extras and len(core) != len(ours):
        return None
    if not extras:
        try:
            signature.bind(*ours)
        except TypeError:
            return None

    def call(*arguments: Any, **size: int) -> Any:
        given = dict(zip(ours, arguments, strict=True))
        values = [given[name] for name in order]
        for index, name in enumerate(theirs):
            if name in extras:
                values.insert(index, size.get(extras[name] or "", IGNORED))
        return function(*values)

    return call


def try_case(
    program: Definitions,
    name: str,
    call: Callable[..., Any],
    arguments: list[Any],
    follow: bool = True,
) -> list[Call]:
    """Make one call, or for spread and gravity as many as change the board.

    With follow, a function may leave the board alone and return a new one.
    """
    board, *rest = arguments
    if not isinstance(board, list):
        if name == "make_empty_board":
            program.set_size(rows=arguments[0], cols=arguments[1])
        made = call(*arguments)
        rows = made if isinstance(made, list | tuple) else []
        shared = len(set(map(id, rows))) < len(rows)
        changeable = not any(isinstance(row, tuple) for row in rows)
        return [{"returned": plain(made), "shared_rows": shared, "changeable": changeable}]

    size = {"rows": len(board), "cols": len(board[0])}
    program.set_size(**size)
    own_rows = list(board)
    calls: list[Call] = []
    before = plain(board)
    asks = name == "has_identical_neighbor"
    # Even moving one piece by one row a call gets there within this many.
    for _ in range(size["rows"] ** 2 * size["cols"] + 3 if name in REPEATED else 1):
        returned = call(board, *rest, **size)
        after = plain(board)
        if follow and not asks and after == before and (new := _board_in(returned, board)):
            board, after = new, plain(new)
        kept = list(map(id, board)) == list(map(id, own_rows))
        truth = asks and bool(returned)
        calls.append(
            {"returned": plain(returned), "truth": truth, "board": after, "kept_rows": kept}
        )
        if after == before:
            break
        before = after
    return calls


def _board_in(returned: Any, like: list[Any]) -> list[Any] | None:
    """Return the board that a function returned, alone or with its count."""
    for value in returned, *(returned if type(returned) in (list, tuple) else ()):
        is_grid = type(value) is list and all(type(row) is list for row in value)
        if is_grid and list(map(len, value)) == list(map(len, like)):
            board: list[Any] = value
            return board
    return None
