"""Finds the requirement that some faulty code serves, by playing without it or with ours."""

import ast

from gumdrop.marking.judging.clicks import is_vague
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.model.code import Code, parsed
from gumdrop.marking.model.findings import Advice, Failure, Finding
from gumdrop.marking.model.requirements import OPENING, R4, R5, R6, STAGES, Requirement
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.syntax import name_called, own_nodes
from gumdrop.marking.model.transcript import Crash
from gumdrop.marking.proving.copies import Copy, Probe
from gumdrop.marking.proving.search import Mended

_MOST_STEPS_LEFT_OUT = 8


def served_by_a_crash(copy: Copy, finding: Finding) -> tuple[Requirement | None, Copy | None]:
    """Return the requirement, and the copy without the crashing code if that was played."""
    assert finding.crash and finding.game
    crash, opening = finding.crash, finding.game.opening
    if opening.crash and not opening.shows_its_board:
        return None, None
    if served := _served_by_a_stand_in(copy, finding):
        return None if opening.crash else served, None
    if opening.crash and (not crash.error or _is_at_a_wait(copy.source, crash)):
        return R4, None  # it never gets to wait for a click
    without = without_the_crash(copy, finding)
    served = _newly_failed(copy, without) if without else None
    # A game that stops far short of its target says nothing of a step in the middle of a move.
    stops_short = (
        without and served and without.judgement.findings[served].kind is Failure.ENDS_FAR_SHORT
    )
    return None if stops_short and not opening.crash else served, without


def served_by_a_mend(
    copy: Copy, seen_as: Requirement, finding: Finding, mended: Mended
) -> Requirement | None:
    """Mistakes in different stages of a move can look alike. Where the mend is tells which."""
    mend, line = mended.mend, mended.mend.line
    if seen_as in OPENING or not mend.shows_cause:
        return None
    if mend.serves or mend.cause.advice is not Advice.SMALL_CHANGE:
        return mend.serves
    code = _code_at(mend.source, line)
    is_unclear = seen_as is R4 or (seen_as is R5 and (finding.crash or is_vague(finding)))
    if is_unclear and code and stand_ins.deals_at(code, line):
        return R6

    crashed_elsewhere = finding.crash and finding.crash.place != line.place
    if finding.game and not mended.copy.faults and (is_vague(finding) or crashed_elsewhere):
        without = _leave_out(mended.copy, Probe(copy, finding.game, finding.turn), line)
        if without and without.faults and without.faults[0] in STAGES:
            return without.faults[0]
    return None


def without_the_crash(copy: Copy, finding: Finding) -> Copy | None:
    assert finding.crash and finding.game
    if not finding.crash.stack:
        return None
    return _leave_out(copy, Probe(copy, finding.game, finding.turn), finding.crash.stack[-1])


def _served_by_a_stand_in(copy: Copy, finding: Finding) -> Requirement | None:
    """A function's name says which of ours to try. It counts only if ours gets past the crash."""
    assert finding.crash and finding.game
    for line in reversed(finding.crash.stack):
        code = _code_at(copy.source, line)
        functions = code.suggested_functions if code else []
        named = [each for each in functions if each.name == line.function]
        mend = stand_ins.with_right_functions(code, named) if code and named else None
        if mend and mend.serves:
            flaw = Probe(copy, finding.game, finding.turn).first_flaw(mend.source)
            if not (isinstance(flaw, Crash) and flaw.is_within(line.function)):
                return mend.serves
    return None


def _leave_out(copy: Copy, probe: Probe, line: Line) -> Copy | None:
    """Play without the step at a line, and without any that then crash for the lack of it."""
    source = copy.source
    for _ in range(_MOST_STEPS_LEFT_OUT):
        code = _code_at(source, line)
        mend = stand_ins.without(code, line) if code else None
        if mend is None or mend.source.texts == source.texts:
            return None
        source = mend.source
        game = probe.copy.player.replay(probe.game, probe.last_turn, source).record
        crash = game.opening.crash or next((turn.crash for turn in game.turns if turn.crash), None)
        if crash is None:
            return Copy.play(copy.player.machine, source)
        if not crash.stack or (game.opening.crash and not crash.error):
            return None
        line = crash.stack[-1]
    return None


def _newly_failed(copy: Copy, without: Copy) -> Requirement | None:
    before = [name for name in copy.faults if not copy.judgement.findings[name].crash]
    now = [name for name in without.faults if not without.judgement.findings[name].crash]
    new = [name for name in now if name not in before]
    return next(iter(new or [name for name in now if name in STAGES]), None)


def _is_at_a_wait(source: Source, crash: Crash) -> bool:
    code = _code_at(source, crash.stack[-1]) if crash.stack else None
    statement = code.statement_at(crash.stack[-1].number) if code else None
    if code is None or statement is None:
        return False
    return any(
        name_called(n) in stand_ins.WAITS for n in own_nodes(statement) if isinstance(n, ast.Call)
    )


def _code_at(source: Source, line: Line) -> Code | None:
    return next((code for code in parsed(source) if code.file == line.file), None)
