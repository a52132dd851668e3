"""Chooses the lines in which a mend is looked for, and the kinds of change that could help."""

from collections.abc import Collection, Sequence

from gumdrop.marking.mending.candidates import Suspicion
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import locate
from gumdrop.marking.model.findings import Advice, Failure
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.requirements import OPENING, Requirement
from gumdrop.marking.model.source import Lines
from gumdrop.marking.proving.clues import Clues
from gumdrop.marking.proving.copies import Probe

_FOR_A_QUESTION = (Advice.ASK_FOR_IT, Advice.CALL_THE_FUNCTION)
_FOR_UNUSED_CODE = (Advice.ADD_A_CALL, Advice.KEEP_THE_RESULT)
_FOR_AN_OLD_PICTURE = (Advice.ADD_A_CALL, Advice.EXCHANGE_STEPS, Advice.INDENT_LESS, Advice.REFRESH)


def suspicion_from(clues: Clues, requirement: Requirement, others: Sequence[Probe]) -> Suspicion:
    grid = clues.witness.game.opening.grid
    return Suspicion(
        requirement,
        clues.finding.crash,
        _lines_run(clues, others[-1:]),
        clues.run_in_the_opening,
        grid.size if grid else None,
        clues.line,
        only=_changes_that_could_help(clues),
    )


def functions_near(clues: Clues, requirement: Requirement) -> set[str] | None:
    """Return the function where the fault was seen, those that it calls, and its callers."""
    line = clues.line
    found = locate(clues.copy.source, line) if line else None
    if not (line and found) or clues.finding.crash or requirement in OPENING:
        return None
    code, statement = found
    own = statement if statement in code.functions else code.function_of(statement)
    near = {"", line.function, *roles.reached_from(code, own or statement)}
    for event in clues.watch.events if clues.watch else ():
        if event.stack[-1].function == line.function:
            near.update(each.function for each in event.stack)
    return near


def _changes_that_could_help(clues: Clues) -> Collection[Advice] | None:
    """Return None if any could."""
    finding, watch = clues.finding, clues.watch
    if finding.kind in (Failure.NEVER_ASKS, Failure.ONE_SIDE_ONLY):
        return _FOR_A_QUESTION
    if clues.shows_no_code:
        return _FOR_UNUSED_CODE
    looks_wrong = finding.fields.get("mistake") not in (None, Mistake.TWO_MOVES)
    return _FOR_AN_OLD_PICTURE if looks_wrong and watch and watch.holds_the_right_board else None


def _lines_run(clues: Clues, others: Sequence[Probe]) -> Lines:
    """The fault may be that a line did not run when it should, so another game counts too."""
    run = set(clues.run_in_the_opening)
    if clues.watch and not clues.witness.last_turn:
        run.update(event.stack[-1].place for event in clues.watch.events)
    else:
        others = [clues.witness, *others]
    return run.union(*(clues.copy.lines_run(each.game, each.last_turn) for each in others))
