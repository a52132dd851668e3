import random

import pytest

from gumdrop.games.bricks import clearable
from gumdrop.games.bricks import rules as bricks
from gumdrop.games.bricks.looks import look_at
from tests.helpers import boards, compacted, flood, grid, holding, play, printed_boards
from tests.properties import given, st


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


@given(st.integers(1, 9), st.integers(2, 9), st.integers(2, 6), st.integers(0, 99), st.booleans())
def test_a_clearable_wall_is_full_and_can_be_cleared(short, long, colors, seed, tall):
    rows, cols = (long, short) if tall else (short, long)
    wall, clicks = clearable.deal_with_solution(rows, cols, colors, random.Random(seed))
    assert sum(len(holding(wall, color)) for color in range(1, colors + 1)) == rows * cols
    for cell in clicks:
        assert wall[cell[0]][cell[1]]
        block = flood(wall, cell)
        assert len(block) > 1
        for row, col in block:
            wall[row][col] = 0
        wall = compacted(wall)
        bricks.close_columns(wall)
    assert not any(map(any, wall))


def test_clearable_deals_such_a_wall_and_resumes_as_one():
    wall, clicks = clearable.deal_with_solution(20, 20, 3, random.Random("1:0"))
    lines = [f"{row} {col}\n" for row, col in clicks]
    out = play("--clearable", "--seed", 1, typed="".join(lines[:9]), game="bricks").stdout
    assert printed_boards(out)[0] == wall
    assert len(lines) > 100  # a wall of a few huge blocks would be no puzzle
    assert "Wall cleared!" in play("--resume", typed="".join(lines[9:]), game="bricks").stdout


def test_a_brick_reaches_its_cells_edge_only_towards_its_own_block():
    wall = grid("112 213")
    for cell, joined in ((0, 0), "right"), ((0, 1), "left down"), ((1, 1), "up"), ((1, 2), ""):
        xs, ys = zip(*look_at(wall, cell).parts[0].points, strict=True)
        reach = {"left": -min(xs), "right": max(xs), "up": -min(ys), "down": max(ys)}
        assert {side for side, far in reach.items() if far > 0.99} == set(joined.split())


def test_points():
    assert [bricks.points(2, 9), bricks.points(7, 1), bricks.points(3, 0)] == [0, 25, 1001]
