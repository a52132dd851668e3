"""Looks ahead, for hover, hints and "no moves", by trying board.py's functions on a copy.

So when a student changes those functions, all three follow.
"""

from collections.abc import Iterator

from gumdrop.games.gumdrops import challenges
from gumdrop.games.gumdrops.clearing import Move, whole_move
from gumdrop.kit import EMPTY, MARKED, Board, Cell, Settings, UserError, cells

from board import calc_points, has_identical_neighbor, spread

# spread reads the whole board for each ring, which is too slow for hover on a larger one.
MOST_CELLS_AT_ONCE = 600


def is_move(board: Board, cell: Cell, settings: Settings) -> bool:
    row, col = cell
    if board[row][col] == EMPTY:
        return False
    return challenges.is_move(board, cell, has_identical_neighbor(board, row, col), settings)


def has_move(board: Board, settings: Settings) -> bool:
    if any(is_move(board, cell, settings) for cell in cells(board)):
        return True
    if not has_identical_neighbor([[1, 1, 1], [1, 1, 1], [1, 1, 1]], 1, 1):
        raise UserError(  # or the game would deal again for ever
            "has_identical_neighbor in board.py finds no neighbour even on a board of one "
            "colour, so no board has a move."
        )
    return False


def move_at(board: Board, cell: Cell, settings: Settings) -> Move | None:
    """Return what a click on the cell would do, or None if it is no move."""
    if not is_move(board, cell, settings):
        return None
    return whole_move(board, cell, _region(board, cell), settings)


def all_moves(board: Board, settings: Settings) -> Iterator[Move]:
    """Yield a move for each region, in reading order."""
    tried: set[Cell] = set()
    for cell in cells(board):
        if cell not in tried and (move := move_at(board, cell, settings)):
            tried |= move.region
            yield move


def points_for(move: Move) -> int:
    return calc_points(move.size) + move.bonus


def best_move(board: Board, settings: Settings) -> Move | None:
    """Return the move that earns most now; of equals, the first."""
    return max(all_moves(board, settings), key=points_for, default=None)


def _region(board: Board, click: Cell) -> set[Cell]:
    """Return the cells that spread reaches. A large board is tried 3 by 3 cells at a time."""
    color = board[click[0]][click[1]]
    if len(board) * len(board[0]) <= MOST_CELLS_AT_ONCE:
        return _spread_from([list(line) for line in board], click, color)
    found, waiting = {click}, [click]
    while waiting:
        row, col = waiting.pop()
        top, left = max(row - 1, 0), max(col - 1, 0)
        square = [line[left : col + 2] for line in board[top : row + 2]]
        for down, right in _spread_from(square, (row - top, col - left), color):
            if (cell := (top + down, left + right)) not in found:
                found.add(cell)
                waiting.append(cell)
    return found


def _spread_from(copy: Board, cell: Cell, color: int) -> set[Cell]:
    copy[cell[0]][cell[1]] = MARKED
    while spread(copy, color):
        pass
    return challenges.marked_cells(copy)
