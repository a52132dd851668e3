import pytest

from gumdrop.errors import UserError
from gumdrop.grade.command import run
from gumdrop.grade.play import play
from tests.classroom.downloads import caller
from tests.grade.classes import Course, as_told
from tests.grade.faults import submitted
from tests.helpers import missing


@pytest.fixture(scope="session")
def needs_cs1graphics():
    try:
        play(submitted(""))
    except UserError as error:
        missing(str(error))


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Run gumdrop-grade in an empty folder, where the decimal sign is a point."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("locale.localeconv", lambda: {"decimal_point": "."})
    return caller(run, capsys)


@pytest.fixture
def course(command, monkeypatch):
    monkeypatch.setattr("gumdrop.grade.entries.play", as_told)
    return Course(command)
