"""Judges R1 to R3: the questions, and the first picture."""

from collections.abc import Sequence

from gumdrop.marking.judging.basics import crashed
from gumdrop.marking.model.findings import (
    Doubt,
    Failure,
    Finding,
    Findings,
    Pass,
    Reason,
    Unclear,
    When,
    found,
)
from gumdrop.marking.model.requirements import R1, R2, R3, Requirement
from gumdrop.marking.model.transcript import (
    COLUMNS,
    LARGE,
    ROWS,
    TARGET,
    Game,
    Grid,
    Opening,
    Question,
    Roles,
)

_ASKED_FOR = {R1: (ROWS, COLUMNS), R2: (TARGET,)}
_FEWEST_ALIKE = 4  # rows or columns that could be the same by chance
_UNREAD = Doubt(Reason.UNREAD_PICTURE)


def judge_opening(games: Sequence[Game]) -> Findings:
    """The first game is the one that was given the best answers. The rest try other sizes."""
    first = games[0]
    findings = {}
    for requirement, roles in _ASKED_FOR.items():
        if finding := _judge_question(first.opening, roles):
            findings[requirement] = finding
    if first.opening.crash:
        requirement, finding = _judge_crash(first.opening)
        findings[requirement] = finding
    elif not first.opening.questions and not first.opening.has_window:
        findings[R1] = found(Failure.DOES_NOTHING)
    findings = {requirement: each.seen_in(first) for requirement, each in findings.items()}
    if not first.opening.crash and (board := _judge_boards(games)):
        findings[R3] = board
    return findings


def _judge_question(opening: Opening, roles: Roles) -> Finding | None:
    """Return None if its turn never came."""
    asked = [question for role in roles if (question := opening.asking_for(role))]
    if opening.refused in asked:
        return found(Unclear.ANSWERS_REFUSED, questions=asked[-1:])
    if len(asked) == len(roles):
        is_guess = not all(question.understood for question in asked)
        if is_guess and ROWS in roles and not opening.shows_its_board:
            return found(Unclear.QUESTION_UNCLEAR, questions=asked, roles=roles)
        return found(Pass.ASKS, questions=asked)
    if not opening.has_window or opening.refused or (opening.crash and not opening.grid):
        return None
    for question in opening.questions:
        if not question.roles and (not question.understood or set(roles) & set(question.mentions)):
            return found(Unclear.QUESTION_UNCLEAR, questions=[question], roles=roles)
    if opening.title_may_ask:
        return found(Unclear.TITLE_MAY_ASK, roles=roles)
    if asked:
        return found(Failure.ONE_SIDE_ONLY, questions=asked[:1], roles=roles)
    return None if opening.crash else found(Failure.NEVER_ASKS, roles=roles)


def _judge_crash(opening: Opening) -> tuple[Requirement, Finding]:
    assert opening.crash
    requirement, when = _stage_under_way(opening)
    finding = crashed(opening.crash, when)
    if guessed := _guessed_answer(opening):
        finding = finding.doubted(Doubt(Reason.GUESSED_ANSWER, guessed))
    return requirement, finding


def _guessed_answer(opening: Opening) -> Question | None:
    """Return a question whose answer we had to guess, if that may be what crashed the program."""
    assert opening.crash
    error = opening.crash.error
    if not opening.questions or not error:
        return None
    last = opening.questions[-1]
    several = len(last.roles) > 1 or len(last.mentions) > 1
    over_form = error in ("ValueError", "SyntaxError") and not opening.has_window
    if (several and over_form) or not last.understood:
        return last
    return next((each for each in reversed(opening.questions) if each.is_choice), None)


