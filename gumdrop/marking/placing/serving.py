"""Says which requirement a line serves, where that is plain from what its function does."""

import ast
from itertools import islice

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, locate
from gumdrop.marking.model.requirements import R1, R2, R4, R6, R7, Requirement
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
    for unit in _units(code, statement):
        places = _places_in(code, unit)
        served = {w.stage for w in watch.writes if any(each.place in places for each in w.stack)}
        gathering = (watch.events[at] for at, _, cells in watch.groups() if len(cells) > 1)
        if any(event.stack[-1].place in places for event in islice(gathering, 1)):
            served.add(R4)
        if roles.deals(code, unit):
            served.add(R6)
        if (
            roles.has_the_rates(unit, rules)
            and not roles.reached_from(code, unit) & roles.DRAWS_A_PIECE
        ):
            served.add(R7)
        if len(served) == 1:
            return served.pop()
    return None


def question_at(source: Source, line: Line, transcript: Transcript) -> Requirement | None:
    """Return R1 or R2 if the line asks that question, or is in a function that only does so."""
    found = locate(source, line)
    if found is None:
        return None
    for unit in _units(*found):
        places = _places_in(found[0], unit)
        asked = [each for each in transcript.games[0].opening.questions if each.place in places]
        served = {R2 if role == TARGET else R1 for each in asked for role in each.roles}
        if len(served) == 1 and not roles.reached_from(found[0], unit) & roles.OPENS_A_WINDOW:
            return served.pop()
    return None


def _units(code: Code, statement: ast.stmt) -> list[ast.stmt]:
    function = statement if statement in code.functions else code.function_of(statement)
    units = [function, roles.step_around(code, statement)]
    return [each for each in units if each and not roles.waits(code, each)]


def _places_in(code: Code, unit: ast.stmt) -> set[tuple[str, int]]:
    inside = [unit, *(each for each in statements_in(unit) if isinstance(each, ast.stmt))]
    return {(code.file, number) for each in inside for number in code.numbers_of(each)}
