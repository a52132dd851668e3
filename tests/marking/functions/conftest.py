import pytest

from gumdrop.check.command import run
from tests.marking.intake.downloads import caller, write_files


@pytest.fixture
def check(capsys):
    return caller(run, capsys)


@pytest.fixture
def hand_in(tmp_path):
    """Write files into a class's folder, and return the first."""

    def write(files):
        if not isinstance(files, dict):
            files = {"game.py": files}
        return write_files(tmp_path / "class", files) / next(iter(files))

    return write
