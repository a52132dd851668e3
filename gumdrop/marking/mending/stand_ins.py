"""Puts something of ours in place of the student's: a function, the score, or nothing at all."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Cause
from gumdrop.marking.model.requirements import SERVED_BY, Requirement
from gumdrop.marking.model.results import FUNCTIONS
from gumdrop.marking.model.scores import likeness_to_a_score
from gumdrop.marking.model.source import STAND_INS, Line
from gumdrop.marking.model.syntax import called_in, meaning_of, name_called, own_nodes, suggested_as

_CHANCE = {"randint", "randrange", "choice", "random"}
WAITS = {"wait", "wait_for_click", "close_canvas_after_click", "startEventHandling"}


def _served_by(function: ast.FunctionDef) -> Requirement | None:
    """Return None if it does the jobs of two of the suggested functions."""
    ours, calls = suggested_as(function.name), called_in(function)
    others = {SERVED_BY[each] for each in map(suggested_as, calls) if each}
    deals_too = ours != "fill_board" and calls & _CHANCE
    return SERVED_BY[ours] if others <= {SERVED_BY[ours]} and not deals_too else None


def with_the_right_removal(code: Code) -> Iterator[Mend]:
    """Complete the work of any function that is given a board and a cell, whatever its name."""
    for function in code.functions:
        splices = [
            code.put(
                node,
                code.text(node)
                .replace("(", f"({function.name}, ", 1)
                .replace(function.name, f"{STAND_INS}.removal", 1),
            )
            for statement in code.statements
            if code.function_of(statement) is not function
            for node in own_nodes(statement)
            if isinstance(node, ast.Call) and code.text(node.func) == function.name
            if len(node.args) >= len(FUNCTIONS["has_identical_neighbor"])
        ]
        if splices:
            line = code.line_of(function)._replace(function=function.name)
            yield Mend(code.changed(*splices), Cause(line))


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
        call = f"{STAND_INS}.{ours}({', '.join(theirs)})"
        if ours in ("fill_board", "replace", "gravity", "spread") and _returns(function, theirs[0]):
            call = f"({call}, {theirs[0]})[1]"
        splices.append(code.add_line(first.lineno - 1, f"{code.indent(first)}return {call}"))
    line = code.line_of(functions[0])._replace(function=functions[0].name)
    return Mend(code.changed(*splices), Cause(line), serves=_served_by(functions[0]))


def _returns(function: ast.FunctionDef, name: str) -> bool:
    returned = (node.value for node in ast.walk(function) if isinstance(node, ast.Return))
    return any(isinstance(value, ast.Name) and value.id == name for value in returned)


def with_the_right_score(code: Code, holding_the_target: Collection[str]) -> Iterator[Mend]:
    """Put our own count in place of what is compared with the target.

    Then the ending can be judged while the points are wrong.
    """
    targets = _with_parameters(code, holding_the_target)
    compared: dict[str, list[tuple[ast.stmt, Splice]]] = {}
    for statement in code.statements:
        for node in own_nodes(statement):
            sides = _sides_of(node)
            others = [side for side in sides if not _mentions(code, side, targets)]
            for side in others if len(others) < len(sides) else ():
                if not isinstance(side, ast.Constant):
                    uses = compared.setdefault(code.text(side), [])
                    uses.append((statement, code.put(side, f"{STAND_INS}.score()")))
    for text in sorted(compared, key=likeness_to_a_score, reverse=True):
        source = code.changed(*(splice for _, splice in compared[text]))
        yield Mend(source, Cause(code.line_of(compared[text][0][0])), shows_cause=False)


def _sides_of(node: ast.AST) -> list[ast.expr]:
    """Return what a test compares. That is a and b in "a - b > 0" too."""
    if not isinstance(node, ast.Compare):
        return []
    if isinstance(node.left, ast.BinOp) and isinstance(node.left.op, ast.Sub):
        return [node.left.left, node.left.right, *node.comparators]
    return [node.left, *node.comparators]


def _with_parameters(code: Code, names: Collection[str]) -> set[str]:
    """Add to some variables the parameters that they are passed as."""
    found, own = set(names), {each.name: each.args.args for each in code.functions}
    for call in ast.walk(code.tree):
        if isinstance(call, ast.Call):
            parameters = own.get(name_called(call), [])
            for parameter, argument in zip(parameters[::-1], call.args[::-1], strict=False):
                if _mentions(code, argument, names):
                    found.add(parameter.arg)
    return found


def _mentions(code: Code, node: ast.expr, names: Collection[str]) -> bool:
    return any(word in names for word in re.findall(r"\w+", code.text(node)))


def deals_at(code: Code, line: Line) -> bool:
    statement = code.statement_at(line.number)
    return isinstance(statement, ast.Assign | ast.Return) and bool(called_in(statement) & _CHANCE)


def waits(code: Code, node: ast.AST) -> bool:
    """Return whether it waits for a click, itself or through the functions that it calls."""
    reached, before = called_in(node), 0
    while len(reached) > before:
        before = len(reached)
        reached = reached.union(*(called_in(f) for f in code.functions if f.name in reached))
    return bool(reached & WAITS)


def without(code: Code, line: Line) -> Mend | None:
    """Leave out the step of a turn that a line is in, to see which requirement it served."""
    statement = code.statement_at(line.number)
    outer: ast.AST | None = statement
    while outer and not isinstance(outer, ast.FunctionDef) and not waits(code, outer):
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
    return Mend(code.changed(splice), Cause(line), shows_cause=False)
