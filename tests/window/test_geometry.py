import pytest

from gumdrop.errors import UserError
from gumdrop.window.layout import HEADER, fit
from gumdrop.window.markers import loops
from gumdrop.window.motion import fall_origins
from tests.helpers import boards, compacted, holding
from tests.properties import given, st

LAPTOP = (1366, 708)  # what a task bar leaves free


@given(st.integers(1, 50), st.integers(1, 50), st.integers(10, 200))
def test_every_board_fits_a_laptop(rows, cols, wanted):
    layout = fit(rows, cols, wanted, 40, LAPTOP)
    left, top, right, bottom = layout.grid(rows, cols).edges
    assert 0 < left < right < layout.width <= 1366
    assert 0 < top < bottom < layout.height <= 768 - 100


def test_the_size_said_to_fit_does():
    with pytest.raises(UserError, match="Up to 34 rows and 50 columns would"):
        fit(35, 50, 40, 40, (800, 540))
    assert fit(34, 50, 40, 40, (800, 540)).cell == 10


@given(boards(values=(0, 1)))
def test_an_outline_encloses_exactly_its_cells(board):
    inside = holding(board, 1)
    sides = [
        pair for loop in loops(inside) for pair in zip(loop, [*loop[1:], loop[0]], strict=True)
    ]
    for row, col in holding(board, 0) | inside:
        crossed = [
            a for a, b in sides if a[1] == b[1] <= col and min(a[0], b[0]) <= row < max(a[0], b[0])
        ]
        assert len(crossed) % 2 == ((row, col) in inside)


@given(boards(values=(0, 1, 2, 3)))
def test_pieces_fall_from_where_they_were_and_new_ones_from_above(board):
    origins = fall_origins(board)
    for row, line in enumerate(compacted(board)):
        for col, piece in enumerate(line):
            from_row, from_col = origins.get((row, col), (row, col))
            assert from_col == col
            assert (board[from_row][col] if from_row >= 0 else 0) == piece


@given(st.integers(1, 50), st.integers(1, 50), st.integers(320, 3000), st.integers(280, 2000))
def test_a_board_stays_between_the_bars_at_any_size(rows, cols, width, height):
    layout = fit(rows, cols, 40, 40, LAPTOP).resized(width, height)
    left, top, right, bottom = layout.grid(rows, cols).edges
    assert 0 < left < right < width
    assert layout.scaled(HEADER) <= top < bottom <= layout.footer_top


@given(st.integers(1, 50), st.integers(1, 50))
def test_a_window_put_back_to_its_size_is_laid_out_as_it_was(rows, cols):
    layout = fit(rows, cols, 40, 40, LAPTOP)
    assert layout.resized(layout.width, layout.height) == layout
