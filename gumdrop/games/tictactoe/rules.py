"""Tic-Tac-Toe, and a player that cannot lose it."""

from functools import cache

from gumdrop.kit import EMPTY, Board, Cell, cells

X, O = 1, 2  # noqa: E741 - what else could O be called?
NAMES = {X: "X", O: "O"}

ROWS = [[(row, col) for col in range(3)] for row in range(3)]
COLUMNS = [[(row, col) for row in range(3)] for col in range(3)]
DIAGONALS = [[(0, 0), (1, 1), (2, 2)], [(0, 2), (1, 1), (2, 0)]]


def free_cells(board: Board) -> list[Cell]:
    return [(row, col) for row, col in cells(board) if board[row][col] == EMPTY]


def whose_turn(board: Board) -> int:
    """X starts, so it is X's turn whenever an odd number of squares is free."""
    return X if len(free_cells(board)) % 2 == 1 else O


def place(board: Board, cell: Cell) -> None:
    board[cell[0]][cell[1]] = whose_turn(board)


def winning_line(board: Board) -> list[Cell] | None:
    for line in ROWS + COLUMNS + DIAGONALS:
        if {board[row][col] for row, col in line} in ({X}, {O}):
            return line
    return None


def result(board: Board) -> str | None:
    """Return "X wins", "O wins" or "Draw", or None while the game goes on."""
    if line := winning_line(board):
        row, col = line[0]
        return f"{NAMES[board[row][col]]} wins"
    return None if free_cells(board) else "Draw"


def best_moves(board: Board) -> list[Cell]:
    """Return every move that is as good as any, against an opponent who never slips."""
    worths = {cell: _worth_of_move(board, cell) for cell in free_cells(board)}
    return [cell for cell, worth in worths.items() if worth == max(worths.values())]


def _worth_of_move(board: Board, cell: Cell) -> int:
    after = [list(line) for line in board]
    place(after, cell)
    # What is good for the player who moves next is just as bad for this one.
    return -_worth(tuple(map(tuple, after)))


@cache  # many orders of moves lead to the same board; a cache needs tuples, not lists
def _worth(squares: tuple[tuple[int, ...], ...]) -> int:
    """Rate a board for the player to move: above 0 a win, 0 a draw, below 0 a loss."""
    board = [list(line) for line in squares]
    free = free_cells(board)
    if winning_line(board):
        return -1 - len(free)  # the sooner the loss, the worse
    return max((_worth_of_move(board, cell) for cell in free), default=0)
