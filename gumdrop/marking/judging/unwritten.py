"""Judges what was never written, as opposed to what a fault keeps from being seen."""

import ast
import re
from collections.abc import Iterator

from gumdrop.marking.judging.judge import Judgement
from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, parsed
from gumdrop.marking.model.evidence import evidence_from
from gumdrop.marking.model.findings import Cause, Failure, Finding, Findings, found
from gumdrop.marking.model.requirements import R1, R2, R3, R7, R8, SERVED_BY, Requirement
from gumdrop.marking.model.source import STAND_INS, Lines, Source
from gumdrop.marking.model.syntax import called_in, is_unwritten, names_in, own_nodes, suggested_as
from gumdrop.marking.model.transcript import TARGET, Purpose

Statements = list[tuple[Code, ast.stmt]]

_CHANGES_A_LIST = {"append", "insert", "pop", "remove", "extend", "add", "move", "moveTo"}


def placeholders(code: Code) -> list[ast.FunctionDef]:
    """Return the suggested functions that the program uses, but that have no body yet."""
    used = called_in(code.tree)
    return [each for each in code.suggested_functions if is_unwritten(each) and each.name in used]


def judge_placeholders(code: Code, judgement: Judgement) -> Findings:
    findings: Findings = {}
    for function in placeholders(code):
        ours, line = suggested_as(function.name), code.line_of(function)
        finding = Finding(
            Failure.FUNCTION_HAS_NO_BODY, cause=Cause(line._replace(function=function.name))
        )
        deals_the_first_board = ours == "fill_board"
        for requirement in (R3, SERVED_BY[ours]) if deals_the_first_board else (SERVED_BY[ours],):
            if requirement not in judgement.passes:
                findings.setdefault(requirement, finding)
    return findings


def judge_unwritten(source: Source, judgement: Judgement, lines_run: Lines | None) -> Findings:
    """Return the requirements that it has no code for. Heed it only for those that did not pass.

    lines_run has all that ran in play. It is None unless a fault may be hiding something.
    """
    codes = parsed(source)
    if len(codes) < len(source.texts):
        return {}
    reachable, findings = _reachable(codes), {}
    if not _has_the_points(reachable, judgement):
        findings[R7] = found(Failure.NO_CODE_FOR_POINTS)
    if _ignores_the_target(reachable, judgement):
        findings[R8] = found(Failure.TARGET_NEVER_USED)
    elif not judgement.transcript.games[0].opening.asking_for(TARGET) and _cannot_end(codes):
        findings[R8] = found(Failure.NO_WAY_OUT)
    has_code = {R7: R7 not in findings, R8: _has_a_comparison_with_the_target(reachable, judgement)}
    if lines_run is not None and not _has_dormant_code(reachable, lines_run):
        for requirement in sorted(set(Requirement) - _shown_in_part(judgement)):
            if not has_code.get(requirement):
                findings.setdefault(requirement, found(Failure.NO_CODE_DOES_IT))
    return findings | {
        name: finding
        for name, finding in _never_called(codes, reachable, judgement)
        if name in findings
    }


def _cannot_end(codes: list[Code]) -> bool:
    loops = [(code, loop) for code in codes for loop in roles.click_loops(code)]
    return bool(loops) and all(
        isinstance(loop, ast.While)
        and not any(roles.ways_out_of(code, loop))
        and all(code.words[name] <= 2 for name in names_in(loop.test))
        for code, loop in loops
    )


def _never_called(
    codes: list[Code], reachable: Statements, judgement: Judgement
) -> Iterator[tuple[Requirement, Finding]]:
    """Yield what a function seems to be for, if it is written but nothing calls it."""
    in_use = {code.function_of(each) for code, each in reachable}
    for code in codes:
        for function in code.functions:
            served = SERVED_BY.get(suggested_as(function.name))
            if roles.has_the_rates(function, judgement.habits.rules):
                served = R7
            if served and function not in in_use and not is_unwritten(function):
                line = code.line_of(function)._replace(function=function.name)
                yield served, Finding(Failure.NEVER_CALLED, cause=Cause(line))


