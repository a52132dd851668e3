import copy
import itertools
import random
from unittest.mock import Mock

import pytest

from gumdrop.games.taffy import rules as taffy
from gumdrop.games.taffy.game import take_turn
from gumdrop.kit import Game, Settings, cells
from tests.helpers import boards, grid, holding
from tests.properties import given, st


def lined_up(board):
    """Slide a window of three over every row and column."""
    windows = [
        [(r + down * i, c + right * i) for i in range(3)]
        for down, right in ((0, 1), (1, 0))
        for r in range(len(board) - 2 * down)
        for c in range(len(board[0]) - 2 * right)
    ]
    return {
        cell for three in windows if len({board[r][c] for r, c in three}) == 1 for cell in three
    }


def swaps_by_trying(board):
    found = set()
    for (r, c), (y, x) in itertools.combinations(cells(board), 2):
        if abs(r - y) + abs(c - x) == 1:
            tried = copy.deepcopy(board)
            tried[r][c], tried[y][x] = tried[y][x], tried[r][c]
            if lined_up(tried):
                found.add(((r, c), (y, x)))
    return found


@st.composite
def games(draw):
    sizes = st.tuples(st.integers(1, 9), st.integers(1, 7))
    rows, cols = draw(sizes.filter(lambda size: taffy.has_room_for_a_move(*size)))
    game = Game(Settings(rows, cols, draw(st.integers(3, 6))), draw(st.integers()))
    game.board = taffy.deal(rows, cols, game.settings.colors, game.rng)
    return game


@pytest.mark.parametrize(
    ("picture", "count"),
    [("123 132 111", 5), ("111 213 312", 5), ("213 111 312", 5), ("11111", 5), ("112 121", 0)],
    ids=["L", "T", "plus", "five", "none"],
)
def test_crossing_lines_count_each_taffy_once(picture, count):
    assert len(taffy.find_lines(grid(picture))) == count


@given(boards(values=(1, 2, 3)))
def test_lines_agree_with_a_sliding_window(board):
    assert taffy.find_lines(board) == sorted(lined_up(board))


@given(games())
def test_a_deal_has_no_line_and_the_finder_agrees_with_trying_every_swap(game):
    assert not lined_up(game.board)
    assert set(taffy.valid_swaps(game.board)) == swaps_by_trying(game.board) != set()


@given(games())
def test_a_cascade_leaves_no_line_and_scores_what_it_flashed(game):
    flashed = []
    view = Mock(draw=lambda board: flashed.extend(holding(board, -1)))
    take_turn(game, view, *taffy.find_swap(game.board))
    assert not lined_up(game.board)
    assert not holding(game.board, 0)
    assert game.score == len(flashed) >= 3


def test_a_cascade_ends_on_a_big_board_with_few_kinds():
    game = Game(Settings(25, 25, 3), seed=1)
    game.board = taffy.deal(25, 25, 3, game.rng)
    take_turn(game, Mock(), *list(taffy.valid_swaps(game.board))[-1])
    assert not lined_up(game.board)


@pytest.mark.parametrize("settings", [(2, 2, 6), (1, 3, 6), (3, 1, 3), (9, 7, 2)])
def test_settings_that_allow_no_game(settings):
    with pytest.raises(ValueError, match="no game"):
        taffy.deal(*settings, random.Random(0))


@pytest.mark.parametrize(("step", "has_lines"), [(11, True), (12, False)])
def test_from_the_twelfth_step_refills_make_no_line(step, has_lines):
    board = [[0] * 20 for _ in range(20)]
    taffy.refill(board, 4, random.Random(1), step)
    assert bool(taffy.find_lines(board)) is has_lines


def test_the_smallest_boards_with_room_for_a_move():
    sizes = [(1, 3), (2, 2), (1, 4), (2, 3), (3, 2)]
    assert [taffy.has_room_for_a_move(*size) for size in sizes] == [False, False, True, True, True]
