"""Falling Bricks: remove blocks of bricks from a wall that never refills."""

import random

from gumdrop.kit import EMPTY, Board, Cell, cells, empty_board, fill_gaps, region

CLEARED_BONUS = 1000


def deal(rows: int, cols: int, colors: int, rng: random.Random) -> Board:
    """Return a full wall that has a move."""
    if rows * cols < 2:
        raise ValueError("a wall needs at least two bricks")
    while True:
        wall = empty_board(rows, cols)
        fill_gaps(wall, colors, rng)
        if has_move(wall):
            return wall


def has_move(wall: Board) -> bool:
    return any(len(region(wall, cell)) > 1 for cell in cells(wall))


def close_columns(wall: Board) -> dict[Cell, Cell]:
    """Shift the columns of a settled wall left over the empty ones.

    Return, for each brick that moved, its new cell and the cell that it came from.

    >>> wall = [[0, 0, 2],
    ...         [1, 0, 3]]
    >>> close_columns(wall), wall
    ({(0, 1): (0, 2), (1, 1): (1, 2)}, [[0, 2, 0], [1, 3, 0]])
    """
    standing = [col for col, brick in enumerate(wall[-1]) if brick != EMPTY]
    origins = {}
    for row, line in enumerate(wall):
        for new_col, old_col in enumerate(standing):
            if new_col != old_col and line[old_col] != EMPTY:
                line[new_col], line[old_col] = line[old_col], EMPTY
                origins[row, new_col] = (row, old_col)
    return origins


def count_bricks(wall: Board) -> int:
    return sum(len(line) - line.count(EMPTY) for line in wall)


def points(block_size: int, bricks_left: int) -> int:
    """Return the points for a block that leaves bricks_left in the wall.

    >>> points(2, 9), points(12, 9), points(3, 0)
    (0, 100, 1001)
    """
    return (block_size - 2) ** 2 + (CLEARED_BONUS if bricks_left == 0 else 0)


def biggest_block(wall: Board) -> set[Cell]:
    biggest: set[Cell] = set()
    seen: set[Cell] = set()
    for cell in cells(wall):
        if cell not in seen:
            block = region(wall, cell)
            seen |= block
            biggest = max(biggest, block, key=len)
    return biggest
