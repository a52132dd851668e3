"""Says which requirement a line serves, where that is plain from what its function does."""

import ast
from itertools import islice

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, locate
from gumdrop.marking.model.requirements import R1, R2, R4, R5, R6, R7, Requirement
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.syntax import statements_in
from gumdrop.marking.model.transcript import TARGET, Transcript
from gumdrop.marking.model.watch import Watch


def served_in(source: Source, line: Line, watch: Watch, rules: Rules) -> Requirement | None:
    """Go by its whole function, or else by its own step. None if that does two things, or none."""
    found = locate(source, line)
    if found is None:
        return None
    code, statement = found
    step = roles.step_around(code, statement)
    if isinstance(step, ast.If):
        step = _alone(step)
    for unit in filter(None, (_own_function(code, statement), step)):
        places = _places_in(code, unit)
        writes = [w for w in watch.writes if any(each.place in places for each in w.stack)]
        served = {write.stage for write in writes}
        gathering = (watch.events[at] for at, _, cells in watch.groups() if len(cells) > 1)
        gathers = any(event.stack[-1].place in places for event in islice(gathering, 1))
        if gathers or (writes and writes[0] is watch.writes[0]):
            served.add(R4)
        if watch.removed_rightly and unit is step and R4 not in served:
            if roles.shifts_cells(step) and not roles.deals(code, _alone(statement)):
                served = {R5}
            elif roles.deals(code, step):
                served = {R6}
        draws = roles.reached_from(code, unit) & roles.DRAWS_A_PIECE
        if roles.has_the_rates(unit, rules) and not (draws or roles.may_change_a_board(code, unit)):
            served.add(R7)
        if len(served) == 1 and not roles.waits(code, unit):
            return served.pop()
    return None


def question_at(source: Source, line: Line, transcript: Transcript) -> Requirement | None:
    """Return R1 or R2 if the line is in a function that only asks, and is about that question."""
    found = locate(source, line)
    function = _own_function(*found) if found else None
    if not (found and function) or roles.reached_from(found[0], function) & roles.OPENS_A_WINDOW:
        return None
    places = _places_in(found[0], function)
    asked = [each for each in transcript.games[0].opening.questions if each.place in places]
    asked = [each for each in asked if each.place == line.place] or asked
    served = {R2 if role == TARGET else R1 for each in asked for role in each.roles}
    return served.pop() if len(served) == 1 else None


def _alone(statement: ast.stmt) -> ast.stmt:
    """Return a statement without those inside it."""
    head = getattr(statement, "test", None) or getattr(statement, "iter", None)
    return ast.copy_location(ast.Expr(head), head) if head else statement


def _own_function(code: Code, statement: ast.stmt) -> ast.stmt | None:
    return statement if statement in code.functions else code.function_of(statement)


def _places_in(code: Code, unit: ast.stmt) -> set[tuple[str, int]]:
    inside = [unit, *(each for each in statements_in(unit) if isinstance(each, ast.stmt))]
    return {(code.file, number) for each in inside for number in code.numbers_of(each)}
