"""Puts something of ours in place of the student's: a function, the score, or nothing at all."""

import ast
import builtins
import random
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from gumdrop.marking import rules as answers
from gumdrop.marking.functions.calls import meaning_of
from gumdrop.marking.functions.syntax import called_in
from gumdrop.marking.intake.sources import plain_name
from gumdrop.marking.mending.code import Code, Mend, Splice, own_nodes
from gumdrop.marking.results import FUNCTIONS
from gumdrop.marking.rules import EMPTY, Board, Rules
from gumdrop.marking.transcript import Line

# The requirement that each suggested function serves in a move.
REQUIREMENT_OF = {
    "make_empty_board": "R3",
    "fill_board": "R6",
    "has_identical_neighbor": "R4",
    "spread": "R4",
    "replace": "R4",
    "gravity": "R5",
    "calc_points": "R7",
}
_COLORS = 4
_CHANCE = {"randint", "randrange", "choice", "random"}


def suggested_as(name: str) -> str:
    """Return the suggested function that a student's name stands for, or nothing."""
    return next((ours for ours in FUNCTIONS if plain_name(ours) == plain_name(name)), "")


def requirements_needing(name: str) -> list[str]:
    """fill_board deals the first board too."""
    ours = suggested_as(name)
    return ["R3", "R6"] if ours == "fill_board" else [REQUIREMENT_OF[ours]]


def does_only_its_own_job(function: ast.FunctionDef) -> bool:
    """Return whether it is one of the suggested functions, and not two of them in one."""
    ours, calls = suggested_as(function.name), called_in(function)
    deals = bool(calls & _CHANCE)
    others = {REQUIREMENT_OF[each] for each in map(suggested_as, calls) if each}
    return bool(ours) and others <= {REQUIREMENT_OF[ours]} and (ours == "fill_board" or not deals)


def supply_right_functions(rules: Rules) -> None:
    """Make them known to the mended code, under names that no student uses."""

    def fill_board(board: Board) -> None:
        for row, col in answers.cells(board):
            if board[row][col] == EMPTY:
                board[row][col] = random.randint(1, _COLORS)

    def has_identical_neighbor(board: Board, row: int, col: int) -> bool:
        return (
            board[row][col] > 0 and len(answers.region(board, (row, col))) >= rules.smallest_region
        )

    right: dict[str, Callable[..., Any]] = {
        "make_empty_board": answers.make_empty_board,
        "fill_board": fill_board,
        "has_identical_neighbor": has_identical_neighbor,
        "spread": answers.spread,
        "replace": answers.replace,
        "gravity": answers.gravity,
        "calc_points": rules.points_for,
    }
    vars(builtins).update({f"__right_{name}__": each for name, each in right.items()})
    vars(builtins).update(__right_score__=_right_score, __right_removal__=_right_removal)


def _right_score() -> int:
    """It is left among the program's variables, where the score is looked for."""
    score: int = vars(builtins)["__tally__"]()
    vars(sys.modules["__main__"])["right_score"] = score
    return score


def _right_removal(theirs: Callable[..., Any], board: Board, row: int, col: int, *more: Any) -> Any:
    """Let their function mark the clicked cell. Then give the region that mark, and no other."""
    before = answers.copy_of(board)
    result = theirs(board, row, col, *more)
    mark = board[row][col]
    if mark == before[row][col]:
        return result
    region = answers.region(before, (row, col))
    for r, c in answers.cells(before):
        board[r][c] = mark if (r, c) in region else before[r][c]
    return len(region) if type(result) is int else result