def _shown_in_part(judgement: Judgement) -> set[Requirement]:
    """Return the requirements of which the program was seen to do anything at all."""
    transcript = judgement.transcript
    opening = transcript.games[0].opening
    shown = {name for move in judgement.moves if move.gone for name in evidence_from(move)}
    signs = {
        R1: opening.questions,
        R2: opening.questions,
        R3: opening.grid or opening.has_other_picture or opening.has_images,
        R7: _has_scored(judgement),
        R8: transcript.played_for(Purpose.ENDING),
    }
    return shown | {name for name, sign in signs.items() if sign}


def _has_scored(judgement: Judgement) -> bool:
    gauge, moves = judgement.gauge, judgement.moves
    return gauge is not None and any(gauge.after(move.game, move.number) for move in moves)


def _reachable(codes: list[Code]) -> Statements:
    """Return the statements that are not in a function which nothing could call."""
    everything = [(code, each) for code in codes for each in code.statements]
    named, found = {"handle", "_draw"}, 0
    while True:
        reachable = [
            (code, each)
            for code, each in everything
            if not (owner := code.function_of(each))
            or owner.name in named
            or owner.name.startswith("__")
        ]
        if len(reachable) == found:
            return reachable
        found = len(reachable)
        named.update(
            name for _, each in reachable for node in own_nodes(each) for name in names_in(node)
        )


def _has_the_points(reachable: Statements, judgement: Judgement) -> bool:
    if _has_scored(judgement):
        return True
    rates = {rate for _, rate in judgement.habits.rules.tiers}
    written = {
        getattr(node, "value", None)
        for _, each in reachable
        for node in own_nodes(each)
        if isinstance(node, ast.Constant)
    }
    has_ours = any(f"{STAND_INS}.call('calc_points'" in code.text(each) for code, each in reachable)
    return rates <= written or has_ours


def _target_names(reachable: Statements, judgement: Judgement) -> set[str]:
    """Return the variables that take the answer to the question, if it is asked plainly."""
    game = judgement.transcript.games[0]
    question = game.opening.asking_for(TARGET)
    for code, each in reachable:
        if question and isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Name):
            is_asked_here = code.line_of(each).place == question.place
            owner = code.function_of(each)
            returns = owner and any(
                isinstance(node, ast.Return) and node.value for node in ast.walk(owner)
            )
            holders = roles.names_holding(game.opening.target, game) if returns else set()
            if is_asked_here and (holders or not returns):
                return {each.targets[0].id, *holders}
    return set()


def _ignores_the_target(reachable: Statements, judgement: Judgement) -> bool:
    names = _target_names(reachable, judgement)
    for code, each in reachable:
        only_shows = isinstance(each, ast.Expr) and re.match(r"print|draw_string", code.text(each))
        converts = isinstance(each, ast.Assign) and names_in(each.targets[0]) <= names
        owner = code.function_of(each)
        passes_it_back = (
            isinstance(each, ast.Return)
            and owner
            and "input" in called_in(owner)
            and not roles.waits(code, owner)
        )
        used = {
            getattr(node, "id", None) or getattr(node, "attr", None)
            for node in own_nodes(each)
            if isinstance(getattr(node, "ctx", None), ast.Load)
        }
        if used & names and not (only_shows or converts or passes_it_back):
            return False
    return bool(names)


def _has_a_comparison_with_the_target(reachable: Statements, judgement: Judgement) -> bool:
    names = _target_names(reachable, judgement)
    tests = [
        node for _, each in reachable for node in own_nodes(each) if isinstance(node, ast.Compare)
    ]
    return any(names & names_in(test) for test in tests)


def _has_dormant_code(reachable: Statements, run: Lines) -> bool:
    """Return whether some code that could change the board or the score never ran."""
    own = {function.name for code, _ in reachable for function in code.functions}
    for code, each in reachable:
        acts = isinstance(each, ast.Assign | ast.AugAssign | ast.Delete) or (
            isinstance(each, ast.Expr) and called_in(each) & (own | _CHANGES_A_LIST)
        )
        if acts and not any((code.file, number) in run for number in code.numbers_of(each)):
            return True
    return False
