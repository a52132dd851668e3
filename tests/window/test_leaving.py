"""However the game is left or stopped, it ends tidily and loses nothing."""

import os
import re
import signal
import sys
import time

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import (
    edit,
    final_scores,
    grid,
    saved_game,
)
from tests.window.seeing import (
    PICTURE,
    clicks_saved,
    figures,
    has_said,
    slowed,
    until,
    until_figures,
    until_in_mid,
    until_it_says,
    until_it_shows,
)


@pytest.mark.parametrize("moment", ["idle", "flash", "fall", "won"])
@pytest.mark.parametrize("way", ["close", "q", "SIGINT", "SIGHUP"])
def test_leaving_at_any_moment(given, data_dir, moment, way):
    slow = moment in ("flash", "fall")
    player = given(target=30 if moment == "won" else 9000, command=slowed(moment) if slow else ())
    if moment != "idle":
        player.click_cell((2, 0))
        until_in_mid(player, moment) if slow else until_it_says(player, "You win!")
    if way == "close":
        player.ask_to_close()
    elif way == "q":
        player.keys("q")
    else:
        player.process.send_signal(getattr(signal, way))
    status, out, err = player.finish()
    assert (status, err) == (130 if way.startswith("SIG") else 0, "")
    assert final_scores(out) == [0 if moment == "idle" else 30]
    assert clicks_saved(data_dir) == {"idle": 0, "won": None}.get(moment, 1)


def test_a_window_destroyed_from_outside(given):
    player = given()
    until_it_shows(player, grid(PICTURE))
    player.window.destroy()
    player.desktop.display.flush()
    status, out, err = player.finish()
    assert (status, err, final_scores(out)) == (0, "", [0])


def test_a_killed_game_resumes(given, start, data_dir):
    player = given()
    player.click_cell((2, 0))
    until(lambda: clicks_saved(data_dir) == 1, "the save")
    player.kill()
    resumed = start(KIND, "--resume", shape=(3, 5))
    until_it_shows(resumed, grid(saved_game(data_dir)["history"][-1][0]))
    resumed.keys("u")
    until_it_shows(resumed, grid(PICTURE))


def test_brisk_play_is_saved_as_it_goes(start, data_dir):
    flags = ("--rows", 6, "--cols", 6, "--target", 10**6, "--colors", 2, "--seed", 1)
    player = start(KIND, *flags, shape=(6, 6), command=slowed("fall"))
    player.keys(*["h", "space"] * 12)  # the keys keep coming, so it never comes to rest
    until(lambda: int(figures(player).get("CLICKS", 0)) >= 10, "ten moves")
    player.kill()
    assert clicks_saved(data_dir) >= 10


def test_a_closed_terminal_loses_nothing(given, data_dir):
    ours, theirs = os.openpty()
    player = given(stdin=theirs, stdout=theirs, stderr=theirs, command=slowed("fall"))
    os.close(theirs)
    player.click_cell((2, 0))
    until_in_mid(player, "fall")
    os.close(ours)  # from now on, printing fails
    player.process.send_signal(signal.SIGHUP)
    player.finish()
    assert clicks_saved(data_dir) == 1


@pytest.mark.parametrize("way", ["close", "SIGINT", "SIGTERM"])
def test_an_endless_loop_in_board_py_can_be_stopped(given, own_copy, data_dir, way):
    edit(
        own_copy.with_name("board.py"),
        "    moved = 0\n",
        "    moved = 0\n    while not moved: pass\n",
    )
    player = given(command=[sys.executable, str(own_copy)])
    player.click_cell((2, 0))
    until(lambda: player.color_at((2, 0)) == theme.TRAY, "the gap")
    time.sleep(0.5)
    player.ask_to_close() if way == "close" else player.process.send_signal(getattr(signal, way))
    status, _, err = player.finish()
    assert status == 130
    assert re.search(r"board.py, line \d+, in gravity: while not moved: pass", err)
    assert "Traceback" not in err
    assert saved_game(data_dir)["history"] == [[PICTURE, 0, 0, []]]


def test_an_endless_loop_that_hover_meets_can_be_stopped_too(given, own_copy):
    stuck = "    print('stuck', flush=True)\n    while not ring: pass\n"
    edit(own_copy.with_name("board.py"), "    ring = []\n", f"    ring = []\n{stuck}")
    player = given(command=[sys.executable, str(own_copy)])
    player.hover((2, 0))
    assert any("stuck" in line for line in player.process.stdout)
    player.ask_to_close()
    status, _, err = player.finish()
    assert status == 130
    assert re.search(r"board.py, line \d+, in spread: while not ring: pass", err)


def test_undo_after_the_new_button_brings_the_game_back(given):
    player = given()
    after = player.after("2 0")
    player.click_cell((2, 0))
    player.click(*player.button_center("n"))
    until(lambda: has_said(player, "To go back to the old one, press U."), "the notice")
    until_it_shows(player, grid(PICTURE))
    player.click(*player.button_center("u"))
    until_it_shows(player, after)
    until_figures(player, SCORE="30")
    assert has_said(player, "Your game is back.")