def with_the_right_removal(code: Code) -> Iterator[Mend]:
    """Complete the work of any function that is given a board and a cell, whatever its name."""
    for function in code.functions:
        splices = [
            code.put(
                node,
                code.text(node)
                .replace("(", f"({function.name}, ", 1)
                .replace(function.name, "__right_removal__", 1),
            )
            for statement in code.statements
            if code.function_of(statement) is not function
            for node in own_nodes(statement)
            if isinstance(node, ast.Call) and code.text(node.func) == function.name
            if len(node.args) >= len(FUNCTIONS["has_identical_neighbor"])
        ]
        if splices:
            line = code.line_of(function)._replace(function=function.name)
            yield Mend(code.changed(*splices), line, is_exact=False)


def suggested_functions(code: Code) -> list[ast.FunctionDef]:
    return [each for each in code.functions if each in code.tree.body and suggested_as(each.name)]


def with_right_functions(code: Code, functions: Sequence[ast.FunctionDef]) -> Mend | None:
    """Return None if one of them takes parameters that ours has no use for."""
    splices = []
    for function in functions:
        ours, theirs = suggested_as(function.name), [each.arg for each in function.args.args]
        wanted = FUNCTIONS[ours]
        meant = {meaning_of(name, wanted): name for name in reversed(theirs)}
        if meant.keys() >= set(wanted):
            theirs = [meant[each] for each in wanted]
        if len(theirs) != len(wanted):
            return None
        first = function.body[0]
        call = f"__right_{ours}__({', '.join(theirs)})"
        if ours in ("fill_board", "replace", "gravity", "spread") and _returns(function, theirs[0]):
            call = f"({call}, {theirs[0]})[1]"
        splices.append(code.add_line(first.lineno - 1, f"{code.indent(first)}return {call}"))
    line = code.line_of(functions[0])._replace(function=functions[0].name)
    return Mend(code.changed(*splices), line, is_exact=False)


def _returns(function: ast.FunctionDef, name: str) -> bool:
    returned = (node.value for node in ast.walk(function) if isinstance(node, ast.Return))
    return any(isinstance(value, ast.Name) and value.id == name for value in returned)


def with_the_right_score(code: Code) -> Iterator[Mend]:
    """Let the ending go by our own count, so that it can be judged while the points are wrong."""
    compared: dict[str, list[tuple[ast.stmt, Splice]]] = {}
    for statement in code.statements:
        for node in own_nodes(statement):
            for side in [node.left, *node.comparators] if isinstance(node, ast.Compare) else ():
                if re.search(r"(?i)score|point|total|pts", code.text(side)):
                    uses = compared.setdefault(code.text(side), [])
                    uses.append((statement, code.put(side, "__right_score__()")))
    for uses in compared.values():
        source = code.changed(*(splice for _, splice in uses))
        yield Mend(source, code.line_of(uses[0][0]), is_exact=False, shows_cause=False)


def deals_at(code: Code, line: Line) -> bool:
    statement = code.statement_at(line.number)
    return isinstance(statement, ast.Assign | ast.Return) and bool(called_in(statement) & _CHANCE)


def _waits(node: ast.AST) -> bool:
    """Return whether it could be the game's own loop: one that waits, or calls what might."""
    return any(re.search("wait|click|play|turn|main", name, re.I) for name in called_in(node))


def without(code: Code, line: Line) -> Mend | None:
    """Leave out the step of a turn that a line is in, to see which requirement it served."""
    statement = code.statement_at(line.number)
    outer: ast.AST | None = statement
    while outer and not isinstance(outer, ast.FunctionDef) and not _waits(outer):
        if isinstance(outer, ast.For | ast.While):
            statement = outer
        outer = code.parents.get(outer)
    if isinstance(statement, ast.If | ast.While):
        splice = code.put(statement.test, "False")
    elif isinstance(statement, ast.For):
        splice = code.put(statement.iter, "()")
    elif isinstance(statement, ast.Return):
        splice = code.put(statement, "return 0")
    elif statement is None or hasattr(statement, "body") or isinstance(statement, ast.Pass):
        return None
    else:
        splice = code.put(statement, "pass")
    return Mend(code.changed(splice), line, is_exact=False, shows_cause=False)
