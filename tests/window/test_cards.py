"""The cards over the board, by keyboard and by mouse."""

import time

import pytest

from gumdrop.core import theme
from tests.helpers import final_scores, grid, kind_of
from tests.window.seeing import (
    PICTURE,
    card_is_up,
    click_on,
    clipped_words,
    count_pixels,
    scores_on_leaving,
    texts,
    until,
    until_figures,
    until_it_says,
    until_it_shows,
)

CLOSE = "\N{MULTIPLICATION SIGN}"


@pytest.fixture
def won(given):
    player = given(target=30)
    player.click_cell((2, 0))
    until_it_says(player, "You win!", "Restart")
    return player


@pytest.fixture
def lost(start, board_file):
    player = start(kind_of("bricks"), "--board", board_file("21 11 22"), shape=(3, 2))
    player.keys("Down", "Down", "space", "space")
    until_it_says(player, "Game over")
    return player


@pytest.mark.parametrize("keys", ["Return", "space", "Right Down Left Up Left Return"])
def test_enter_presses_the_lit_button_and_leaves_no_cursor(won, keys):
    won.keys(*keys.split())
    until_figures(won, SCORE="0")
    until_it_shows(won, grid(PICTURE))
    assert count_pixels(won, theme.CURSOR) == 0


@pytest.mark.parametrize("keys", ["Right Right", "Tab Tab", "Tab Tab Tab Tab Tab Down"])
def test_tab_and_the_arrows_choose_another_button(won, keys):
    won.keys(*keys.split(), "Return")
    until_it_says(won, "Personal bests")


def test_keys_typed_for_the_board_do_not_press_the_card(given):
    player = given(target=30)
    player.keys("Down", "Down", "space", "space", "Right", "space")
    until_it_says(player, "You win!")
    time.sleep(0.3)
    assert scores_on_leaving(player) == [30]


@pytest.mark.parametrize("way", ["Escape", "its corner"])
def test_a_card_is_put_aside_and_brought_back(lost, way):
    lost.keys(way) if way == "Escape" else click_on(lost, CLOSE)
    until_it_says(lost, "Esc brings the card back.")
    assert "Game over" not in texts(lost)
    lost.keys("Return")
    until_it_says(lost, "Game over")


@pytest.mark.parametrize("keys", ["u", "Right Return", "Escape u"])
def test_a_loss_is_undone(lost, keys):
    lost.keys(*keys.split())
    until_it_says(lost, "Move taken back.")
    until_figures(lost, BRICKS="4", CLICKS="1")
    assert not card_is_up(lost)
    lost.keys("u", "Up", "space", "Down", "space")
    until_it_says(lost, "Wall cleared!")


def test_restart_by_its_button(given):
    player = given()
    player.click_cell((2, 0))
    until_figures(player, SCORE="30")
    click_on(player, "Restart")
    until_it_says(player, "Restarted.")
    until_it_shows(player, grid(PICTURE))
    assert not clipped_words(player)
    player.keys("q")
    assert final_scores(player.finish()[1]) == [30, 0]


@pytest.mark.parametrize(("side", "brick"), [(4, 56), (10, 40), (20, 20), (25, 20)])
def test_a_small_wall_has_larger_bricks(start, side, brick):
    player = start(kind_of("bricks"), "--rows", side, "--cols", side, shape=(side, side))
    assert player.grid.cell == brick
    until(lambda: player.color_at((side - 1, side - 1)) != theme.TRAY, "the last brick")
    assert player.size == (player.layout.width, player.layout.height)
