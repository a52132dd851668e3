import json
import shutil
import subprocess
import sys
import time

import pytest

from gumdrop.core import theme
from gumdrop.kit import Game, Settings
from gumdrop.saves.store import Store
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.games.test_levels import SOLUTIONS, greedy
from tests.helpers import (
    ROOT,
    edit,
    grid,
    kind_of,
    saved_game,
)
from tests.window.seeing import (
    PICTURE,
    cells_colored,
    click_on,
    clipped_words,
    count_pixels,
    figures,
    has_said,
    leave,
    texts,
    until,
    until_figures,
    until_it_says,
    until_it_shows,
)

MENU = [sys.executable, "-m", "gumdrop"]


@pytest.fixture
def menu(start):
    player = start(KIND, command=MENU, ready=False, stdin=subprocess.DEVNULL)
    until_it_says(player, "Personal bests", "Today's board")
    player.keys("Left", "Down", "Return")
    until_it_says(player, "New game")
    return player


def expect(player, name, shape=None):
    """Wait for a game that the menu has opened, at its own size."""
    player.expect(kind_of(name), shape)
    until(lambda: player.size == (player.layout.width, player.layout.height), "its size")
    until_it_says(player, "Menu", "Help")


def test_a_game_set_up_by_mouse(menu, data_dir):
    click_on(menu, "+", right_of="Rows")
    until_it_says(menu, "11")
    click_on(menu, "\N{MINUS SIGN}", right_of="Columns")
    click_on(menu, "+", right_of="Target")
    click_on(menu, "Off", right_of="Diagonals")
    until_it_says(menu, "3,000", "On")
    assert not clipped_words(menu)
    click_on(menu, "New game")
    expect(menu, "gumdrop", (11, 9))
    until_it_shows(menu, grid((saved := saved_game(data_dir))["history"][0][0]))
    wanted = {"rows": 11, "cols": 9, "target": 3000, "diagonals": True, "items": False}
    assert wanted.items() <= saved["settings"].items()
    assert "?" not in leave(menu)


def test_a_game_set_up_by_keyboard(menu, data_dir):
    menu.keys("Left", *["Up"] * 9, "Down", "Down", "Down")
    until_it_says(menu, "Clearable")
    menu.keys(
        "Right", *["Up"] * 9, "1", "2", "Down", "4", "7", "BackSpace", *["Down"] * 9, "Return"
    )
    expect(menu, "bricks", (12, 4))
    until_figures(menu, BRICKS="48")


def test_settings_that_allow_no_game_are_explained(menu):
    menu.keys(*["Up"] * 9, "1", "Down", "1", *["Down"] * 9, "Return")
    until_it_says(menu, "A 1 by 1 board has no move")
    click_on(menu, "Quit")
    assert menu.finish() == (0, "", "")


@pytest.mark.parametrize("name", ["bricks", "taffy", "memory", "tictactoe", "levels"])
def test_every_game_has_a_way_to_the_menu_and_back_that_loses_nothing(start, name):
    kind = kind_of(name)
    player = start(kind, shape=(6, 6) if name == "levels" else None)
    if name == "levels":
        player.click_cell(SOLUTIONS[0][0])
    elif name == "taffy":
        player.keys("h")
        until(lambda: has_said(player, "swap these two"), "the hint")
        player.keys("space", "Right", "space", "h", "space", "Down", "space")
    elif name == "bricks":
        player.keys("h", "space")
    else:
        player.keys("space")
    if name == "tictactoe":
        until_figures(player, TURN="O")
    before = until(lambda: at_rest(player), "the move")
    click_on(player, "Menu")
    until_it_says(player, "Personal bests")
    click_on(
        player, until(lambda: next((t for t in texts(player) if "Continue" in t), 0), "Continue")
    )
    expect(player, name, (player.grid.rows, player.grid.cols))
    until(lambda: at_rest(player) == before, "the same game")


def at_rest(player):
    def now():
        return {name: value for name, value in figures(player).items() if name not in UNSTEADY}

    before = now(), player.colors()
    time.sleep(0.7)
    return before if before == (now(), player.colors()) else None


UNSTEADY = ("SECONDS", "THIS MOVE")


def test_a_saved_game_and_a_best_from_an_earlier_release(start, data_dir):
    shutil.copytree(ROOT / "tests/data/v1", data_dir)
    board, score, clicks, _ = json.loads((data_dir / "gumdrop-game.json").read_text())["history"][
        -1
    ]
    player = start(KIND, command=MENU, ready=False)
    click_on(player, "Personal bests")
    until_it_says(player, "10\N{MULTIPLICATION SIGN}10, to 2,000", "7 clicks")
    click_on(player, "Back")
    until_it_says(player, "Today's board")
    click_on(player, "Gumdrop Gatherer")
    click_on(player, f"Continue ({clicks} clicks)")
    expect(player, "gumdrop", (len(grid(board)), len(grid(board)[0])))
    until_figures(player, SCORE=f"{score:,}")
    player.keys("m")
    click_on(player, "New game")
    until_figures(player, **{"BEST CLICKS": "7"})
    player.keys("u")
    until_figures(player, SCORE=f"{score:,}")


