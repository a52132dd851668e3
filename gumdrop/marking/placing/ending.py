"""Places a wrong ending: at the test of the target, or at whatever else stops the clicks."""

import ast

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import Code, parsed
from gumdrop.marking.model.findings import Failure, Finding
from gumdrop.marking.model.source import Line, Lines, Source


def place_ending(source: Source, finding: Finding, run: Lines) -> Line | None:
    """run has the lines of the game's last move."""
    game = finding.game
    assert game
    targets = roles.names_holding(game.opening.target, game)
    ways_out: list[Line] = []
    loops: list[Line] = []
    tests: list[Line] = []
    for code in parsed(source):
        compared = [statement for statement, _ in roles.comparisons_with(code, targets)]
        tests += [code.line_of(each) for each in compared if not _only_checks_an_answer(code, each)]
        for loop in roles.click_loops(code):
            loops.append(code.line_of(loop))
            ways_out += map(code.line_of, roles.ways_out_of(code, loop))
    taken = [line for line in ways_out if line.place in run]
    tested = [line for line in tests if line.place in run]
    if finding.kind is Failure.ENDS_FAR_SHORT:
        return next(iter([*taken, *(line for line in loops if line.place in run), *loops]), None)
    if finding.kind is Failure.ENDS_AT_ONCE:
        return next(iter([*tested, *loops]), None)
    return next(iter([*tested, *tests, *loops]), None)


def _only_checks_an_answer(code: Code, statement: ast.stmt) -> bool:
    function = code.function_of(statement)
    return bool(
        function
        and "input" in roles.reached_from(code, function)
        and not roles.waits(code, function)
    )
