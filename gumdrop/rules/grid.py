"""Cells, neighbours and regions, for any game on a board."""

from collections.abc import Iterator, Sequence

from board import EMPTY, Board, gravity, is_on_board

Cell = tuple[int, int]

# The way from a cell to each of its neighbours, as (rows down, columns right).
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SIDES_AND_CORNERS = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]


def cells(board: Sequence[Sequence[object]]) -> Iterator[Cell]:
    """Yield every (row, col) of the board, in reading order."""
    for row, line in enumerate(board):
        for col in range(len(line)):
            yield row, col


def neighbors(board: Board, cell: Cell, diagonals: bool = False) -> Iterator[Cell]:
    """Yield the cells of the board that touch this one."""
    row, col = cell
    for down, right in SIDES_AND_CORNERS if diagonals else SIDES:
        if is_on_board(board, row + down, col + right):
            yield row + down, col + right


def region(board: Board, start: Cell, diagonals: bool = False) -> set[Cell]:
    """Return the cells joined to start that hold the same piece, without marking them."""
    piece = board[start[0]][start[1]]
    if piece == EMPTY:
        return set()
    found = {start}
    frontier = [start]
    while frontier:
        for row, col in neighbors(board, frontier.pop(), diagonals):
            if board[row][col] == piece and (row, col) not in found:
                found.add((row, col))
                frontier.append((row, col))
    return found


def settle(board: Board) -> None:
    """Let every piece fall as far as it can."""
    while gravity(board) > 0:
        pass


def copy_of(board: Sequence[Sequence[int]]) -> Board:
    return [list(line) for line in board]
