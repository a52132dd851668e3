import pytest

from gumdrop.grade.command import run
from tests.classroom.classes import Course, as_told
from tests.marking.conftest import needs_cs1graphics
from tests.marking.intake.downloads import caller

__all__ = ["needs_cs1graphics"]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    """Run gumdrop-grade in an empty folder, where the decimal sign is a point."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("locale.localeconv", lambda: {"decimal_point": "."})
    return caller(run, capsys)


@pytest.fixture
def course(command, monkeypatch):
    monkeypatch.setattr("gumdrop.classroom.record.results.play", as_told)
    return Course(command)
