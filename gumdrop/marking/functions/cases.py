"""The calls that each function is tried on, the same for every student.

The smallest come first, but thin boards, of one row or column, come last of all. The assignment
says nothing about those, and a crash on one must not keep the others from being tried.

They stay within what the assignment settles: no cell off the board, no neighbours of an
empty cell, and no marks on a board that gravity or fill_board would never see with them.
"""

import math
import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from gumdrop.marking.model.rules import EMPTY, MARKED, Board, cells, copy_of, one_ring, unpack

Arguments = list[Any]

TINY = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)]
SMALL = [(1, 4), (4, 1), (2, 3), (3, 2), (3, 3), (2, 5), (5, 2), (3, 4), (4, 3), (7, 1), (1, 7)]
LARGER = [(4, 4), (4, 6), (6, 4), (2, 7), (7, 2)]
COLORS = (1, 2, 3, 4)
# So many gaps that a right fill_board misses a colour less than once in 10 ** 70 runs.
LARGE_EMPTY_DEALS = [[[[EMPTY] * 10 for _ in range(8)]] for _ in range(8)]


@cache
def cases_for(function: str) -> list[Arguments]:
    if function == "calc_points":
        # A region is never a single gumdrop, so 1 is left out.
        return [[size] for size in (0, *range(2, 13), 15, 20, 50, 100, 600)]
    if function == "make_empty_board":
        sizes = (*TINY, (2, 3), (3, 2), (4, 4), (5, 8), (20, 30))
        return sorted(map(list, sizes), key=_order)
    make = {
        "fill_board": _fill_board,
        "has_identical_neighbor": _has_identical_neighbor,
        "spread": _spread,
        "replace": _replace,
        "gravity": _gravity,
    }[function]
    return sorted(make(random.Random(function)), key=_order)


def is_thin(arguments: Arguments) -> bool:
    return 1 in _size_in(arguments)


def _size_in(arguments: Arguments) -> tuple[int, ...]:
    """Return the rows and columns of the board in a call, or () if it is about no board."""
    if isinstance(arguments[0], list):
        return len(arguments[0]), len(arguments[0][0])
    return tuple(arguments) if len(arguments) == 2 else ()


def _order(arguments: Arguments) -> tuple[bool, int]:
    return is_thin(arguments), math.prod(_size_in(arguments))


def _every_tiny_board(values: Sequence[int]) -> Iterator[Board]:
    for rows, cols in TINY:
        for flat in product(values, repeat=rows * cols):
            yield [list(flat[row * cols : (row + 1) * cols]) for row in range(rows)]


def _two_color_boards() -> list[Board]:
    """Return the tiny ones, and the smallest on which a match can only be round an edge."""
    tiny = [board for board in _every_tiny_board((1, 2)) if board[0][0] == 1]
    return [*tiny, unpack("121 212"), unpack("12 21 12")]


def _random_boards(rng: random.Random, values: Sequence[int], each: int) -> Iterator[Board]:
    for rows, cols in SMALL + LARGER:
        for _ in range(each):
            yield [rng.choices(values, k=cols) for _ in range(rows)]


def _fill_board(rng: random.Random) -> Iterator[Arguments]:
    for board in *_every_tiny_board((EMPTY, 2)), *_random_boards(rng, (0, 0, 0, *COLORS), 2):
        yield [board]
    yield from LARGE_EMPTY_DEALS


def _has_identical_neighbor(rng: random.Random) -> Iterator[Arguments]:
    for board in *_two_color_boards(), unpack("1321 1433 2413"), *_random_boards(rng, COLORS, 2):
        for row, col in cells(board):
            yield [board, row, col]


def _spread(rng: random.Random) -> Iterator[Arguments]:
    clicks = [(board, cell) for board in _two_color_boards() for cell in cells(board)]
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
        if one_ring(board, color).make_on(board) and len(board) * len(board[0]) > 6:
            yield [board, color]  # part of the way through, with several marks


def _replace(rng: random.Random) -> Iterator[Arguments]:
    for board in *_every_tiny_board((MARKED, 3)), *_random_boards(rng, (-1, -1, 0, *COLORS), 3):
        yield [board]


def _gravity(rng: random.Random) -> Iterator[Arguments]:
    yield [unpack("1321 1003 2200 0001")]
    for column in "1 2 0", "1 2 0 0", "1 0 2 0", "4 0 0 0 0 0", "0 0 1 0 0 2 0":
        yield [unpack(column)]
        yield [[[*line, 3] for line in unpack(column)]]
    for board in *_every_tiny_board((EMPTY, 1)), *_random_boards(rng, (0, 0, 0, *COLORS), 5):
        yield [board]
