"""Cells, neighbours and regions, for any game on a board.

Nothing here comes from board.py, so a student can change that file and break no other game.
"""

import random
from collections.abc import Iterable, Iterator, Sequence

Board = list[list[int]]
Cell = tuple[int, int]

EMPTY = 0
MARKED = -1

# The way from a cell to each of its neighbours, as (rows down, columns right).
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SIDES_AND_CORNERS = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]


def cells(board: Sequence[Sequence[object]]) -> Iterator[Cell]:
    """Yield every (row, col) of the board, in reading order."""
    for row, line in enumerate(board):
        for col in range(len(line)):
            yield row, col


def is_on_board(board: Sequence[Sequence[object]], row: int, col: int) -> bool:
    return 0 <= row < len(board) and 0 <= col < len(board[row])


def neighbors(
    board: Sequence[Sequence[object]], cell: Cell, diagonals: bool = False
) -> Iterator[Cell]:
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


def empty_board(rows: int, cols: int) -> Board:
    return [[EMPTY] * cols for _ in range(rows)]


def put(board: Board, where: Iterable[Cell], value: int) -> None:
    """Put one value in each of these cells."""
    for row, col in where:
        board[row][col] = value


def settle(board: Board) -> None:
    """Let every piece fall as far as it can."""
    for col, column in enumerate(list(zip(*board, strict=True))):
        for row, piece in enumerate(sorted(column, key=lambda piece: piece != EMPTY)):
            board[row][col] = piece


def fill_gaps(board: Board, colors: int, rng: random.Random) -> None:
    """Put a random 1 to colors in each empty cell."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            board[row][col] = rng.randint(1, colors)
