"""Memory Puzzle: find the pairs of numbers among face-down tiles."""

import random

from gumdrop.kit import Board, Cell, cells

OPEN = -1
LARGEST_ROUND = 10


def make_grid(rows: int, cols: int, *, rng: random.Random | None = None) -> Board:
    """Deal each number twice, from 1 up. With an odd count of cells the middle one is open."""
    numbers = list(range(1, rows * cols // 2 + 1)) * 2
    shuffle = random.shuffle if rng is None else rng.shuffle
    shuffle(numbers)
    if rows * cols % 2 == 1:
        numbers.insert(len(numbers) // 2, OPEN)
    return [numbers[row * cols : (row + 1) * cols] for row in range(rows)]


def is_match(grid: Board, first: Cell, second: Cell) -> bool:
    number = grid[first[0]][first[1]]
    return first != second and number != OPEN and number == grid[second[0]][second[1]]


def is_cleared(grid: Board) -> bool:
    return all(grid[row][col] == OPEN for row, col in cells(grid))


def farness(grid: Board, cell: Cell) -> float:
    """Return how far a tile's partner is, from 0 (adjacent) to 1 (the opposite corner).

    >>> grid = [[1, 2, 2], [3, 3, 1]]
    >>> farness(grid, (0, 1)), farness(grid, (0, 0))
    (0.0, 1.0)
    """
    partner = next((other for other in cells(grid) if is_match(grid, cell, other)), cell)
    steps = abs(cell[0] - partner[0]) + abs(cell[1] - partner[1])
    most_steps = len(grid) + len(grid[0]) - 2
    return max(0, steps - 1) / max(1, most_steps - 1)


def next_size(rows: int, cols: int) -> tuple[int, int]:
    """Each round has one more row and one more column, up to a limit."""
    return (rows + 1, cols + 1) if max(rows, cols) < LARGEST_ROUND else (rows, cols)
