"""The board of Gumdrop Gatherer, and the functions that play on it.

A board is a list of rows, and each row is a list of ints. Row 0 is the top,
and a cell is board[row][col].

    [[1,  3, 0],      1 to 4  a gumdrop of that colour
     [1, -1, 2]]      0       an empty cell
                      -1      a gumdrop marked to disappear

Functions that change a board change it in place.
"""

import random

Board = list[list[int]]

EMPTY = 0
MARKED = -1


def make_empty_board(rows: int, cols: int) -> Board:
    """Return a board of the given size with every cell empty.

    >>> make_empty_board(2, 3)
    [[0, 0, 0], [0, 0, 0]]
    """
    # [[EMPTY] * cols] * rows would put the very same list in every row.
    return [[EMPTY] * cols for _ in range(rows)]


def fill_board(board: Board) -> None:
    """Put a gumdrop of a random colour in each empty cell."""
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == EMPTY:
                board[row][col] = random.randint(1, 4)


def is_on_board(board: Board, row: int, col: int) -> bool:
    """Return whether the board has a cell at (row, col)."""
    return 0 <= row < len(board) and 0 <= col < len(board[row])


def touches(board: Board, row: int, col: int, value: int) -> bool:
    """Return whether a neighbour of the cell at (row, col) holds value."""
    # Check each edge before looking over it. Python reads board[-1] as the last
    # row, so without "row > 0" the top of the board would touch the bottom.
    if row > 0 and board[row - 1][col] == value:
        return True
    if row + 1 < len(board) and board[row + 1][col] == value:
        return True
    if col > 0 and board[row][col - 1] == value:
        return True
    if col + 1 < len(board[row]) and board[row][col + 1] == value:
        return True
    return False


def has_identical_neighbor(board: Board, row: int, col: int) -> bool:
    """Return whether the gumdrop at (row, col) has a neighbour of its own colour.

    >>> board = [[1, 3, 2],
    ...          [1, 4, 3]]
    >>> has_identical_neighbor(board, 0, 0), has_identical_neighbor(board, 0, 1)
    (True, False)
    """
    if not is_on_board(board, row, col):
        raise IndexError(f"the board has no cell at row {row}, column {col}")
    color = board[row][col]
    if color in (EMPTY, MARKED):
        return False
    return touches(board, row, col, color)


def spread(board: Board, num: int) -> int:
    """Mark each cell that holds num and touches a marked cell. Return how many.

    The marks grow by one ring a call, so call it until it returns 0.

    >>> board = [[-1, 4, 4, 2]]
    >>> spread(board, 4), board
    (1, [[-1, -1, 4, 2]])
    """
    # Find the whole ring first. A cell marked now would pass its mark on too soon.
    ring = []
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == num and touches(board, row, col, MARKED):
                ring.append((row, col))

    for row, col in ring:
        board[row][col] = MARKED
    return len(ring)


def replace(board: Board) -> int:
    """Empty each marked cell. Return how many.

    >>> board = [[-1, -1, 2]]
    >>> replace(board), board
    (2, [[0, 0, 2]])
    """
    emptied = 0
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == MARKED:
                board[row][col] = EMPTY
                emptied += 1
    return emptied


def gravity(board: Board) -> int:
    """Drop each piece that has a gap below it by one row. Return how many moved.

    Call it until it returns 0, and every piece has fallen as far as it can.

    >>> board = [[1], [2], [0], [0]]
    >>> gravity(board), board
    (2, [[0], [1], [2], [0]])
    """
    moved = 0
    # Work upwards, so that each piece makes room for the one above it.
    for row in reversed(range(len(board) - 1)):
        for col in range(len(board[row])):
            if board[row][col] != EMPTY and board[row + 1][col] == EMPTY:
                board[row + 1][col] = board[row][col]
                board[row][col] = EMPTY
                moved += 1
    return moved


def calc_points(numreplaced: int) -> int:
    """Return the points for a region of numreplaced gumdrops.

    >>> calc_points(4), calc_points(5), calc_points(10)
    (40, 250, 1000)
    """
    if numreplaced >= 10:
        points_each = 100
    elif numreplaced >= 5:
        points_each = 50
    else:
        points_each = 10
    return numreplaced * points_each


def print_board(board: Board) -> None:
    """Print the board in aligned columns, which helps when debugging.

    >>> print_board([[1, -1, 3], [-1, 0, 2]])
     1 -1  3
    -1  0  2
    """
    for row in board:
        print(" ".join(f"{value:2}" for value in row))
