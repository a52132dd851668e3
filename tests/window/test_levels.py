"""Levels in the real window: new rules, boosters, goals and stars."""

import pytest

from gumdrop.core import theme
from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.games.gumdrops.moves import all_moves
from gumdrop.kit import Game
from gumdrop_gatherer import deal
from tests.games.test_levels import SOLUTIONS, greedy
from tests.helpers import kind_of
from tests.window.seeing import (
    click_on,
    clipped_words,
    count_pixels,
    glowing,
    has_said,
    leave,
    texts,
    until,
    until_figures,
    until_it_says,
)


@pytest.fixture
def level(start):
    def launch(number, read_the_cards=True):
        settings = LEVELS[number - 1].settings
        player = start(kind_of("levels"), "--level", number, shape=(settings.rows, settings.cols))
        for card in LEVELS[number - 1].introductions if read_the_cards else ():
            until_it_says(player, card.title)
            assert not clipped_words(player)
            player.keys("Return")
        return player

    return launch


def steer_to(player, cell):
    player.keys(*["Up", "Left"] * 12, *["Down"] * cell[0], *["Right"] * cell[1])


def type_in(player, clicks):
    for cell in clicks:
        steer_to(player, cell)
        player.keys("space")


def stars_lit(player):
    middles = (player.layout.width - 43 + 20 * step for step in (-1, 0, 1))
    return sum(player.pixel(x, 62) == theme.GOLD for x in middles)


@pytest.mark.parametrize("number", range(31, len(LEVELS) + 1))
def test_each_new_level_is_won_by_keyboard(level, number):
    player = level(number)
    until_it_says(player, f"Level {number}.")
    type_in(player, SOLUTIONS[number - 1])
    until_it_says(player, "You win!", "3 stars of 3")
    assert texts(player).count("done") == len(LEVELS[number - 1].settings.goals)
    assert not clipped_words(player)
    assert player.size[1] < 768 - 100
    leave(player)


def test_a_rule_is_introduced_once_with_a_picture(level):
    player = level(6, read_the_cards=False)
    until_it_says(player, "New: bombs", "3 by 3")
    assert count_pixels(player, theme.ACCENT) > 500  # the outline of the blast
    click_on(player, "Got it")
    until_it_says(player, "New: presents")
    player.keys("Escape")
    until_it_says(player, "Level 6.")
    until_figures(player, SCORE="0")
    leave(player)
    again = level(7, read_the_cards=False)
    until_it_says(again, "Level 7.")
    assert not has_said(again, "New: ")


def test_hover_shows_what_a_region_earns_and_what_the_booster_clears(level):
    game = Game(LEVELS[30].settings, LEVELS[30].seed)
    deal(game)
    move = next(move for move in all_moves(game.board, game.settings) if move.booster)
    row, col = max(move.region)  # the lowest, so the rocket will not fall
    player = level(31)
    until_it_says(player, "Level 31.")
    assert count_pixels(player, theme.GOLD) == 0
    player.hover((row, col))
    until_it_says(player, "This region leaves a rocket.")
    assert count_pixels(player, theme.GOLD) > 100  # the ring round its picture
    player.press()
    line = ITEMS[move.booster].clears(game.board, (row, col))
    until(lambda: glowing(player) == line, "the rocket's line")


def test_the_bar_counts_down_the_goals_and_the_stars(level):
    three = LEVELS[31].limits[0]
    player, clicks = level(32), greedy(32)
    until_it_says(player, f"Win within {three} clicks for three stars.")
    assert (stars_lit(player), "18" in texts(player)) == (3, True)
    type_in(player, clicks[:three])
    until_figures(player, **{"CLICKS LEFT": str(LEVELS[31].limits[2] - three)})
    assert (stars_lit(player), "18" in texts(player)) == (2, False)


def test_a_two_star_win_can_be_tried_again(level):
    player = level(3)
    type_in(player, greedy(3))
    until_it_says(player, "2 stars of 3", "Next level")
    player.keys("Right", "Return")
    until_it_says(player, "Level 3.")
    type_in(player, SOLUTIONS[2])
    until_it_says(player, "3 stars of 3", "New personal best")