def _stage_under_way(opening: Opening) -> tuple[Requirement, When]:
    crash, grid = opening.crash, opening.grid
    assert crash
    if not opening.questions and not grid:
        return R1, When.BEFORE_ANY_QUESTION
    last = opening.questions[-1] if opening.questions else None
    if last and last.roles and (crash.place == last.place or "invalid literal" in crash.message):
        return R2 if last.roles == (TARGET,) else R1, When.ON_AN_ANSWER
    if not opening.has_window and opening.missing:
        return R2 if opening.missing == (TARGET,) else R1, When.AMONG_THE_QUESTIONS
    if not (grid and opening.shows_its_board and not grid.view.gaps):
        return R3, When.BEFORE_THE_BOARD
    return R3, When.BEFORE_THE_FIRST_CLICK


def _judge_boards(games: Sequence[Game]) -> Finding | None:
    for game in games:
        opening = game.opening
        is_further = game is not games[0]
        if is_further and opening.was_refused:
            continue
        if opening.crash:
            return crashed(opening.crash, When.ON_ANOTHER_BOARD).seen_in(game)
        finding = _judge_board(opening)
        if finding and finding.kind is Pass.DRAWS_A_BOARD:
            continue
        if finding and is_further and opening.is_large:
            is_another_size = not opening.grid or opening.grid.size != opening.size
            if is_another_size and opening.said - games[0].opening.said:
                continue  # it told the player something, such as its largest size
            if opening.grid and opening.grid.outside and _has_room_for_most(opening.grid):
                finding = finding.doubted(Doubt(Reason.OWN_LIMIT))
        return finding and finding.seen_in(game)
    has_one_size = {ROWS, COLUMNS} & set(games[0].opening.missing)
    return found(Pass.DRAWS_A_BOARD if has_one_size else Pass.DRAWS_EVERY_SIZE)


def _has_room_for_most(grid: Grid) -> bool:
    """Every window of a fixed size is too small for some board."""
    return all(max(cell) >= min(LARGE) for cell in grid.outside)


def _judge_board(opening: Opening) -> Finding | None:
    """Return None if no window ever opened, for a reason that belongs to R1 or R2."""
    grid = opening.grid
    if opening.has_loose_gumdrops:
        return found(Unclear.NOT_IN_A_GRID)
    if not grid:
        return _judge_no_board(opening)
    if grid.size != opening.size and not {ROWS, COLUMNS} & set(opening.missing):
        if grid.style != "round":
            return found(Failure.WRONG_BOARD).doubted(_UNREAD)
        is_swapped = grid.size[::-1] == opening.size
        return found(Failure.SIZE_SWAPPED if is_swapped else Failure.WRONG_SIZE)
    if grid.outside:
        return found(Failure.CUT_OFF)
    if grid.overlaps:
        return found(Failure.OVERLAPPING).doubted(_UNREAD)
    if grid.view.gaps:
        return found(Unclear.SOME_CELLS_UNREAD if opening.has_images else Failure.HOLES)
    if len({color for line in grid.view.board for color in line}) == 1:
        may_differ = opening.unexplained or grid.view.special or grid.has_labels
        return found(Unclear.COLORS_UNREAD if may_differ else Failure.ONE_COLOR)
    board = grid.view.board
    if min(grid.size) > _FEWEST_ALIKE and 1 in (
        len(set(board)),
        len(set(zip(*board, strict=True))),
    ):
        return found(Failure.ROWS_ALIKE)
    if grid.style == "square":
        return found(Failure.NOT_CIRCLES)
    if grid.style != "round":
        return found(Unclear.OUTLINES if grid.style == "hollow" else Unclear.NOT_ALL_ROUND)
    return found(Pass.DRAWS_A_BOARD)


def _judge_no_board(opening: Opening) -> Finding | None:
    if not opening.has_window:
        if ROWS in opening.missing or opening.refused or opening.unexplained:
            return None
        return found(Failure.NO_WINDOW)
    if opening.has_images:
        return found(Unclear.DRAWS_IMAGES)
    is_unread = opening.refused or opening.has_other_picture
    kind = Failure.WRONG_BOARD if opening.is_large and opening.has_drawing else Failure.NO_BOARD
    return found(kind).doubted(_UNREAD if is_unread else None)
