"""Boosters, crates and goals, through the real turn."""

import copy
from unittest.mock import Mock

import pytest

from gumdrop.games.gumdrops.items import BOMB, COLUMN_ROCKET, CRATE, ITEMS, RAINBOW, ROW_ROCKET
from gumdrop.games.gumdrops.level_table import ALL, ROCKETS, Design
from gumdrop.games.gumdrops.moves import has_move, move_at, points_for
from gumdrop.kit import Game, Settings
from gumdrop_gatherer import deal, deal_again, take_turn
from tests.helpers import boards_and_cells, grid, holding
from tests.properties import given, st

BY_SYMBOL = {item.look.symbol: number for number, item in ITEMS.items()}


def board_of(picture):
    return [[BY_SYMBOL.get(char) or int(char) for char in row] for row in picture.split()]


def game_on(board, boosters=ALL, **more):
    rules = {"boosters": boosters, "placed": ((CRATE, ()),), **more}
    return Game(Settings(len(board), len(board[0]), **rules), seed=1, board=copy.deepcopy(board))


def flash(game, cell):
    """Play a click, and return the board as it flashed."""
    drawn = []
    take_turn(game, Mock(draw=lambda board: drawn.append(copy.deepcopy(board))), *cell)
    return drawn[0] if drawn else game.board


@pytest.mark.parametrize(
    ("picture", "booster"),
    [
        ("1111", None),
        ("11111", ROW_ROCKET),
        ("1 1 1 1 1 1", COLUMN_ROCKET),
        ("111 122 122", ROW_ROCKET),
        ("1111111", BOMB),
        ("1111 1111", BOMB),
        ("111 111 111", RAINBOW),
    ],
)
def test_a_big_region_leaves_a_booster_and_scores_in_full(picture, booster):
    game, size = game_on(grid(picture)), picture.count("1")
    assert flash(game, (0, 0))[0][0] == (booster or -1)
    assert [piece for line in game.board for piece in line if piece in ITEMS] == (
        [booster] if booster else []
    )
    assert game.score == size * (50 if size > 4 else 10)


def test_it_is_left_where_the_click_was_and_falls_from_there():
    game = game_on(grid("23234 11111 32123"))
    assert holding(flash(game, (1, 2)), ROW_ROCKET) == {(1, 2)}
    assert holding(game.board, ROW_ROCKET) == {(2, 2)}


def test_only_the_levels_own_boosters_are_earned():
    assert flash(game_on(grid("1" * 9), ROCKETS), (0, 0))[0][0] == ROW_ROCKET
    assert flash(game_on(grid("1" * 9), ()), (0, 0))[0][0] == -1


@pytest.mark.parametrize(
    ("picture", "cell", "white"),
    [
        ("123 1-C 312", (1, 1), "... ### ..."),
        ("123 1IC 312", (1, 1), ".#. .#. .#."),
        ("123 1RC 312", (1, 1), "#.. ##. .#."),
        ("123 -2I 312", (1, 0), "..# ### ..#"),
        ("1234 -23B 3124", (1, 0), "..## #### ..##"),
        ("1C3 11C C2C", (0, 0), "##. ### #.."),
        ("11CC", (0, 0), "###."),
        ("CC11", (0, 0), "...."),
    ],
    ids=["row", "column", "colour", "chain", "bomb", "crates", "no chain of crates", "no click"],
)
def test_what_each_piece_clears(picture, cell, white):
    marks = [list(row) for row in white.split()]
    assert holding(flash(game_on(board_of(picture)), cell), -1) == holding(marks, "#")


def test_a_booster_is_a_move_and_a_crate_is_none():
    settings = game_on([[1]]).settings
    assert [has_move(board_of(row), settings) for row in ("1-2", "CC1")] == [True, False]


def test_crates_earn_nothing_and_do_not_make_a_region_big():
    game = game_on(board_of("1111C"))
    assert (flash(game, (0, 0)), game.score) == ([[-1] * 5], 40)


def test_goals_count_what_regions_and_boosters_clear():
    game = game_on(board_of("1-C1 2C11"), goals=((1, 3), (CRATE, 2)))
    flash(game, (0, 1))
    assert (game.goals_left(), game.is_level_won) == ({1: 1, CRATE: 1}, False)
    flash(game, (1, 2))
    assert (game.goals_left(), game.is_level_won) == ({}, True)


def test_a_new_deal_keeps_the_crates_that_are_left():
    game = Game(Design(2, 3, 6, crates="###").settings(1), seed=1)
    deal(game)
    assert holding(game.board, CRATE) == {(1, 0), (1, 1), (1, 2)}
    game.board, game.gathered = board_of("123 4CC"), {CRATE: 1}
    deal_again(game, Mock())
    assert len(holding(game.board, CRATE)) == game.goals_left()[CRATE] == 2


@given(boards_and_cells((1, 1, 1, 1, 1, 1, 1, 1, 2, 2, *ITEMS)), st.booleans())
def test_the_preview_is_what_the_turn_does(case, diagonals):
    board, cell = case
    game = game_on(board, diagonals=diagonals, items=True)
    move = move_at(board, cell, game.settings)
    flashed = flash(game, cell)
    if move is None:
        assert (flashed, game.clicks) == (board, 0)
    else:
        assert holding(flashed, -1) | {cell} == move.cleared
        assert (flashed[cell[0]][cell[1]], game.score) == (move.booster or -1, points_for(move))
