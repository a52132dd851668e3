"""Finds the requirement that some faulty code serves: by what it does, or by playing without it."""

import ast

from gumdrop.marking.judging.clicks import is_vague
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, locate
from gumdrop.marking.model.findings import Advice
from gumdrop.marking.model.requirements import OPENING, R3, R4, R5, R6, R7, R8, STAGES, Requirement
from gumdrop.marking.model.situations import NO_FALL
from gumdrop.marking.model.source import Line
from gumdrop.marking.model.transcript import TARGET, Crash
from gumdrop.marking.placing.serving import question_at, served_in
from gumdrop.marking.proving.clues import Clues
from gumdrop.marking.proving.copies import Copy, Mended, Probe

_MOST_STEPS_LEFT_OUT = 8


def served_by_a_crash(clues: Clues) -> tuple[Requirement | None, Copy | None]:
    """Return the requirement, and the copy without the crashing code if that was played."""
    copy, crash, opening = clues.copy, clues.finding.crash, clues.witness.game.opening
    assert crash
    if opening.crash and not opening.shows_its_board:
        return None, None
    if served := _served_by_a_stand_in(clues):
        return None if opening.crash else served, None
    found = locate(copy.source, crash.stack[-1]) if crash.stack else None
    calls = roles.own_calls(found[1]) if found else set()
    if opening.crash and (not crash.error or calls & (roles.WAITS | roles.READS_A_CLICK)):
        return R4, None  # it never gets to take a click
    if clues.seen_as is R8:
        return None, None
    if found and crash.error and _tests_the_target(*found, clues):
        return R8, None
    if clues.watch and (served := _served_in_the_move(clues, calls)):
        return served, None

    without = without_the_crash(clues)
    served = _newly_failed(copy, without) if without else None
    if served in OPENING and not opening.crash:
        return None, without
    if served is R8:
        # A game that stops short for the lack of some step says nothing of that step.
        return R4 if opening.crash else None, without
    return served, without


def served_by_a_mend(clues: Clues, seen_as: Requirement, mended: Mended) -> Requirement | None:
    """Mistakes in different stages of a move can look alike. Where the mend is tells which."""
    mend, line, finding = mended.mend, mended.mend.line, clues.finding
    crash = finding.crash
    if mend.serves and seen_as not in OPENING:
        return mend.serves
    if crash and crash.is_in_the_syntax:
        return _served_in_a_right_move(mended) or _served_by_what_is_missing(mended)
    if crash and (asked := question_at(mend.source, line, mended.copy.judgement.transcript)):
        return asked
    target = mended.copy.judgement.transcript.games[0].opening.asking_for(TARGET)
    if crash and target and target.place == line.place != crash.place:
        return R8  # it takes the answer, and then cannot use it
    if crash and mend.cause.advice is Advice.START_AT_ZERO and seen_as in (R3, R8):
        return R7
    if seen_as in OPENING or not mend.shows_cause or not mend.undoes_a_slip:
        return None
    found = locate(mend.source, line)
    is_unclear = seen_as is R4 or (seen_as is R5 and (crash or is_vague(finding)))
    if is_unclear and found and stand_ins.deals_at(found[0], line):
        return R6
    crashed_elsewhere = crash and crash.place != line.place
    if is_vague(finding) or crashed_elsewhere or clues.stage not in (None, seen_as):
        if served := _served_in_a_right_move(mended):
            return served
        if not mended.copy.faults:
            without = _leave_out(mended.copy, clues.witness, line)
            return min(set(STAGES).intersection(without.faults), default=None) if without else None
    return None


def without_the_crash(clues: Clues) -> Copy | None:
    crash = clues.finding.crash
    return _leave_out(clues.copy, clues.witness, crash.stack[-1]) if crash and crash.stack else None


def serves_nothing_else(clues: Clues, served: Requirement) -> bool:
    """Return whether the rest of the game is as it would be, once a crashing step is left out."""
    found = locate(clues.copy.source, clues.line) if clues.line else None
    if found is None or served not in (R5, R6):
        return False
    code, step = found[0], roles.step_around(*found)
    scores = roles.has_the_rates(step, clues.copy.judgement.habits.rules)
    return not scores and (served is R6) == roles.deals(code, step)


def _served_in_the_move(clues: Clues, calls: set[str]) -> Requirement | None:
    watch, line = clues.watch, clues.line
    assert watch
    if "sleep" in calls:
        return R4  # a pause serves nothing, and what fails is the click
    if calls & roles.OPENS_A_WINDOW:
        return R3
    if line and (
        served := served_in(clues.copy.source, line, watch, clues.copy.judgement.habits.rules)
    ):
        return served
    has_no_region_yet = watch.has_the_board and not watch.writes and watch.taken != watch.aim.gone
    return R4 if has_no_region_yet else None


def _served_in_a_right_move(mended: Mended) -> Requirement | None:
    copy = mended.copy
    moves = (move for move in copy.judgement.moves if move.gone and not move.number)
    move = next((each for each in moves if NO_FALL not in each.situations), None)
    watch = copy.player.watch(move.game, 0) if move else None
    rules = copy.judgement.habits.rules
    return served_in(copy.source, mended.mend.line, watch, rules) if watch else None


def _served_by_what_is_missing(mended: Mended) -> Requirement | None:
    """A line that had to be left out served the first thing that then fails."""
    found = locate(mended.copy.source, mended.mend.line)
    function = found and found[0].function_of(found[1])
    is_a_step = found and function and not roles.waits(found[0], function)
    return (
        next(iter(mended.copy.faults), None) if is_a_step and not mended.mend.shows_cause else None
    )


def _tests_the_target(code: Code, statement: ast.stmt, clues: Clues) -> bool:
    game = clues.witness.game
    names = roles.names_holding(game.opening.target, game)
    tests = [each for each, _ in roles.comparisons_with(code, names)]
    return statement in tests or statement in roles.click_loops(code)


def _served_by_a_stand_in(clues: Clues) -> Requirement | None:
    """A function's name says which of ours to try. It counts only if ours gets past the crash."""
    assert clues.finding.crash
    for line in reversed(clues.finding.crash.stack):
        found = locate(clues.copy.source, line)
        functions = found[0].suggested_functions if found else []
        named = [each for each in functions if each.name == line.function]
        mend = stand_ins.with_right_functions(found[0], named) if found and named else None
        if mend and mend.serves:
            flaw = clues.witness.first_flaw(mend.source)
            if not (isinstance(flaw, Crash) and flaw.is_within(line.function)):
                return mend.serves
    return None


def _leave_out(copy: Copy, probe: Probe, line: Line) -> Copy | None:
    """Play without the step at a line, and without any that then crash for the lack of it."""
    source = copy.source
    for _ in range(_MOST_STEPS_LEFT_OUT):
        found = locate(source, line)
        mend = stand_ins.without(found[0], line) if found else None
        if mend is None or mend.source.texts == source.texts:
            return None
        source = mend.source
        game = probe.copy.player.replay(probe.game, probe.last_turn, source).record
        crash = game.opening.crash or next((turn.crash for turn in game.turns if turn.crash), None)
        if crash is None:
            return copy.changed_to(source, in_doubt=STAGES)
        if not crash.stack or (game.opening.crash and not crash.error):
            return None
        line = crash.stack[-1]
    return None


def _newly_failed(copy: Copy, without: Copy) -> Requirement | None:
    before = [name for name in copy.faults if not copy.judgement.findings[name].crash]
    now = [name for name in without.faults if not without.judgement.findings[name].crash]
    new = [name for name in now if name not in before]
    return next(iter(new or [name for name in now if name in STAGES]), None)
