"""Places a wrong question or a wrong first board."""

import ast
from collections.abc import Callable, Sequence

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Failure, Finding
from gumdrop.marking.model.source import Line, Lines, Source
from gumdrop.marking.model.syntax import own_nodes
from gumdrop.marking.model.transcript import COLUMNS, ROWS, Game

Grids = Sequence[tuple[int, int, int]]  # that it holds: two lengths, and how many kinds of value

_OF_SIZE = (Failure.WRONG_SIZE, Failure.SIZE_SWAPPED, Failure.WRONG_BOARD)


def place_opening(source: Source, finding: Finding, run: Lines, grids: Grids) -> Line | None:
    game, kind = finding.game, finding.kind
    assert game

    def first(does_it: Callable[[ast.stmt], object]) -> Line | None:
        statements = ((code, each) for code in parsed(source) for each in code.statements)
        ran = ((code, each) for code, each in statements if code.line_of(each).place in run)
        return next((code.line_of(each) for code, each in ran if does_it(each)), None)

    window = first(lambda each: roles.own_calls(each) & roles.OPENS_A_WINDOW)
    drawing = first(lambda each: roles.own_calls(each) & roles.DRAWS_A_PIECE)
    dealing = first(lambda each: roles.own_calls(each) & roles.CHANCE)
    building = first(_builds_a_list)
    if kind is Failure.ONE_SIDE_ONLY:
        return _line_of_question(game, (ROWS, COLUMNS))
    if kind is Failure.CUT_OFF:
        return window
    if kind is Failure.NOT_CIRCLES:
        return first(lambda each: roles.own_calls(each) & roles.DRAWS_A_BOX)
    rows, cols = game.opening.size
    holds_that_size = any(outer * inner == rows * cols for outer, inner, _ in grids)
    if kind in _OF_SIZE and not holds_that_size:
        is_its_board = building and any(inner > 1 for _, inner, _ in grids)
        made_at = (building if is_its_board else dealing) if grids else drawing
        return _where_an_answer_was_lost(game) or made_at
    kinds_held = max((kinds for _, _, kinds in grids), default=None)
    grid = game.opening.grid
    kinds_shown = len({color for line in grid.view.board for color in line}) if grid else 0
    if kind is Failure.ROWS_ALIKE:
        return building
    if kind in (Failure.ONE_COLOR, Failure.HOLES, Failure.NO_BOARD) and kinds_held:
        is_dealt_so = kinds_held == 1 or (kind is Failure.HOLES and kinds_held == kinds_shown)
        if is_dealt_so and dealing:
            return dealing
    return None if kind in (Failure.NEVER_ASKS, Failure.DOES_NOTHING) else drawing


def _builds_a_list(statement: ast.stmt) -> bool:
    nodes = list(own_nodes(statement))
    repeats = any(isinstance(n, ast.BinOp) and isinstance(n.left, ast.List) for n in nodes)
    is_made = repeats or any(isinstance(node, ast.ListComp) for node in nodes)
    calls = roles.own_calls(statement)
    return (is_made or "append" in calls) and not calls & {"input", "split", "print"}


def _where_an_answer_was_lost(game: Game) -> Line | None:
    """Return the question whose answer is in no variable."""
    sides = zip((ROWS, COLUMNS), game.opening.size, strict=True)
    lost = [role for role, number in sides if not roles.names_holding(number, game)]
    return _line_of_question(game, lost)


def _line_of_question(game: Game, asking_for: Sequence[str]) -> Line | None:
    questions = filter(None, map(game.opening.asking_for, asking_for))
    return next((Line(*each.place) for each in questions if each.place), None)
