"""Tells a program that is not this game from a broken one that is."""

from collections.abc import Sequence

from gumdrop.marking.model.findings import Unclear
from gumdrop.marking.model.moves import Move
from gumdrop.marking.model.transcript import (
    COLUMNS,
    ROWS,
    TARGET,
    Opening,
    Purpose,
    Transcript,
    Turn,
)

_SWAPS_SEEN = 3


def other_game(transcript: Transcript, moves: Sequence[Move]) -> Unclear | None:
    """Return what shows that it is another game or assignment, or None if it is this one."""
    opening = transcript.games[0].opening
    asks_size = _asks(opening, ROWS) and _asks(opening, COLUMNS)
    if _starts_blank(opening) and not _asks(opening, TARGET):
        # As Minesweeper does, whose clicks clear what look like regions.
        if any(not move.did_nothing for move in moves):
            return Unclear.OTHER_CLICKING_GAME
        asks_more = any(each.is_choice or not each.understood for each in opening.questions)
        if asks_size and asks_more:
            return Unclear.OTHER_PROGRAM

    regions = [move for move in moves if _is_telling(move)]
    cleared = [move for move in regions if move.removed_rightly and not move.did_nothing]
    if 3 * len(cleared) > len(regions) > 0:
        return None
    if sum(_swapped(game.turns) for game in transcript.played_for(Purpose.SWAP)) >= _SWAPS_SEEN:
        return Unclear.SWAPPING_GAME

    if (asks_size and _asks(opening, TARGET)) or _has_colored_grid(opening):
        return None
    if any(not move.did_nothing for move in moves):
        return Unclear.OTHER_CLICKING_GAME
    if asks_size or _asks(opening, TARGET):
        return None  # it has made a start
    has_done_something = opening.questions or opening.has_drawing or opening.has_other_picture
    only_prints = opening.printed and not (opening.has_window or opening.crash)
    if not (has_done_something or only_prints):
        return None  # it has hardly begun, or stops before it could show what it is
    return Unclear.OTHER_PROGRAM


def _is_telling(move: Move) -> bool:
    """Whatever follows the removal of most of a board would look right."""
    board = move.turn.before.board
    return 0 < 2 * len(move.gone) < len(board) * len(board[0]) and not move.turn.crash


def _asks(opening: Opening, role: str) -> bool:
    question = opening.asking_for(role)
    return question is not None and question.understood


def _starts_blank(opening: Opening) -> bool:
    """Return whether it draws something, and that is no board of several colours."""
    if opening.crash or not opening.has_drawing:
        return False
    board = opening.grid.view.board if opening.grid else []
    return len({color for line in board for color in line}) < 2


def _has_colored_grid(opening: Opening) -> bool:
    grid = opening.grid
    if not grid or grid.style != "round":
        return False
    return len({color for line in grid.view.board for color in line}) > 2


def _swapped(turns: Sequence[Turn]) -> bool:
    """Return whether the first of two clicks changed nothing, and the second did."""
    boards = [turn.after.board if turn.after else None for turn in turns]
    return len(turns) == 2 and boards[0] == turns[0].before.board != boards[1]
