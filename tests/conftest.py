import shutil
import signal
from pathlib import Path

import pytest

from tests.helpers import GAME, ROOT

pytest_plugins = ["tests.quick", "tests.spread"]

# A background job ignores Ctrl-C, and nohup ignores a hang-up. Games would inherit that,
# but some tests send these signals.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keep every test, and every game it starts, away from the user's own saved data."""
    folder = tmp_path / "data"
    monkeypatch.setenv("GUMDROP_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def board_file(tmp_path):
    def write(picture):
        path = tmp_path / "board.txt"
        path.write_text("\n".join(picture.split()))
        return str(path)

    return write


@pytest.fixture
def own_copy(tmp_path):
    """A student's copy of the game, to be changed. It gives the path of gumdrop_gatherer.py."""
    home = tmp_path / "homework"
    shutil.copytree(ROOT / "gumdrop", home / "gumdrop")
    shutil.copy(ROOT / "board.py", home)
    return Path(shutil.copy(GAME, home))
