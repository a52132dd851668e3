"""Looking ahead in Gumdrop Gatherer: what a click would do, and which click is best."""

from dataclasses import dataclass

from gumdrop.games.gumdrops.items import ITEMS, PRESENT, PRESENT_POINTS
from gumdrop.kit import Board, Cell, cells, neighbors, region

from board import calc_points


@dataclass(frozen=True)
class Move:
    click: Cell
    cleared: frozenset[Cell]
    points: int


def is_move(board: Board, cell: Cell, diagonals: bool) -> bool:
    piece = board[cell[0]][cell[1]]
    if piece in ITEMS:
        return ITEMS[piece].clears is not None
    return any(board[row][col] == piece for row, col in neighbors(board, cell, diagonals))


def has_move(board: Board, diagonals: bool) -> bool:
    return any(is_move(board, cell, diagonals) for cell in cells(board))


def move_at(board: Board, cell: Cell, diagonals: bool) -> Move | None:
    """Return what a click on the cell would clear and earn, or None if it is no move."""
    if not is_move(board, cell, diagonals):
        return None
    item = ITEMS.get(board[cell[0]][cell[1]])
    if item and item.clears:
        cleared = item.clears(board, cell)
    else:
        cleared = region(board, cell, diagonals)
        beside = {near for inside in cleared for near in neighbors(board, inside, diagonals)}
        cleared |= {(row, col) for row, col in beside if board[row][col] == PRESENT}
    presents = sum(board[row][col] == PRESENT for row, col in cleared)
    points = calc_points(len(cleared) - presents) + presents * PRESENT_POINTS
    return Move(cell, frozenset(cleared), points)


def best_move(board: Board, diagonals: bool) -> Move | None:
    """Return the move that earns most now; of equals, the first in reading order."""
    best = None
    tried: set[Cell] = set()
    for cell in cells(board):
        move = None if cell in tried else move_at(board, cell, diagonals)
        if move is None:
            continue
        # Any gumdrop of the same colour within the move would only repeat it.
        if (piece := board[cell[0]][cell[1]]) not in ITEMS:
            tried.update((row, col) for row, col in move.cleared if board[row][col] == piece)
        if best is None or move.points > best.points:
            best = move
    return best
