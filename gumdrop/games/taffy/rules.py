"""Taffy Tangle: swap two neighbours to line up three or more of a kind."""

import random
from collections.abc import Iterator

from gumdrop.kit import EMPTY, Board, Cell, cells, empty_board, fill_gaps, is_on_board

LINE = 3
FEWEST_KINDS = 3  # with two, nearly every refill makes another line
# On a big board with few kinds, chance alone could keep a cascade going for ever.
LONGEST_LUCKY_CASCADE = 12


def has_room_for_a_move(rows: int, cols: int) -> bool:
    """A move needs a line, and one more cell to swap in from."""
    return max(rows, cols) >= LINE and rows * cols > LINE


def deal(rows: int, cols: int, kinds: int, rng: random.Random) -> Board:
    """Return a board that has no line and has a move."""
    if kinds < FEWEST_KINDS or not has_room_for_a_move(rows, cols):
        raise ValueError("these settings allow no game")
    while True:
        board = empty_board(rows, cols)
        fill_without_lines(board, kinds, rng)
        if find_swap(board):
            return board


def fill_without_lines(board: Board, kinds: int, rng: random.Random) -> None:
    """Fill each gap with a random taffy, choosing one that makes no line where there is one."""
    for row, col in cells(board):
        if board[row][col] == EMPTY:
            for kind in rng.sample(range(1, kinds + 1), kinds):
                board[row][col] = kind
                if not is_in_line(board, (row, col)):
                    break


def refill(board: Board, kinds: int, rng: random.Random, step: int) -> None:
    """Fill the gaps after the given step of a cascade."""
    if step < LONGEST_LUCKY_CASCADE:
        fill_gaps(board, kinds, rng)
    else:
        fill_without_lines(board, kinds, rng)


def run_length(board: Board, cell: Cell, down: int, right: int) -> int:
    """Count the taffies like this one that follow it in one direction."""
    row, col = cell
    kind = board[row][col]
    length = 0
    while is_on_board(board, row + down, col + right) and board[row + down][col + right] == kind:
        row, col, length = row + down, col + right, length + 1
    return length


def is_in_line(board: Board, cell: Cell) -> bool:
    across = run_length(board, cell, 0, -1) + 1 + run_length(board, cell, 0, 1)
    upright = run_length(board, cell, -1, 0) + 1 + run_length(board, cell, 1, 0)
    return board[cell[0]][cell[1]] != EMPTY and max(across, upright) >= LINE


def find_lines(board: Board) -> list[Cell]:
    """Return every cell that is in a line, once each even where lines cross.

    >>> find_lines([[1, 1, 1],
    ...             [2, 1, 3],
    ...             [3, 1, 2]])
    [(0, 0), (0, 1), (0, 2), (1, 1), (2, 1)]
    """
    return [cell for cell in cells(board) if is_in_line(board, cell)]


def swap(board: Board, first: Cell, second: Cell) -> None:
    (row1, col1), (row2, col2) = first, second
    board[row1][col1], board[row2][col2] = board[row2][col2], board[row1][col1]


def makes_line(board: Board, first: Cell, second: Cell) -> bool:
    """Return whether swapping the two would make a line. The board is left as it was."""
    swap(board, first, second)
    made = is_in_line(board, first) or is_in_line(board, second)
    swap(board, first, second)
    return made


def valid_swaps(board: Board) -> Iterator[tuple[Cell, Cell]]:
    for row, col in cells(board):
        for other in (row, col + 1), (row + 1, col):
            if is_on_board(board, *other) and makes_line(board, (row, col), other):
                yield (row, col), other


def find_swap(board: Board) -> tuple[Cell, Cell] | None:
    return next(valid_swaps(board), None)
