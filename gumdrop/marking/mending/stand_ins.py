"""Puts something of ours in place of the student's: a function, the score, or nothing at all."""

import ast
from collections.abc import Collection, Iterator, Sequence

from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, Splice
from gumdrop.marking.model.findings import Cause
from gumdrop.marking.model.requirements import SERVED_BY, Requirement
from gumdrop.marking.model.results import FUNCTIONS
from gumdrop.marking.model.scores import likeness_to_a_score
from gumdrop.marking.model.source import STAND_INS, Line
from gumdrop.marking.model.syntax import called_in, meaning_of, suggested_as


def _served_by(function: ast.FunctionDef) -> Requirement | None:
    """Return None if it does the jobs of two of the suggested functions."""
    ours, calls = suggested_as(function.name), called_in(function)
    others = {SERVED_BY[each] for each in map(suggested_as, calls) if each}
    deals_too = ours != "fill_board" and calls & roles.CHANCE
    return SERVED_BY[ours] if others <= {SERVED_BY[ours]} and not deals_too else None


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
        call = f"{STAND_INS}.call({ours!r}, {', '.join(theirs)})"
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
    compared: dict[str, list[tuple[ast.stmt, Splice]]] = {}
    for statement, side in roles.comparisons_with(code, holding_the_target):
        if not isinstance(side, ast.Constant):
            uses = compared.setdefault(code.text(side), [])
            uses.append((statement, code.put(side, f"{STAND_INS}.score()")))
    for text in sorted(compared, key=likeness_to_a_score, reverse=True):
        source = code.changed(*(splice for _, splice in compared[text]))
        yield Mend(source, Cause(code.line_of(compared[text][0][0])), shows_cause=False)


def deals_at(code: Code, line: Line) -> bool:
    statement = code.statement_at(line.number)
    return isinstance(statement, ast.Assign | ast.Return) and bool(
        called_in(statement) & roles.CHANCE
    )


def without(code: Code, line: Line) -> Mend | None:
    """Leave out the step of a turn that a line is in, to see which requirement it served."""
    statement = code.statement_at(line.number)
    statement = roles.step_around(code, statement) if statement else None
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
