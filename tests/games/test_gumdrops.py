import copy
from unittest.mock import Mock

from gumdrop.games.gumdrops.moves import best_move, has_move, move_at
from gumdrop.kit import Game, Settings, cells
from gumdrop_gatherer import take_turn
from tests.helpers import boards, boards_and_cells, grid, holding
from tests.properties import given, st

WITH_ITEMS = (1, 1, 1, 2, 2, 3, 7, 8)


def turn(board, cell, diagonals):
    """Play the real turn. Return the cells that it flashed and the points that it gave."""
    settings = Settings(len(board), len(board[0]), diagonals=diagonals, items=True)
    game = Game(settings, seed=0, board=copy.deepcopy(board))
    flashed = set()
    take_turn(game, Mock(draw=lambda drawn: flashed.update(holding(drawn, -1))), *cell)
    return flashed, game.score


@given(boards_and_cells(WITH_ITEMS), st.booleans())
def test_the_preview_is_what_the_turn_does(case, diagonals):
    move = move_at(*case, diagonals)
    assert turn(*case, diagonals) == ((move.cleared, move.points) if move else (set(), 0))


@given(boards(WITH_ITEMS, largest=5), st.booleans())
def test_the_hint_and_dead_boards_agree_with_trying_every_click(board, diagonals):
    most = max(turn(board, cell, diagonals)[1] for cell in cells(board))
    best = best_move(board, diagonals)
    assert (turn(board, best.click, diagonals)[1] if best else 0) == most
    assert has_move(board, diagonals) == (most > 0)


def test_a_bomb_sets_off_the_bombs_in_its_blast():
    flashed, points = turn(grid("71234 27341 34127"), (0, 0), diagonals=False)
    assert flashed == {(row, col) for row in range(3) for col in range(3)}
    assert points == 450


def test_a_present_opens_across_a_corner_only_with_diagonals():
    assert turn(grid("112 238"), (0, 0), diagonals=False)[1] == 20
    assert turn(grid("112 238"), (0, 0), diagonals=True)[1] == 220


def test_presents_form_no_region_and_open_no_other_present():
    assert not has_move(grid("88 12"), diagonals=False)
    assert turn(grid("1188"), (0, 0), diagonals=False) == ({(0, 0), (0, 1), (0, 2)}, 220)


def test_of_equal_moves_the_hint_is_the_first():
    assert best_move(grid("311 224"), diagonals=False).click == (0, 1)
