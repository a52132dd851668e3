"""The calls that each function is tried on, smallest first, and the same for every student.

They stay within what the assignment settles: no cell off the board, no neighbours of an
empty cell, and no marks on a board that gravity or fill_board would never see with them.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from gumdrop.marking.rules import EMPTY, MARKED, Board, cells, copy_of, spread, unpack

Arguments = list[Any]

TINY = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)]
SMALL = [(1, 4), (4, 1), (2, 3), (3, 2), (3, 3), (2, 5), (5, 2), (3, 4), (4, 3), (7, 1), (1, 7)]
LARGER = [(4, 4), (4, 6), (6, 4)]
COLORS = (1, 2, 3, 4)


@cache
def cases_for(function: str) -> list[Arguments]:
    if function == "calc_points":
        # A region is never a single gumdrop, so 1 is left out.
        return [[size] for size in (0, *range(2, 13), 15, 20, 50, 100, 600)]
    if function == "make_empty_board":
        return [list(size) for size in (*TINY, (2, 3), (3, 2), (4, 4), (5, 8), (20, 30))]
    make = {
        "fill_board": _fill_board,
        "has_identical_neighbor": _has_identical_neighbor,
        "spread": _spread,
        "replace": _replace,
        "gravity": _gravity,
    }[function]
    return sorted(make(random.Random(function)), key=lambda call: len(call[0]) * len(call[0][0]))


def _every_tiny_board(values: Sequence[int]) -> Iterator[Board]:
    for rows, cols in TINY:
        for flat in product(values, repeat=rows * cols):
            yield [list(flat[row * cols : (row + 1) * cols]) for row in range(rows)]


def _random_boards(rng: random.Random, values: Sequence[int], each: int) -> Iterator[Board]:
    for rows, cols in SMALL + LARGER:
        for _ in range(each):
            yield [rng.choices(values, k=cols) for _ in range(rows)]


def _fill_board(rng: random.Random) -> Iterator[Arguments]:
    for board in *_every_tiny_board((EMPTY, 2)), *_random_boards(rng, (0, 0, 0, *COLORS), 2):
        yield [board]
    # So many gaps that a right answer misses a colour less than once in 10 ** 70 runs.
    for _ in range(8):
        yield [[[EMPTY] * 10 for _ in range(8)]]


def _has_identical_neighbor(rng: random.Random) -> Iterator[Arguments]:
    tiny = [board for board in _every_tiny_board((1, 2)) if board[0][0] == 1]
    for board in *tiny, unpack("1321 1433 2413"), *_random_boards(rng, COLORS, 2):
        for row, col in cells(board):
            yield [board, row, col]


def _spread(rng: random.Random) -> Iterator[Arguments]:
    tiny = [board for board in _every_tiny_board((1, 2)) if board[0][0] == 1]
    clicks = [(board, cell) for board in tiny for cell in cells(board)]
    for color in COLORS:
        for board in _random_boards(rng, (color, color, color, *COLORS), 2):
            clicks.append((board, rng.choice(list(cells(board)))))
    clicks += [
        (unpack("4321 1433 2444 3441"), (2, 1)),
        (unpack("33333 12123 33323 32123 33333"), (2, 2)),
    ]
    for original, (row, col) in clicks:
        board, color = copy_of(original), original[row][col]
        board[row][col] = MARKED
        yield [copy_of(board), color]
        if spread(board, color) and len(board) * len(board[0]) > 6:
            yield [board, color]  # part of the way through, with several marks


def _replace(rng: random.Random) -> Iterator[Arguments]:
    for board in *_every_tiny_board((MARKED, 3)), *_random_boards(rng, (-1, -1, 0, *COLORS), 3):
        yield [board]


def _gravity(rng: random.Random) -> Iterator[Arguments]:
    yield [unpack("1321 1003 2200 0001")]
    yield from ([unpack(column)] for column in ("1 2 0", "1 2 0 0", "1 0 2 0", "4 0 0 0 0 0"))
    for board in *_every_tiny_board((EMPTY, 1)), *_random_boards(rng, (0, 0, 0, *COLORS), 5):
        yield [board]
