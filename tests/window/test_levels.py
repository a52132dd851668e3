"""Levels in the real window: new rules, boosters, goals and stars."""

import json

import pytest

from gumdrop.core import theme
from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.games.gumdrops.moves import all_moves
from gumdrop.kit import Game
from gumdrop_gatherer import deal
from tests.games.test_levels import SOLUTIONS, greedy
from tests.helpers import holding, kind_of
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


def know_every_rule(data_dir):
    """Some cards come in mid-game, where they would take a key that was typed ahead."""
    names = sorted({card.name for each in LEVELS for card in each.introductions})
    data_dir.mkdir(exist_ok=True)
    (data_dir / "levels-introduced.json").write_text(json.dumps({"version": 1, "seen": names}))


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
def test_each_new_level_is_won_by_keyboard(level, number, data_dir):
    if combines := LEVELS[number - 1].settings.combines:
        know_every_rule(data_dir)
    player = level(number, read_the_cards=not combines)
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
    until_it_says(player, "Win with 9 clicks left for three stars.")
    assert "New" not in texts(player)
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


def test_stones_and_pairs_are_introduced_as_they_come(level):
    player = level(46, read_the_cards=False)
    until_it_says(player, "New: stones")
    player.keys("Return")
    type_in(player, SOLUTIONS[45][:2])
    until_it_says(player, "Earn a rainbow")
    player.keys("Return")
    until_it_says(player, "New: boosters combine", "cross")
    assert not clipped_words(player)


def brightness(color):
    red, green, blue = ((channel / 255) ** 2.2 for channel in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def test_each_chapter_has_its_backdrop_and_the_same_clear_marks(level, data_dir):
    know_every_rule(data_dir)
    sides, gumdrops = set(), set()
    for number in 5, 12, 24, 37, 58:
        player = level(number, read_the_cards=False)
        until_it_says(player, LEVELS[number - 1].chapter)
        game = Game(LEVELS[number - 1].settings, LEVELS[number - 1].seed)
        deal(game)
        sides.add(player.pixel(5, 100))
        # The same pixels on every backdrop, so that a mark is as clear as in the plain game.
        cells = [min(holding(game.board, color)) for color in (1, 2, 3, 4)]
        gumdrops.add(tuple(player.grab(*player.grid.corner(*cell), 40, 40) for cell in cells))
        behind_words = [player.pixel(x, y) for x in range(0, 600, 20) for y in (1, 53)]
        assert brightness(theme.TEXT_SOFT) / max(map(brightness, behind_words)) > 4.5
        leave(player)
    assert (len(sides), len(gumdrops), theme.BACKGROUND in sides) == (5, 1, False)
