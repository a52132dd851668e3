"""The rules that students' work is compared with.

Students edit board.py, so nothing that marks them may take its answers from there.
Students also get this file, in their kit, so it says what a function should change, and has none
that could be handed in. A board is board[row][col], with row 0 at the top.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

Board = list[list[int]]
Cell = tuple[int, int]
Size = tuple[int, int]  # rows and columns
T = TypeVar("T")

EMPTY, MARKED = 0, -1
SIDES: list[Cell] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
SIDES_AND_CORNERS: list[Cell] = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]


@dataclass(frozen=True)
class Rules:
    """What a course may change from year to year."""

    # From this size of region, each gumdrop earns this many points. The sizes rise from 1.
    tiers: tuple[tuple[int, int], ...] = ((1, 10), (5, 50), (10, 100))
    smallest_region: int = 2  # a click on a smaller one changes nothing

    def points_for(self, size: int) -> int:
        """Return what a region earns.

        >>> [Rules().points_for(size) for size in (0, 4, 5, 9, 10)]
        [0, 40, 250, 450, 1000]
        """
        rates = [rate for start, rate in self.tiers if size >= start]
        return size * rates[-1] if rates else 0

    @property
    def sizes_to_score(self) -> range:
        """Every size of region from the smallest to a little past the last tier's start."""
        return range(self.smallest_region, max(10, self.tiers[-1][0]) + 3)


ASSIGNMENT = Rules()
LARGEST_TIER_START = 20  # a larger region does not fit on the boards that are played
LARGEST_SMALLEST_REGION = 5


def unpack(picture: str) -> Board:
    """Return the board that a picture shows.

    >>> unpack("12 03")
    [[1, 2], [0, 3]]
    """
    return [[int(digit) for digit in row] for row in picture.split()]


def cells(board: Sequence[Sequence[object]]) -> Iterator[Cell]:
    return ((row, col) for row, line in enumerate(board) for col in range(len(line)))


def copy_of(board: Sequence[Sequence[T]]) -> list[list[T]]:
    return [list(line) for line in board]


def neighbors(
    board: Sequence[Sequence[object]], cell: Cell, steps: Sequence[Cell] = SIDES
) -> list[Cell]:
    near = [(cell[0] + down, cell[1] + right) for down, right in steps]
    return [(row, col) for row, col in near if 0 <= row < len(board) and 0 <= col < len(board[row])]


def region(
    board: Sequence[Sequence[object]], start: Cell, steps: Sequence[Cell] = SIDES
) -> set[Cell]:
    """Return start, and every cell of its colour that is connected to it.

    >>> sorted(region(unpack("112 211"), (0, 0)))
    [(0, 0), (0, 1), (1, 1), (1, 2)]
    """
    color = board[start[0]][start[1]]
    rows, cols = range(len(board)), range(len(board[0]))
    found, unseen = {start}, [start]
    while unseen:
        from_row, from_col = unseen.pop()
        for down, right in steps:
            row, col = from_row + down, from_col + right
            is_on_the_board = row in rows and col in cols
            if is_on_the_board and board[row][col] == color and (row, col) not in found:
                found.add((row, col))
                unseen.append((row, col))
    return found


def fallen(board: Sequence[Sequence[T]], gone: Collection[Cell]) -> list[list[T | None]]:
    """Return the board once some cells are gone and the rest have landed. A gap is None.

    >>> fallen(unpack("12 34"), {(1, 0)})
    [[None, 2], [1, 4]]
    """
    after: list[list[T | None]] = [[None] * len(line) for line in board]
    for col in range(len(board[0])):
        kept = [line[col] for row, line in enumerate(board) if (row, col) not in gone]
        for row, value in enumerate(kept, start=len(board) - len(kept)):
            after[row][col] = value
    return after


def has_landed(
    before: Sequence[Sequence[object]], gone: Collection[Cell], after: Sequence[Sequence[object]]
) -> bool:
    """Return whether every gumdrop that was not removed is where it should have come to rest.

    >>> has_landed(unpack("12 34"), {(1, 0)}, unpack("42 14"))
    True
    """
    for col in range(len(before[0])):
        landing = len(before) - 1
        for row in range(landing, -1, -1):
            if (row, col) not in gone:
                if before[row][col] not in (None, after[landing][col]):
                    return False
                landing -= 1
    return True


class Effect(NamedTuple):
    """What one right call does to a board, and the count that it gives back."""

    new_values: Mapping[Cell, int]
    cells_counted: int

    @classmethod
    def of_setting(cls, where: Collection[Cell], value: int) -> "Effect":
        return cls(dict.fromkeys(where, value), len(where))

    def make_on(self, board: Board) -> int:
        for (row, col), value in self.new_values.items():
            board[row][col] = value
        return self.cells_counted


def cells_holding(board: Board, value: int) -> set[Cell]:
    return {(r, c) for r, line in enumerate(board) for c, held in enumerate(line) if held == value}


def one_ring(board: Board, color: int) -> Effect:
    near = {each for cell in cells_holding(board, MARKED) for each in neighbors(board, cell)}
    return Effect.of_setting(near & cells_holding(board, color), MARKED)


def marks_emptied(board: Board) -> Effect:
    return Effect.of_setting(cells_holding(board, MARKED), EMPTY)


def one_row_down(board: Board) -> Effect:
    gaps = cells_holding(board, EMPTY)
    falling = {(row, col) for gap_row, col in gaps for row in range(gap_row)} - gaps
    arriving = {(row + 1, col): board[row][col] for row, col in falling}
    return Effect(dict.fromkeys(falling, EMPTY) | arriving, len(falling))


def at_rest(start: Board, effect_on: Callable[..., Effect], *arguments: object) -> Board:
    """Return the board on which an effect, made again and again, ends."""
    board = copy_of(start)
    while effect_on(board, *arguments).make_on(board):
        pass
    return board
