"""Tells another game from a broken one of ours."""

from gumdrop.marking.playing.explaining import changed
from gumdrop.marking.playing.game import Game, Table, Turn
from gumdrop.marking.playing.record import Record
from gumdrop.marking.results import Cell
from gumdrop.marking.rules import cells, neighbors
from gumdrop.marking.running.chance import Deal
from gumdrop.marking.seeing.sight import Board


def is_another_game(table: Table, record: Record) -> bool:
    """Clicks hardly ever clear regions, and it asks for no target or it swaps pieces."""
    moves = [turn for turn in record.turns if record.gone(turn)]
    cleared = [turn for turn in moves if _clears_region(record, turn)]
    if len(cleared) > len(moves) / 3 or any(turn.crash for turn in record.turns):
        return False
    return bool(record.games[0].interview.missing) or _swaps(table)


def _clears_region(record: Record, turn: Turn) -> bool:
    if not turn.after or turn.after == turn.before:
        return False
    return record.is_right(turn) or changed(turn.before, turn.after) == record.gone(turn)


def _swaps(table: Table) -> bool:
    """Does the first of two clicks change nothing, and the second trade the two pieces?"""
    swapped = 0
    for seed in range(4):
        game = Game(table, table.setups[0], Deal(seed))
        if game.waiting and game.view and (pair := _line_making_swap(game.view.board)):
            board = game.view.board
            if game.click(pair[0], just_once=True).after == board and game.waiting:
                swapped += game.click(pair[1], just_once=True).after != board
    return swapped >= 3


def _line_making_swap(board: Board) -> tuple[Cell, Cell] | None:
    for row, col in cells(board):
        for other in neighbors(board, (row, col)):
            line = list(board[row])
            if other[0] != row and line[col] != board[other[0]][col]:
                line[col] = board[other[0]][col]
                if any(
                    len(set(line[start : start + 3])) == 1
                    for start in range(max(0, col - 2), min(col, len(line) - 3) + 1)
                ):
                    return other, (row, col)
    return None
