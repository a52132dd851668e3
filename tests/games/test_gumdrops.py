import copy
import random
from unittest.mock import Mock

import pytest

from gumdrop.games.gumdrops.moves import (
    MOST_CELLS_AT_ONCE,
    best_move,
    has_move,
    move_at,
    points_for,
)
from gumdrop.kit import Game, Settings, cells
from gumdrop_gatherer import take_turn
from tests.helpers import boards, boards_and_cells, grid, holding
from tests.properties import given, st

WITH_ITEMS = (1, 1, 1, 2, 2, 3, 7, 8)


def rules(diagonals=False):
    return Settings(1, 2, diagonals=diagonals, items=True)


def turn(board, cell, diagonals):
    """Play the real turn. Return the cells that it flashed and the points that it gave."""
    settings = Settings(len(board), len(board[0]), diagonals=diagonals, items=True)
    game = Game(settings, seed=0, board=copy.deepcopy(board))
    flashed = set()
    take_turn(game, Mock(draw=lambda drawn: flashed.update(holding(drawn, -1))), *cell)
    return flashed, game.score


@given(boards_and_cells(WITH_ITEMS), st.booleans())
def test_the_preview_is_what_the_turn_does(case, diagonals):
    move = move_at(*case, rules(diagonals))
    assert turn(*case, diagonals) == ((move.cleared, points_for(move)) if move else (set(), 0))


@given(boards(WITH_ITEMS, largest=5), st.booleans())
def test_the_hint_and_dead_boards_agree_with_trying_every_click(board, diagonals):
    most = max(turn(board, cell, diagonals)[1] for cell in cells(board))
    best = best_move(board, rules(diagonals))
    assert (turn(board, best.click, diagonals)[1] if best else 0) == most
    assert has_move(board, rules(diagonals)) == (most > 0)


def test_a_bomb_sets_off_the_bombs_in_its_blast():
    flashed, points = turn(grid("71234 27341 34127"), (0, 0), diagonals=False)
    assert flashed == {(row, col) for row in range(3) for col in range(3)}
    assert points == 450


def test_a_present_opens_across_a_corner_only_with_diagonals():
    assert turn(grid("112 238"), (0, 0), diagonals=False)[1] == 20
    assert turn(grid("112 238"), (0, 0), diagonals=True)[1] == 220


def test_presents_form_no_region_and_open_no_other_present():
    assert not has_move(grid("88 12"), rules())
    assert turn(grid("1188"), (0, 0), diagonals=False) == ({(0, 0), (0, 1), (0, 2)}, 220)


def test_of_equal_moves_the_hint_is_the_first():
    assert best_move(grid("311 224"), rules()).click == (0, 1)


@pytest.mark.parametrize("diagonals", [False, True])
def test_a_large_board_is_previewed_as_it_is_played(diagonals):
    chance = random.Random(1)
    board = [chance.choices(WITH_ITEMS, k=26) for _ in range(25)]
    assert len(board) * len(board[0]) > MOST_CELLS_AT_ONCE
    for cell in list(cells(board))[::11]:
        move = move_at(board, cell, rules(diagonals))
        previewed = (move.cleared, points_for(move)) if move else (set(), 0)
        assert previewed == turn(board, cell, diagonals)
