"""Boosters that combine, and stones, through the real turn."""

from unittest.mock import Mock

import pytest

from gumdrop.games.gumdrops.combos import COMBOS
from gumdrop.games.gumdrops.introductions import introductions
from gumdrop.games.gumdrops.items import BOMB, CRATE, ITEMS, ROW_ROCKET, STONE
from gumdrop.games.gumdrops.level_table import ALL, shaped
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.games.gumdrops.moves import has_move, move_at, points_for
from gumdrop.kit import Game
from gumdrop_gatherer import deal, deal_again, take_turn
from tests.games.test_boosters import board_of, flash, game_on
from tests.helpers import boards_and_cells, holding, kind_of
from tests.properties import given, st


def marks(picture):
    return holding([list(row) for row in picture.split()], "x")


def white(picture, cell, combines=True):
    return holding(flash(game_on(board_of(picture), combines=combines), cell), -1)


def around(pair):
    """Return a board with the pair at (3, 3) and (3, 4)."""
    return f"1234561 2341562 3456234 456{pair}23 5623451 6234561 1345621"


CROSS = "...x... ...x... ...x... xxxxxxx ...x... ...x... ...x..."
WIDE_CROSS = "..xxx.. ..xxx.. xxxxxxx xxxxxxx xxxxxxx ..xxx.. ..xxx.."
SQUARE = "....... .xxxxx. .xxxxx. .xxxxx. .xxxxx. .xxxxx. ......."


@pytest.mark.parametrize(
    ("pair", "cleared"),
    [
        ("--", CROSS),
        ("-I", CROSS),
        ("II", CROSS),
        ("-B", WIDE_CROSS),
        ("BI", WIDE_CROSS),
        ("BB", SQUARE),
        ("RR", "xxxxxxx " * 7),
    ],
)
def test_what_each_pair_clears_around_the_one_that_is_clicked(pair, cleared):
    assert white(around(pair), (3, 3)) == marks(cleared)


@pytest.mark.parametrize(
    ("picture", "cleared"),
    [
        ("R-23 4113 5461 2645", "xx.. xxxx xxxx ...."),
        ("IR23 4163 5461 2145", "xx.x .x.x .x.x .x.x"),
        ("RB234 56234 23456 45611 11256", "xx... ..... ..xxx xxxxx xxxxx"),
    ],
)
def test_a_rainbow_turns_the_commonest_colour_into_its_partner(picture, cleared):
    board = board_of(picture)
    partner = min(board[0][:2], key=lambda piece: ITEMS[piece].earned_from)
    game, view = game_on(board, combines=True, goals=((1, 9),)), Mock()
    assert holding(flash(game_on(board, combines=True), (0, 0)), -1) == marks(cleared)
    take_turn(game, view, 0, 0)
    shown_first = view.peek.call_args.args[0]
    assert holding(shown_first, partner) == holding(board, 1) | holding(board, partner)
    assert game.gathered == {1: picture.count("1")}


def test_every_pair_of_boosters_has_an_entry():
    names = {frozenset({ITEMS[one].name, ITEMS[other].name}) for one in ALL for other in ALL}
    assert names == set(map(frozenset, COMBOS))


def test_the_strongest_neighbour_is_the_partner_and_a_third_goes_off_as_usual():
    picture = "1234561 2341562 3456234 45I-B23 5623451 6234561 1345621"
    assert white(picture, (3, 3)) == marks(WIDE_CROSS)
    far_bomb = "1234561 2341562 3456234 B56--23 5623451 6234561 1345621"
    assert white(far_bomb, (3, 3)) == marks(CROSS) | {(2, 0), (2, 1), (4, 0), (4, 1)}


def test_a_corner_makes_no_pair():
    assert white("-23 4B5 612", (0, 0)) == marks("xxx ... ...")


def test_the_first_45_levels_have_no_pairs_and_the_rest_have_stones():
    assert white(around("--"), (3, 3), combines=False) == {(3, col) for col in range(7)}
    for number, level in enumerate(LEVELS, start=1):
        assert level.settings.combines == (STONE in dict(level.settings.placed)) == (number > 45)


def test_a_pair_is_one_click_and_scores_as_one_region():
    game = game_on(board_of(around("--")), combines=True)
    flash(game, (3, 3))
    assert (game.clicks, game.score) == (1, 13 * 100)


def test_a_blast_passes_over_stones_and_a_region_leaves_them():
    assert white("-#12 ##34", (0, 0)) == marks("x.xx ....")
    assert white("RR #1", (0, 0)) == marks("xx .x")
    assert white("11 ##", (0, 0)) == marks("xx ..")
    assert not has_move(board_of("12 ##"), game_on([[1]]).settings)


def test_stones_are_stacked_from_the_floor_with_crates_on_top_in_every_deal():
    game = Game(shaped(4, "201", 6, crates="###").settings(1), seed=1)
    deal(game)
    assert holding(game.board, STONE) == marks("... ... x.. x.x")
    assert holding(game.board, CRATE) == marks("... x.. ..x .x.")
    game.board, game.gathered = board_of("123 456 #12 #3#"), {CRATE: 3}
    deal_again(game, Mock())
    assert (holding(game.board, STONE), holding(game.board, CRATE)) == (
        marks("... ... x.. x.x"),
        set(),
    )


@given(boards_and_cells((1, 1, 2, 3, 4, *ALL, CRATE, STONE)), st.booleans())
def test_hover_shows_the_whole_effect(case, diagonals):
    board, cell = case
    game = game_on(board, combines=True, diagonals=diagonals)
    preview, move = kind_of("levels").preview(game, cell), move_at(board, cell, game.settings)
    flashed = flash(game, cell)
    if preview:
        assert holding(flashed, -1) | {cell} == preview.cells
        assert game.score == preview.points == points_for(move)
    assert len(holding(game.board, STONE)) == len(holding(board, STONE))


def test_only_an_item_that_goes_off_makes_a_blast():
    for picture, bursts in ("11 23", None), ("-1 23", {(0, 0): {(0, 0), (0, 1)}}):
        take_turn(game_on(board_of(picture)), view := Mock(), 0, 0)
        assert (view.blast.call_args and view.blast.call_args.args[0]) == bursts


def test_a_card_waits_for_its_pair():
    cards = introductions(LEVELS[45].settings)

    def due(picture):
        return [card.title for card in cards if card.is_due(board_of(picture))]

    assert due("12 34") == []
    assert due("-2 3B") == ["Earn a rocket", "Earn a bomb", "New: boosters combine"]
    assert due("-B 34")[3:] == ["Rocket and bomb"]
    (card,) = (card for card in cards if card.title == "Rocket and bomb")
    assert (card.board[2][3:5], len(card.cleared)) == ([ROW_ROCKET, BOMB], 3 * 7 + 3 * 2)
