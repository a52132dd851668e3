"""Gets a fault out of the way with code of ours. That proves nothing, but lets the rest be seen."""

from collections.abc import Iterator
from itertools import islice

from gumdrop.marking.mending import stand_ins, steps
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.mending.syntax_errors import without_the_line
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.requirements import R4, R5, R6, R7, Requirement
from gumdrop.marking.model.transcript import Crash
from gumdrop.marking.proving.clues import Clues
from gumdrop.marking.proving.copies import Copy, Mended

_STEPS_PLAYED, _SCORES_PLAYED = 2, 4
_RIGHT_STEPS = {
    R4: steps.with_the_right_removal,
    R5: steps.with_the_right_fall,
    R6: steps.with_the_right_refill,
}


def with_the_right_score(clues: Clues) -> Mended | None:
    game = clues.witness.game
    targets = roles.names_holding(game.opening.target, game)
    codes = parsed(clues.copy.source)
    mends = (mend for code in codes for mend in stand_ins.with_the_right_score(code, targets))
    played = _played(clues.copy, mends, _SCORES_PLAYED)
    return next((each for each in played if R7 not in each.copy.faults), None)


def with_a_right_step(clues: Clues, requirement: Requirement) -> Mended | None:
    stage = clues.stage or requirement
    played = _played(clues.copy, _promising_steps(clues, stage), _STEPS_PLAYED)
    return next((each for each in played if _shows_more(clues, each.copy)), None)


def _played(copy: Copy, mends: Iterator[Mend], most: int) -> Iterator[Mended]:
    for mend in islice(mends, most):
        if not copy.player.machine.is_spent:
            yield Mended(mend, copy.changed_to(mend.source))


def _promising_steps(clues: Clues, stage: Requirement) -> Iterator[Mend]:
    """Yield those that make the move right, and then those with which it gets furthest."""
    flawed: list[tuple[int, Mend]] = []
    for mend in _right_steps(clues, stage):
        flaw = clues.witness.first_flaw(mend.source)
        if flaw is None:
            yield mend
        elif isinstance(flaw, Crash):
            if _is_another_crash(clues, flaw, mend):
                flawed.append((0, mend))
        elif flaw > (mend.serves or stage) or flaw is R6:  # gaps hide nothing
            flawed.append((flaw, mend))
        elif flaw is R4 and _takes_others_with_a_lone_one(clues):
            flawed.append((0, mend))  # the lone one still goes, but regions may now be right
    yield from (mend for _, mend in sorted(flawed, key=lambda each: -each[0]))


def _takes_others_with_a_lone_one(clues: Clues) -> bool:
    watch = clues.watch
    return watch is not None and not watch.aim.gone and len(watch.taken or ()) > 1


def _right_steps(clues: Clues, stage: Requirement) -> Iterator[Mend]:
    source, watch, crash = clues.copy.source, clues.watch, clues.finding.crash
    if crash and crash.is_in_the_syntax and crash.stack:
        yield from without_the_line(source, crash.stack[-1])
    elif crash and watch:
        yield from steps.in_place_of_a_crash(source, crash, watch)
    elif watch and stage in _RIGHT_STEPS:
        yield from _RIGHT_STEPS[stage](source, watch)


def _is_another_crash(clues: Clues, new: Crash, mend: Mend) -> bool:
    """One that our step caused would come before the region has gone."""
    old, witness = clues.finding.crash, clues.witness
    if old and old.is_in_the_syntax:
        return new.place != old.place
    watch = clues.copy.player.watch(witness.game, witness.last_turn or 0, mend.source)
    has_removed = watch is not None and watch.removed_rightly is True
    return has_removed and not new.is_within(mend.line.function)


def _shows_more(clues: Clues, new: Copy) -> bool:
    old = clues.copy
    if old.broken_in(new):
        return False
    crashes = [each.crash for each in new.judgement.findings.values() if each.crash]
    has_moved_on = bool(crashes) and clues.finding.crash not in crashes
    newly_judged = {*new.passes, *new.faults} - {*old.passes, *old.faults}
    return has_moved_on or bool(newly_judged) or not set(old.faults) <= set(new.faults)
