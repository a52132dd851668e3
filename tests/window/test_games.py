"""A whole game of each of the others in the real window."""

import random
import sys
import time
from itertools import groupby

import pytest

from gumdrop.core import theme
from gumdrop.games.bricks import game as bricks
from gumdrop.games.memory import game as memory
from gumdrop.games.memory.rules import make_grid
from gumdrop.games.taffy import game as taffy
from gumdrop.games.tictactoe import game as tictactoe
from tests.games.test_own_game import POP
from tests.helpers import ROOT, final_scores, grid, holding, play, printed_boards
from tests.window.seeing import (
    cells_colored,
    count_pixels,
    figures,
    film,
    flashes,
    has_said,
    leave,
    scores_on_leaving,
    texts,
    until,
    until_figures,
    until_it_says,
    until_it_shows,
)


def boards_filmed(player):
    """Return each different set of cell colours that the window has shown, in order."""
    return [colors for colors, _ in groupby(map(player.colors, film(player)))]


def test_bricks(start, board_file):
    player = start(bricks.GAME_KIND, "--board", board_file("213 111 213"), shape=(3, 3), film=True)
    player.hover((1, 1))
    until(lambda: count_pixels(player, theme.ACCENT), "the hover outline")
    player.press()
    until_it_shows(player, grid("000 230 230"))
    until_figures(player, SCORE="9", BRICKS="4", CLICKS="1")
    player.click_cell((2, 0))
    until_it_shows(player, grid("000 300 300"))
    player.click_cell((2, 0))
    until_it_says(player, "Wall cleared!", "1,009 points in 3 clicks")
    assert flashes(player) == [holding(grid("213 111 213"), 1), *[{(1, 0), (2, 0)}] * 2]
    assert scores_on_leaving(player) == [1009]


@pytest.mark.parametrize("animated", [True, False])
def test_taffy(start, animated):
    flags = ("--seed", 2, "--target", 12, *([] if animated else ["--no-animation"]))
    player = start(taffy.GAME_KIND, *flags, film=not animated)
    player.sample = (0.55, 0.28)  # inside all six shapes, and outside their lighter middles
    typed = ""
    while "You win!" not in (out := play(*flags, typed=f"{typed}h\n", game="taffy").stdout):
        # The last board shows before its cascade is over, and a click then would be dropped.
        # A key waits its turn, so the hint says that the game is listening again.
        until_figures(player, SWAPS=str(typed.count("\n")))
        player.keys("h")
        until_it_says(player, "Hint: ")
        until_it_shows(player, printed_boards(out)[-1])
        swap = out.split("Hint: ")[1].split(" (")[0]
        row1, col1, row2, col2 = map(int, swap.split())
        player.click_cell((row1, col1))
        until(lambda: "Hint: swap these two" not in texts(player), "the click")
        until(lambda: count_pixels(player, theme.GOLD), "the selection")
        player.click_cell((row2, col2))
        typed += f"{swap}\n"
    until_it_says(player, "You win!", f"Score {final_scores(out)[0]} after")
    if not animated:  # the points that rise from one step can hide a cell of the next flash
        assert sum(map(len, flashes(player))) == final_scores(out)[0]
    assert scores_on_leaving(player) == final_scores(out)


def test_a_taffy_swap_that_fails_slides_there_and_back(start, board_file):
    player = start(taffy.GAME_KIND, "--board", board_file("1121 3456"), shape=(2, 4), film=True)
    player.sample = (0.55, 0.28)
    player.keys("space", "Down", "space")
    swapped = [[player.color_of(kind) for kind in line] for line in grid("3121 1456")]
    until(lambda: swapped in boards_filmed(player), "the swap")
    until_it_shows(player, grid("1121 3456"))
    assert has_said(player, "That swap makes no line of three.")
    assert scores_on_leaving(player) == [0]


def deal(seed):
    return make_grid(4, 4, rng=random.Random(f"{seed}:0"))


def tiles(player, face):
    return cells_colored(player, player.kind.looks[face].parts[1].fill)


def test_memory(start):
    player = start(memory.GAME_KIND, "--seed", 1)
    first, partner = sorted(holding(deal(1), 1))
    other = min(holding(deal(1), 2))
    for cell in first, first:  # a double click matches nothing
        player.click_cell(cell)
    until(lambda: tiles(player, (1, None)) == {first}, "the tile")
    until_figures(player, PAIRS="0 / 8", CLICKS="1", ROUND="1")
    assert texts(player).count("1") >= 3
    for cell in other, partner, first:
        player.click_cell(cell)
    until(
        lambda: (len(tiles(player, "face down")), tiles(player, (1, None))) == (14, set()), "a pair"
    )

    for number in range(2, 9):
        for cell in holding(deal(1), number):
            player.click_cell(cell)
    until(lambda: not tiles(player, "face down") | tiles(player, (1, None)), "the picture")
    assert len({color for line in player.colors() for color in line} - {theme.TRAY}) > 3
    until_it_says(player, "Round 1 done!", "Press N for the next round.")
    player.keys("n")
    player.grid = player.layout.grid(5, 5)
    until(lambda: len(tiles(player, "face down")) == 24, "the second round")
    out = leave(player)
    assert "18 clicks in" in out
    assert final_scores(out) == [8, 0]


def test_memory_peeks(start):
    player = start(memory.GAME_KIND, film=True)
    player.keys("h")
    face_up = [[player.kind.looks[1, None].parts[1].fill] * 4] * 4
    until(lambda: face_up in boards_filmed(player), "the peek")
    until(lambda: len(tiles(player, "face down")) == 16, "its end")


