"""The reference agrees with rules that were written apart from it."""

from hypothesis import given

from gumdrop.marking.functions.neighborhoods import FOUR_SIDES
from gumdrop.marking.model import rules as reference
from tests.helpers import boards_and_cells, compacted, flood, points_for


@given(boards_and_cells())
def test_a_turn(case):
    board, (row, col) = case
    region = reference.region(board, (row, col))
    assert region == flood(board, (row, col))
    assert bool(FOUR_SIDES.matches(board, (row, col))) == (len(region) > 1)
    fallen = [[value or 0 for value in line] for line in reference.fallen(board, region)]

    color, board[row][col] = board[row][col], reference.MARKED
    assert FOUR_SIDES.one_ring(board, color) == reference.one_ring(board, color)
    board = reference.at_rest(board, reference.one_ring, color)
    assert reference.marks_emptied(board).make_on(board) == len(region)
    assert compacted(board) == fallen
    assert reference.at_rest(board, reference.one_row_down) == fallen
    assert reference.ASSIGNMENT.points_for(len(region)) == points_for(len(region))
