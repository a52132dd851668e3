import importlib.util
import os
import shutil
import sys

import pytest

from gumdrop_gatherer import GUMDROP_GATHERER
from tests.helpers import ROOT, grid, missing, play, printed_boards
from tests.window.seeing import PICTURE


def new_desktop(*size):
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        missing("The window tests need Xvfb, on Linux or WSL: sudo apt install xvfb")
    if not importlib.util.find_spec("_tkinter"):
        missing("The window tests need tkinter: sudo apt install python3-tk")
    if not all(map(importlib.util.find_spec, ("Xlib", "cs1graphics"))):
        missing("The window tests need: pip install -r requirements-test.txt")
    from bench.desktop import Desktop

    return Desktop(*size)


@pytest.fixture(scope="session")
def desktop():
    """A virtual display the size of a small laptop's."""
    screen = new_desktop(1366, 768)
    yield screen
    screen.close()


@pytest.fixture
def start(desktop, tmp_path):
    """Start a game in its window, and kill it afterwards if the test has left it running."""
    from bench.player import Player

    started = []

    def launch(kind, *flags, ready=True, film=False, **more):
        """With film, every picture is kept, and not only its words."""
        log = tmp_path / f"camera-{len(started)}"
        log.touch()
        camera = {"CAMERA_LOG": str(log), "CAMERA_PIXELS": "yes" if film else ""}
        paths = os.pathsep.join([str(ROOT / "tests/window/camera"), str(ROOT)])
        more.setdefault("env", {**os.environ, **camera, "PYTHONPATH": paths})
        started.append(Player(desktop, kind, flags, **more))
        started[-1].log = log
        if ready:
            started[-1].wait_until_ready()
        return started[-1]

    yield launch
    for player in started:
        player.kill()


@pytest.fixture
def given(start, board_file):
    """Start the main game on a board. player.after gives its board after some typed moves."""

    def launch(picture=PICTURE, *flags, target=9000, **more):
        board = grid(picture)
        flags = ("--board", board_file(picture), "--target", target, "--seed", 1, *flags)
        player = start(GUMDROP_GATHERER, *flags, shape=(len(board), len(board[0])), **more)
        player.after = lambda typed: printed_boards(play(*flags, typed=typed).stdout)[-1]
        return player

    return launch
