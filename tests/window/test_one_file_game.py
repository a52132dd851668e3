"""The one-file answer, alone in an empty folder."""

import shutil
import sys
import time

import pytest

from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.examples.starter import ANSWER
from tests.helpers import (
    flood,
    points_for,
)
from tests.test_gumdrop_gatherer import best_cell
from tests.window.seeing import (
    flashes,
    frames,
    texts,
    until,
    until_it_says,
)

WHITE, GAP = (255, 255, 255), (0, 0, 0)


@pytest.fixture
def answer(start, tmp_path):
    def launch(rows, cols, target, bad=""):
        (folder := tmp_path / "empty").mkdir()
        command = [sys.executable, shutil.copy(ANSWER, folder)]
        typed = f"{bad}{rows}\n{cols}\n{target}\n"
        player = start(KIND, command=command, cwd=folder, typed=typed, ready=False, film=True)
        player.grid = player.grid._replace(rows=rows, cols=cols, left=0, top=0)
        until_it_says(player, f"Score: 0 of {target}")
        return player

    return launch


def click_until_heard(player, cell):
    """cs1graphics drops a click that comes while it is not waiting, or with its release."""
    from Xlib import X

    time.sleep(0.3)
    player.hover(cell)
    seen = len(frames(player))
    player.desktop.send(X.ButtonPress, 1)
    until(lambda: len(frames(player)) > seen, "the click")
    player.desktop.send(X.ButtonRelease, 1)


def test_a_whole_game(answer):
    player = answer(4, 7, 300, bad="four\n0\n")
    score, regions = 0, []
    while score < 300:
        until(lambda: not {WHITE, GAP} & set().union(*player.colors()), "a full board")
        board = player.colors()
        regions.append(flood(board, cell := best_cell(board)))
        click_until_heard(player, cell)
        score += points_for(len(regions[-1]))
        until_it_says(player, f"Score: {score}")
    assert "You win!" in texts(player)[0]
    assert flashes(player) == regions
    status, out, err = player.finish()
    assert (status, err) == (0, "")
    assert out.endswith(f"Final score: {score}\n")
    assert out.count("Please type a whole number") == 2


def test_dead_boards_and_closing(answer):
    player = answer(1, 2, 900)
    for score in range(20, 120, 20):  # three refills in four leave no move
        click_until_heard(player, (0, 0))
        until_it_says(player, f"Score: {score} ")
    time.sleep(0.3)
    player.ask_to_close()
    status, out, err = player.finish()
    assert (status, err) == (0, "")
    assert out.endswith("Final score: 100\n")
