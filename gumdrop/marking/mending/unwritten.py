"""Finds what was never written, as opposed to what a fault keeps from being seen."""

import ast
import re
from collections.abc import Iterator

from gumdrop.marking.functions.syntax import called_in, is_unwritten, names_in
from gumdrop.marking.judging.clicks import evidence_from
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.code import Code, own_nodes, parsed
from gumdrop.marking.mending.versions import Version
from gumdrop.marking.results import REQUIREMENTS
from gumdrop.marking.transcript import TARGET, Purpose

_GAMES_TRACED = 12
_CHANGES_A_LIST = {"append", "insert", "pop", "remove", "extend", "add", "move", "moveTo"}


def placeholders(code: Code) -> list[ast.FunctionDef]:
    """Return the suggested functions that the program uses, but that have no body yet."""
    used = called_in(code.tree)
    return [
        each
        for each in stand_ins.suggested_functions(code)
        if is_unwritten(each) and each.name in used
    ]


def never_written(version: Version, has_a_fault: bool) -> Iterator[tuple[str, str]]:
    """Yield requirements, of those that were not seen to be met, with how we know."""
    codes = parsed(version.source)
    if len(codes) < len(version.source.texts):
        return
    reachable = _reachable(codes)
    if not _has_the_points(reachable, version):
        yield "R7", "Nothing that the program runs works out the points."
    if _ignores_the_target(reachable, version):
        yield "R8", "The score to play to is never used."
    crashes = any(ruling.crash for ruling in version.judgement.rulings.values())
    if has_a_fault and not crashes and not _has_dormant_code(reachable, version):
        for name in sorted(set(REQUIREMENTS) - _shown_in_part(version)):
            if name != "R8" or not _has_a_comparison_with_the_target(reachable, version):
                yield name, "All of the program's code was run, and none of it does this."


def _shown_in_part(version: Version) -> set[str]:
    """Return the requirements of which the program was seen to do anything at all."""
    judgement, transcript = version.judgement, version.player.transcript
    opening = transcript.games[0].opening
    shown = {name for move in judgement.moves if move.gone for name in evidence_from(move)}
    signs = {
        "R1": opening.questions,
        "R2": opening.questions,
        "R3": opening.grid or opening.has_other_picture or opening.has_images,
        "R7": _has_scored(version),
        "R8": transcript.played_for(Purpose.ENDING),
    }
    return shown | {name for name, sign in signs.items() if sign}


def _has_scored(version: Version) -> bool:
    gauge, moves = version.judgement.gauge, version.judgement.moves
    return gauge is not None and any(gauge.after(move.game, move.number) for move in moves)


def _reachable(codes: list[Code]) -> list[tuple[Code, ast.stmt]]:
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


def _has_the_points(reachable: list[tuple[Code, ast.stmt]], version: Version) -> bool:
    if _has_scored(version):
        return True
    rates = {rate for _, rate in version.judgement.habits.rules.tiers}
    written = {
        getattr(node, "value", None)
        for _, each in reachable
        for node in own_nodes(each)
        if isinstance(node, ast.Constant)
    }
    calls = {name for _, each in reachable for node in own_nodes(each) for name in names_in(node)}
    return rates <= written or "__right_calc_points__" in calls


def _target_names(reachable: list[tuple[Code, ast.stmt]], version: Version) -> set[str]:
    """Return the variable that takes the answer to the question, if it is asked plainly."""
    question = version.player.transcript.games[0].opening.asking_for(TARGET)
    for code, each in reachable:
        if question and isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Name):
            is_asked_here = version.source.quote(code.line_of(each)) == question.place
            owner = code.function_of(each)
            returns = owner and any(
                isinstance(node, ast.Return) and node.value for node in ast.walk(owner)
            )
            if is_asked_here and not returns:
                return {each.targets[0].id}
    return set()


def _ignores_the_target(reachable: list[tuple[Code, ast.stmt]], version: Version) -> bool:
    names = _target_names(reachable, version)
    for code, each in reachable:
        only_shows = isinstance(each, ast.Expr) and re.match(r"print|draw_string", code.text(each))
        converts = isinstance(each, ast.Assign) and names_in(each.targets[0]) <= names
        used = {node.id for node in own_nodes(each) if isinstance(node, ast.Name)}
        if used & names and not only_shows and not converts:
            return False
    return bool(names)


def _has_a_comparison_with_the_target(
    reachable: list[tuple[Code, ast.stmt]], version: Version
) -> bool:
    names = _target_names(reachable, version)
    tests = [
        node for _, each in reachable for node in own_nodes(each) if isinstance(node, ast.Compare)
    ]
    return any(names & names_in(test) for test in tests)


def _has_dormant_code(reachable: list[tuple[Code, ast.stmt]], version: Version) -> bool:
    """Return whether some code that could change the board or the score never ran."""
    transcript = version.player.transcript
    games = [transcript.games[0], *transcript.played_for(Purpose.MOVES)[:_GAMES_TRACED]]
    run = set().union(*(version.lines_run(game, len(game.turns) - 1) for game in games))
    own = {function.name for code, _ in reachable for function in code.functions}
    for code, each in reachable:
        acts = isinstance(each, ast.Assign | ast.AugAssign | ast.Delete) or (
            isinstance(each, ast.Expr) and called_in(each) & (own | _CHANGES_A_LIST)
        )
        if acts and not any((code.file, number) in run for number in code.numbers_of(each)):
            return True
    return False
