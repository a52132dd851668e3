"""The reference agrees with rules that were written apart from it."""

from hypothesis import given

from gumdrop.marking.model import rules as reference
from tests.helpers import boards_and_cells, compacted, flood, points_for


@given(boards_and_cells())
def test_a_turn(case):
    board, (row, col) = case
    region = reference.region(board, (row, col))
    assert region == flood(board, (row, col))
    assert reference.has_identical_neighbor(board, row, col) == (len(region) > 1)
    fallen = [[value or 0 for value in line] for line in reference.fallen(board, region)]

    color, board[row][col] = board[row][col], reference.MARKED
    while reference.spread(board, color):
        pass
    assert reference.replace(board) == len(region)
    assert compacted(board) == fallen
    while reference.gravity(board):
        pass
    assert board == fallen
    assert reference.calc_points(len(region)) == points_for(len(region))
