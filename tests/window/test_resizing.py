import time

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import (
    grid,
    holding,
    kind_of,
    play,
    printed_boards,
)
from tests.window.seeing import (
    PICTURE,
    cells_colored,
    click_on,
    clipped_words,
    leave,
    scores_on_leaving,
    slowed,
    until,
    until_figures,
    until_in_mid,
    until_it_says,
    until_it_shows,
    words,
)

SIZES = [(1366, 768), (330, 300), (500, 740)]


def until_laid_out(player):
    def done():
        x, y = player.button_center("q")
        quits = [each[1:] for each in words(player) if each[0] == "Quit"]
        return any(abs(a + c - 2 * x) < 6 and abs(b + d - 2 * y) < 6 for a, b, c, d in quits)

    until(done, "the buttons to move")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_and_text_scale_and_clicks_follow(given, size):
    player = given()
    until_it_says(player, "SCORE")
    before = {text: right - left for text, left, _, right, _ in words(player)}
    player.resize(*size)
    until_laid_out(player)
    until_it_shows(player, grid(PICTURE))
    now = {text: right - left for text, left, _, right, _ in words(player)}
    assert (now["SCORE"] > before["SCORE"]) == (player.grid.cell > 40) == (size[0] > 440)
    for key, wanted in ("question", "move the cursor"), ("Escape", "Click a gumdrop"):
        player.keys(key)
        until_it_says(player, wanted)
        assert not clipped_words(player)
    left, top = player.grid.corner(2, 3)
    player.click(left, top)  # a lone 3, by one pixel
    player.click(left - 1, top)
    assert scores_on_leaving(player) == [30]


@pytest.mark.parametrize("moment", ["flash", "fall"])
def test_a_resize_in_mid_move(given, moment):
    player = given(command=slowed(moment))
    player.click_cell((2, 0))
    until_in_mid(player, moment)
    time.sleep(0.5)  # the gap shows just before the fall begins
    player.resize(900, 700)
    if moment == "flash":
        until(lambda: cells_colored(player, theme.WHITE) == holding(grid(PICTURE), 1), "the flash")
        player.click(2, 2)
    until_it_shows(player, player.after("2 0"))


def test_a_resize_while_a_large_board_opens(start):
    flags = ("--rows", 24, "--cols", 50, "--target", 9, "--seed", 1)
    player = start(KIND, *flags, shape=(24, 50), ready=False)
    player.resize(1200, 760)
    until_it_shows(player, printed_boards(play(*flags).stdout)[0])


def test_the_size_outlasts_the_game_and_the_menu(given):
    player = given(target=30)
    player.click_cell((2, 0))
    until_it_says(player, "You win!")
    player.resize(1000, 700)
    until_laid_out(player)
    click_on(player, "New game")
    until_it_shows(player, grid(PICTURE))
    player.keys("m")
    until_it_says(player, "Personal bests")
    assert player.size == (1000, 700)


@pytest.mark.parametrize(
    ("name", "clicks", "figure"),
    [
        ("bricks", [(19, 1)], {"CLICKS": "1"}),
        ("taffy", None, {"SWAPS": "1"}),
        ("memory", [(3, 3), (0, 0)], {"CLICKS": "2"}),
        ("tictactoe", [(0, 0), (2, 0), (0, 1), (2, 1), (0, 2)], {"RESULT": "X wins"}),
    ],
)
def test_the_other_games_follow_too(start, name, clicks, figure):
    player = start(kind_of(name), "--seed", 1)
    out = play("--seed", 1, typed="h\n", game=name).stdout
    if name in ("bricks", "taffy"):
        hint = [int(word) for word in out.split("Hint: ")[1].split(" (")[0].split()]
        clicks = list(zip(hint[::2], hint[1::2], strict=True))
    for size in (340, 320), (1300, 760):
        player.resize(*size)
        until_laid_out(player)
        assert not clipped_words(player)
    for cell in clicks:
        player.click_cell(cell)
    until_figures(player, **figure)
    leave(player)