def test_levels_from_the_menu_to_stars_and_to_a_loss(menu):
    click_on(menu, "Gumdrop Levels")
    until_it_says(menu, "You have 0 of 180")
    click_on(menu, "Play level 1")
    expect(menu, "levels", (6, 6))
    for left, cell in zip((7, 6, 5), SOLUTIONS[0], strict=True):
        until_figures(menu, **{"CLICKS LEFT": str(left)})
        until(lambda: at_rest(menu), "the board")
        menu.click_cell(cell)
    until_it_says(menu, "You win!", "3 stars of 3")
    click_on(menu, "Next level")
    until_it_says(menu, "Level 2.")
    menu.keys("m")
    until_it_says(menu, "You have 3 of 180", "Continue (level 2)")
    click_on(menu, ">")
    until_it_says(menu, "Chapter 2 of 5: Sailing Bay")
    click_on(menu, "14")
    expect(menu, "levels", (8, 8))
    until_it_says(menu, "New: corners join")
    menu.keys("Return")
    for row, col in greedy(14)[:14]:
        menu.keys(*["Up"] * 8, *["Left"] * 8, *["Down"] * row, *["Right"] * col, "space")
    until_it_says(menu, "Out of clicks", "Another try")
    click_on(menu, "Quit")
    assert menu.finish()[::2] == (0, "")


def test_with_no_console_the_main_game_opens_on_the_menu(start):
    nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    player = start(KIND, ready=False, **nothing)
    click_on(player, "New game")
    until_figures(player, TARGET="2,000")
    player.keys("q")
    assert player.finish()[0] == 0


def test_a_game_with_no_move_in_it_is_still_there_after_the_menu(given):
    player = given()
    player.keys("m")
    until_it_says(player, "Personal bests")
    player.keys("Escape")
    expect(player, "gumdrop", (3, 5))
    until_it_shows(player, grid(PICTURE))


def test_escape_returns_to_the_game_just_left_from_any_page(start, data_dir):
    shutil.copytree(ROOT / "tests/data/v2", data_dir)
    player = start(KIND, "--step", "--rows", 3, "--cols", 3, "--target", 77, ready=False)
    for page in "Gumdrop Gatherer", "Tic-Tac-Toe", "Personal bests":
        until_it_says(player, "each key press makes one call", "77")
        player.keys("m")
        until_it_says(player, "Continue (")
        click_on(player, page)
        if page == "Personal bests":
            until_it_says(player, "2 levels won", "6 stars")
        player.keys("Escape")
    until_it_says(player, "each key press makes one call", "77")


def test_enter_goes_from_a_games_name_to_its_first_button(menu):
    click_on(menu, "Tic-Tac-Toe")
    menu.keys("Return", "Return")
    until_it_says(menu, "TURN")


def test_the_bests_come_eight_to_a_page(start):
    for rows in range(2, 12):
        Store(KIND).rank(Game(Settings(rows, 2), seed=1, clicks=100 + rows), "clicks")
    player = start(KIND, command=MENU, ready=False)
    click_on(player, "Personal bests")
    for page, bests in (1, range(102, 110)), (2, (110, 111)), (1, range(102, 110)):
        button = f"Next page ({page} of 2)"
        until_it_says(player, button)
        shown = sorted(text for text in texts(player) if text.endswith(" clicks"))
        assert shown == [f"{best} clicks" for best in bests]
        click_on(player, button)


def test_the_script_may_have_the_name_that_the_assignment_asks_for(given, own_copy):
    renamed = own_copy.rename(own_copy.with_name("game_lovelace_ada.py"))
    edit(renamed, "(222, 56, 72),", "(200, 0, 200),")
    player = given(command=[sys.executable, str(renamed)])
    player.keys("m")
    click_on(player, "Gumdrop Levels")
    click_on(player, "Play level 1")
    expect(player, "levels", (6, 6))
    until(lambda: cells_colored(player, (200, 0, 200)), "the colour in the student's own script")
    leave(player)


def test_a_game_that_will_not_load_says_why_on_its_own_page(start, own_copy):
    own_copy.with_name("board.py").write_text("\ndef spread(board, num)\n")
    player = start(kind_of("tictactoe"), cwd=own_copy.parent)
    player.keys("m")
    for title in "Gumdrop Gatherer", "Gumdrop Levels":
        click_on(player, title)
        until_it_says(player, f"{title} cannot be loaded.", "board.py, line 2", "SyntaxError")
    click_on(player, "Personal bests")
    click_on(player, "Taffy Tangle")
    until_it_says(player, "Swap neighbours")
    click_on(player, "New game")
    until_it_says(player, "SWAPS")
    leave(player)


def test_enter_takes_a_typed_number_and_goes_on(menu):
    click_on(menu, "\N{MINUS SIGN}", right_of="Rows")
    menu.keys("7", "Return", "1", "2", "Return")
    until_it_says(menu, "Type a number from 1 to 1,000,000,000.")  # the tip for the third row
    assert count_pixels(menu, theme.ACCENT, (200, 430, 640, 470)) == 0  # the colour of an error
    menu.keys(*["Down"] * 9, "Return")
    expect(menu, "gumdrop", (7, 12))


def test_left_from_a_page_goes_to_its_own_tab(menu):
    click_on(menu, "Taffy Tangle")
    menu.keys("Return", "Left", "Down")
    until_it_says(menu, "Find the pairs", "With Warm or cold on")
    assert {"1", "2", "3", "5"} <= set(texts(menu))
    assert texts(menu).count("1") == 1
