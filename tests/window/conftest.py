import importlib.util
import shutil
import sys

import pytest

from tests.helpers import missing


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
def start(desktop):
    """Start a game in its window, and kill it afterwards if the test has left it running."""
    from bench.player import Player

    started = []

    def launch(kind, *flags, ready=True, **more):
        started.append(Player(desktop, kind, flags, **more))
        if ready:
            started[-1].wait_until_ready()
        return started[-1]

    yield launch
    for player in started:
        player.kill()
