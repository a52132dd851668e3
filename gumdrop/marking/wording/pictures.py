"""The boards that are shown beside a finding."""

from gumdrop.marking.model.findings import Failure, Finding, Unclear
from gumdrop.marking.model.mistakes import changed
from gumdrop.marking.model.moves import Move
from gumdrop.marking.model.results import Picture
from gumdrop.marking.model.rules import cells, fallen

_ABOUT_A_WHOLE_MOVE = {Failure.WRONG_MOVE, Failure.REFILLS_ONE_COLOR, Failure.TOP_IS_COPIED}
_ABOUT_THE_FIRST_BOARD = {
    Failure.WRONG_SIZE,
    Failure.SIZE_SWAPPED,
    Failure.HOLES,
    Failure.ONE_COLOR,
    Failure.NOT_CIRCLES,
    Unclear.SOME_CELLS_UNREAD,
    Unclear.OUTLINES,
    Unclear.NOT_ALL_ROUND,
}


def pictures_for(finding: Finding) -> tuple[Picture, ...]:
    if finding.move:
        pictures = _pictures_of(finding.move)
        return tuple(pictures if finding.kind in _ABOUT_A_WHOLE_MOVE else pictures[:1])
    grid = finding.game.opening.grid if finding.game else None
    if grid and finding.kind is Failure.CUT_OFF:
        return (Picture("Cut off", grid.view.board, marked=grid.outside),)
    if grid and finding.kind in _ABOUT_THE_FIRST_BOARD:
        return (Picture("The first board", grid.view.board, marked=tuple(grid.view.gaps)),)
    return ()


def _pictures_of(move: Move) -> list[Picture]:
    """Return the board with the click, what should follow, and what did."""
    before = move.habits.seen(move.turn.before.board)
    expected = tuple(map(tuple, fallen(before, move.gone)))
    fresh = tuple((row, col) for row, col in cells(expected) if expected[row][col] is None)
    shown = [
        Picture("The click", before, move.turn.cell, tuple(sorted(move.gone))),
        Picture("What should follow", expected, fresh=fresh),
    ]
    if move.change:
        after = move.change.after
        gaps = {(row, col) for row, col in fresh if after[row][col] is None}
        left_behind = [(row, col) for row, col in fresh if after[row][col] == move.change.color]
        marked = (changed(expected, after) - set(fresh)) | gaps or left_behind or fresh
        shown.append(Picture("What did", after, marked=tuple(sorted(marked))))
    return shown