def test_memory_with_near_colours_and_the_players_own_picture(start, tmp_path):
    from PIL import Image

    Image.new("RGB", (30, 90), (10, 200, 30)).save(tmp_path / "mine.png")
    flags = ("--rows", 2, "--cols", 2, "--seed", 1, "--near", "--image", tmp_path / "mine.png")
    player = start(memory.GAME_KIND, *flags, shape=(2, 2))
    numbers = make_grid(2, 2, rng=random.Random("1:0"))
    player.click_cell((0, 0))
    distance = "very far" if numbers[0][0] == numbers[1][1] else "adjacent"
    until(lambda: tiles(player, (1, distance)) == {(0, 0)}, "the tinted tile")
    for cell in *sorted(holding(numbers, numbers[0][0])), *holding(numbers, 3 - numbers[0][0]):
        player.click_cell(cell)
    until(lambda: len(cells_colored(player, (10, 200, 30))) == 4, "the picture")
    player.keys("n")
    player.grid = player.layout.grid(3, 3)
    until(lambda: cells_colored(player, (10, 200, 30)) == {(1, 1)}, "the open middle")


def test_tic_tac_toe(start):
    player = start(tictactoe.GAME_KIND)
    for cell in (0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2):
        player.click_cell(cell)
    until(lambda: player.pixel(*player.grid.corner(0.5, 1)) == theme.TEXT, "the winning line")
    until_figures(player, RESULT="X wins")
    assert has_said(player, "That square is taken.")
    assert player.pixel(*player.grid.corner(1.5, 0.25)) == player.color_of(2)
    assert player.pixel(*player.grid.corner(1.5, 2.25)) != player.color_of(2)
    player.keys("n")
    until(lambda: not count_pixels(player, theme.TEXT), "a new game")
    assert leave(player).count("X wins") == 1


def test_the_computer_answers_in_the_window(start):
    player = start(tictactoe.GAME_KIND, "--computer")
    player.click_cell((0, 0))
    until(lambda: player.pixel(*player.grid.corner(1.5, 1.25)) == player.color_of(2), "its reply")


def test_the_example_game(start):
    from examples import lights_out

    assert len((ROOT / "examples/lights_out.py").read_text().splitlines()) < 80
    command = [sys.executable, "-m", "examples.lights_out"]
    player = start(lights_out.LIGHTS_OUT, "--seed", 1, command=command)
    # Clicking the cells that scrambled the board undoes the scramble.
    cells = [divmod(index, 5) for index in range(25)]
    for cell in random.Random("1:0").choices(cells, k=5):
        player.click_cell(cell)
    until_it_says(player, "Lights out!", "Clicks: ")
    assert leave(player).endswith("Lights left: 0\n")


@pytest.mark.parametrize(
    ("picture", "cell", "down", "right", "selected"),
    [
        ("1121 3456", (0, 3), 0, -1, None),
        ("1121 3456", (0, 3), 0, -1, (1, 0)),
        ("1211 3456", (0, 0), 0, 1, None),
        ("13 14 25 16", (3, 0), -1, 0, None),
        ("13 24 15 16", (0, 0), 1, 0, None),
    ],
    ids=["left", "left, after a stray click", "right", "up", "down"],
)
def test_a_taffy_is_dragged_onto_its_neighbour(
    start, board_file, picture, cell, down, right, selected
):
    from Xlib import X

    board, flags = grid(picture), ("--board", board_file(picture), "--target", 3)
    player = start(taffy.GAME_KIND, *flags, shape=(len(board), len(board[0])))
    if selected:
        player.click_cell(selected)
    player.hover(cell)
    player.desktop.send(X.ButtonPress, 1)
    for cells in 0.2, 0.4, 0.7, 1.3, 3:  # it overshoots, as hands do
        player.point(
            *player.grid.corner(cell[0] + 0.6 + cells * down, cell[1] + 0.6 + cells * right)
        )
        time.sleep(0.02)
    player.desktop.send(X.ButtonRelease, 1)
    until_it_says(player, "You win!", "after 1 swap")


def test_memorys_clock_runs_from_the_first_click_and_not_while_minimised(start):
    player = start(memory.GAME_KIND, "--seed", 1)
    time.sleep(1.6)
    assert figures(player)["SECONDS"] == "0"
    began = time.monotonic()
    player.click_cell((0, 0))
    until(lambda: figures(player)["SECONDS"] != "0", "the clock")
    for change, seconds in (player.window.unmap, 3), (player.window.map, 0.6):
        change()
        player.desktop.display.sync()
        time.sleep(seconds)
    shown = int(figures(player)["SECONDS"])
    assert 1 <= shown < time.monotonic() - began - 2
    until(lambda: int(figures(player)["SECONDS"]) > shown, "the clock to go on")


def test_a_game_written_from_the_guide_may_name_its_colours(start):
    code = "from tests.games.test_own_game import POP, kit, pop; kit.launch(POP, pop)"
    player = start(POP, command=[sys.executable, "-c", code])
    tomato, gold = (255, 99, 71), (255, 215, 0)
    assert [player.pixel(*player.grid.center((0, col))) for col in (0, 1)] == [tomato, gold]
    player.click_cell((0, 1))
    until(lambda: player.pixel(*player.grid.center((0, 1))) == theme.TRAY, "the empty cell")
    player.keys("m")
    until_it_says(player, "Click a piece to pop it.", "Continue (1 click)")
    leave(player)
