import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gumdrop.games.bricks import rules as bricks
from tests.helpers import boards, compacted, flood, grid, holding


@given(st.integers(1, 3), st.integers(2, 3), st.integers(2, 6), st.integers())
def test_a_deal_is_full_and_has_a_move(rows, cols, colors, seed):
    wall = bricks.deal(rows, cols, colors, random.Random(seed))
    assert bricks.count_bricks(wall) == rows * cols
    assert any(len(flood(wall, (r, c))) > 1 for r in range(rows) for c in range(cols))


def test_one_brick_is_refused():
    with pytest.raises(ValueError, match="two bricks"):
        bricks.deal(1, 1, 3, random.Random(0))


@given(boards(values=(0, 0, 0, 1, 2), largest=5))
def test_columns_close_up_to_the_left_in_order(board):
    before, wall = compacted(board), compacted(board)
    origins = bricks.close_columns(wall)
    assert list(zip(*wall, strict=True)) == sorted(
        zip(*before, strict=True), key=lambda c: not any(c)
    )
    for row, col in holding(wall, 1) | holding(wall, 2):
        from_row, from_col = origins.get((row, col), (row, col))
        assert before[from_row][from_col] == wall[row][col]


def test_gaps_are_no_block():
    assert not bricks.has_move(grid("00 12"))
    assert bricks.biggest_block(grid("000 011")) == {(1, 1), (1, 2)}
