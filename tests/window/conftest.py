import importlib.util
import os
import shutil
import sys

import pytest

from tests.helpers import ROOT, missing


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
        camera = {"CAMERA_LOG": str(log), "CAMERA_PIXELS": "yes" * film}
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
