import ast
import copy
import random
import shutil

import pytest

from tests.helpers import ROOT, boards, boards_and_cells, compacted, flood, grid, holding, run
from tests.properties import given

from board import (
    calc_points,
    fill_board,
    gravity,
    has_identical_neighbor,
    is_on_board,
    make_empty_board,
    print_board,
    replace,
    spread,
    touches,
)


def test_an_empty_board_has_separate_rows():
    board = make_empty_board(2, 3)
    board[0][0] = 1
    assert board == grid("100 000")


@given(boards(values=(-1, 0, 0, 1, 4)))
def test_fill_board_fills_the_gaps_and_nothing_else(board):
    before = copy.deepcopy(board)
    assert fill_board(board) is None
    for old_row, new_row in zip(before, board, strict=True):
        for old, new in zip(old_row, new_row, strict=True):
            assert new in ((1, 2, 3, 4) if old == 0 else (old,))


def test_random_seed_repeats_a_deal_of_all_four_colours():
    deals = []
    for seed in (1, 1, 2):
        random.seed(seed)
        deals.append(make_empty_board(8, 8))
        fill_board(deals[-1])
    assert deals[0] == deals[1] != deals[2]
    assert {value for row in deals[0] for value in row} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("row", "col", "expected"), [(0, 0, True), (2, 1, True), (1, 2, True), (2, 2, False)]
)
def test_has_identical_neighbor_worked_example(row, col, expected):
    assert has_identical_neighbor(grid("1321 1433 2413"), row, col) is expected


@pytest.mark.parametrize("picture", ["121", "1 2 1", "12 21", "00", "**", "1"])
def test_no_neighbour_round_an_edge_across_a_corner_or_without_a_colour(picture):
    assert has_identical_neighbor(grid(picture), 0, 0) is False


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (2, 0), (0, 3)])
def test_a_cell_off_the_board_is_an_error(cell):
    with pytest.raises(IndexError):
        has_identical_neighbor(grid("111 111"), *cell)


def test_spread_worked_example():
    board = grid("4321 1433 2*44 3441")
    assert (spread(board, 4), board) == (3, grid("4321 1*33 2**4 3*41"))
    assert (spread(board, 4), board) == (2, grid("4321 1*33 2*** 3**1"))
    assert (spread(board, 4), board) == (0, grid("4321 1*33 2*** 3**1"))


@given(boards_and_cells())
def test_spreading_marks_what_a_flood_fill_finds(case):
    board, (row, col) = case
    region = flood(board, (row, col))
    assert has_identical_neighbor(board, row, col) == (len(region) > 1)
    color, board[row][col] = board[row][col], -1
    marked = sum(iter(lambda: spread(board, color), 0))
    assert (holding(board, -1), marked) == (region, len(region) - 1)


def test_replace_empties_and_counts_the_marks():
    board = grid("*10 2**")
    assert (replace(board), board) == (3, grid("010 200"))


def test_gravity_worked_example():
    board = grid("1321 1003 2200 0001")
    assert (gravity(board), board) == (8, grid("0000 1321 1003 2201"))
    assert (gravity(board), board) == (2, grid("0000 1001 1323 2201"))
    assert (gravity(board), board) == (1, grid("0000 1001 1303 2221"))
    assert (gravity(board), board) == (0, grid("0000 1001 1303 2221"))


@given(boards(values=(0, 0, 1, 2, 3)))
def test_gravity_ends_where_column_compaction_does(board):
    expected = compacted(board)
    while gravity(board):
        pass
    assert board == expected


@pytest.mark.parametrize("change", [fill_board, replace, gravity, lambda board: spread(board, 1)])
def test_changes_keep_the_row_lists(change):
    board = grid("1* 00")
    rows = list(board)
    change(board)
    assert board != grid("1* 00")
    assert all(new is old for new, old in zip(board, rows, strict=True))


@pytest.mark.parametrize(
    ("size", "points"), [(0, 0), (3, 30), (4, 40), (5, 250), (9, 450), (10, 1000)]
)
def test_calc_points(size, points):
    assert calc_points(size) == points


def test_print_board_aligns_its_columns(capsys):
    print_board(grid("1* *0"))
    assert capsys.readouterr().out == " 1 -1\n-1  0\n"


def test_board_py_works_when_copied_alone(tmp_path):
    shutil.copy(ROOT / "board.py", tmp_path)
    done = run("-S", "-c", "import board; print(board.calc_points(5))", cwd=tmp_path)
    assert done.stdout == "250\n"


def test_board_py_has_no_recursion():
    # A function that calls only those above it can never come back to itself.
    tree = ast.parse((ROOT / "board.py").read_text())
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    for index, function in enumerate(functions):
        used = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}
        assert not used & {later.name for later in functions[index:]}


def test_the_two_helpers():
    board = grid("123 456")
    inside = {(r, c) for r in range(-1, 4) for c in range(-1, 5) if is_on_board(board, r, c)}
    assert inside == {(r, c) for r in range(2) for c in range(3)}
    assert [value for value in range(1, 7) if touches(board, 0, 0, value)] == [2, 4]
