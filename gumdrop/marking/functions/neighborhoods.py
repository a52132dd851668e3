"""Ideas of which cells are neighbours, right and mistaken, and what follows from each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from gumdrop.marking.model.rules import MARKED, SIDES, SIDES_AND_CORNERS, Board, Cell, Effect, cells

# Whether a program looks from one cell at another. A negative index wraps round, as in Python.
EdgeTest = Callable[[Board, Cell, Cell], bool]


def on_the_board(board: Board, start: Cell, to: Cell) -> bool:
    return 0 <= to[0] < len(board) and 0 <= to[1] < len(board[0])


def no_top_test(board: Board, start: Cell, to: Cell) -> bool:
    return to[0] < len(board) and 0 <= to[1] < len(board[0])


def no_left_test(board: Board, start: Cell, to: Cell) -> bool:
    return 0 <= to[0] < len(board) and to[1] < len(board[0])


def no_top_or_left_test(board: Board, start: Cell, to: Cell) -> bool:
    return to[0] < len(board) and to[1] < len(board[0])


def wrapping_every_edge(board: Board, start: Cell, to: Cell) -> bool:
    return True


def never_index_0(board: Board, start: Cell, to: Cell) -> bool:
    return on_the_board(board, start, to) and 0 not in to


def never_stepping_to_index_0(board: Board, start: Cell, to: Cell) -> bool:
    steps_to_0 = to[0] == 0 < start[0] or to[1] == 0 < start[1]
    return on_the_board(board, start, to) and not steps_to_0


@dataclass(frozen=True)
class Neighborhood:
    steps: Sequence[Cell]
    looks: EdgeTest = on_the_board
    spreads_outwards: bool = True  # it looks from the mark to the gumdrop, not the other way

    def matches(self, board: Board, cell: Cell) -> list[Cell]:
        """Return the neighbours that have the cell's colour."""
        color = board[cell[0]][cell[1]]
        return [(row, col) for row, col in self._around(board, cell) if board[row][col] == color]

    def one_ring(self, board: Board, num: int) -> Effect:
        ring = set()
        for cell in cells(board):
            for other in self._around(board, cell):
                mark, gumdrop = (cell, other) if self.spreads_outwards else (other, cell)
                if board[mark[0]][mark[1]] == MARKED and board[gumdrop[0]][gumdrop[1]] == num:
                    ring.add(gumdrop)
        return Effect.of_setting(ring, MARKED)

    def _around(self, board: Board, cell: Cell) -> Iterator[Cell]:
        for down, right in self.steps:
            row, col = cell[0] + down, cell[1] + right
            if self.looks(board, cell, (row, col)):
                yield row % len(board), col % len(board[0])


FOUR_SIDES = Neighborhood(SIDES)
WITH_DIAGONALS = Neighborhood(SIDES_AND_CORNERS)
