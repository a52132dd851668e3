"""A game is played again only when something that its result rests on has changed."""

import shutil
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from gumdrop.classroom.record import results
from gumdrop.marking import grader
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.referee import OtherCores
from gumdrop.marking.running.worker import Ending, Loss, WorkerLostError
from tests.classroom.classes import FAILS_R4, FAILURE, RIGHT, as_told
from tests.helpers import ROOT
from tests.marking.games.variants import submitted
from tests.marking.intake.downloads import write_files

ANN = {
    "ann/game.py": f"# {FAILS_R4}\nimport logic\nopen('a.txt')",
    "ann/logic.py": "",
    "ann/a.txt": "",
    "ann/simplegraphics.py": "",
}
CLASS = {**ANN, "bo/game.py": f"# {RIGHT}"}


@pytest.fixture
def played(course, monkeypatch):
    """Run the command, and return whose games that played."""
    names = []

    def play(submission, *_):
        names.append(submission.student)
        return as_told(submission)

    def run(files, *flags):
        names.clear()
        monkeypatch.setattr(results, "play", play)
        course.grade(files, *flags)
        return sorted(names)

    return run


def test_a_rerun_plays_nothing_and_writes_the_same(course, played):
    assert played(CLASS) == ["ann", "bo"]
    before = [(course.out / name).read_bytes() for name in ("report.html", "verdicts.json")]
    assert played(CLASS) == []
    assert [(course.out / name).read_bytes() for name in ("report.html", "verdicts.json")] == before
    assert played(CLASS, "--points", "R1=1") == []
    assert played(CLASS, "--play-all") == ["ann", "bo"]


@pytest.mark.parametrize("name", ANN)
def test_a_change_to_any_of_a_students_files_plays_that_game_alone(played, name):
    played(CLASS)
    assert played({**CLASS, name: CLASS[name] + "\n# more"}) == ["ann"]


def test_another_library_timeout_or_python_plays_all(played, monkeypatch):
    played(CLASS)
    assert played(CLASS, "--timeout", "9") == ["ann", "bo"]
    for text in "# one", "# another":
        write_files(Path(), {"lib/simplegraphics.py": text})
        assert played(CLASS, "--library", "lib") == ["ann", "bo"]
    monkeypatch.setattr(sys, "version", f"{sys.version} rebuilt")
    assert played(CLASS) == ["ann", "bo"]


@pytest.mark.parametrize(
    ("changed", "expected"), [("grader.py", 2), ("new/part.py", 2), ("output/findings.py", 0)]
)
def test_a_change_to_the_grader_plays_all(played, monkeypatch, tmp_path, changed, expected):
    copy = shutil.copytree(ROOT / "gumdrop" / "marking", tmp_path / "marking")
    monkeypatch.setattr(results, "_MARKING", copy)
    played(CLASS)
    write_files(copy, {changed: "# changed"})
    assert len(played(CLASS)) == expected


def test_other_rules_play_again(course, tmp_path):
    def reused_under(rules):
        one = results.Results(None, 3, rules, tmp_path, play_all=False)
        one.outcome_of(submitted(f"# {RIGHT}"), threading.Event())
        return bool(one.reused)

    others = Rules(smallest_region=3)
    assert list(map(reused_under, [ASSIGNMENT, ASSIGNMENT, others])) == [False, True, False]


def test_after_ctrl_c_only_what_was_not_finished_is_played(course, played, monkeypatch):
    def play(submission, library, seconds, stop, rules, cores):
        if submission.student == "bo":
            raise KeyboardInterrupt
        if submission.student == "cy":
            stop.wait()
        return as_told(submission)

    def after_ann(submission, *more):
        while submission.student != "ann" and not list(course.out.glob("played/*.json")):
            pass
        return play(submission, *more)

    files = {**CLASS, "cy/game.py": f"# {RIGHT}"}
    monkeypatch.setattr(results, "play", after_ann)
    assert course.grade(files)[0] == 130
    assert played(files) == ["bo", "cy"]


def test_a_result_that_was_cut_short_is_not_kept(course, tmp_path):
    stop = threading.Event()
    stop.set()
    results.Results(None, 3, ASSIGNMENT, tmp_path, False).outcome_of(submitted(f"# {RIGHT}"), stop)
    assert not list(tmp_path.glob("played/*"))


@pytest.mark.parametrize(
    "error", [ZeroDivisionError(), WorkerLostError(Loss(Ending.FROM_OUTSIDE, 9))]
)
def test_our_own_failure_or_a_killed_worker_is_not_kept(course, played, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(results, "play", grader.play)
    monkeypatch.setattr(OtherCores, "assess", fail)
    course.grade(CLASS)
    assert "no fault of the student's" in (course.out / "verdicts.json").read_text()
    assert played(CLASS) == ["ann", "bo"]


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}', '{"version": 1, "outcome": {}}'])
def test_a_kept_result_that_cannot_be_read_is_played_again(course, played, content):
    played(CLASS)
    for path in course.out.glob("played/*"):
        path.write_text(content)
    assert played(CLASS) == ["ann", "bo"]


def test_version_1_of_a_kept_result_opens():
    outcome = results.kept_outcome(ROOT / "tests" / "data" / "v2" / "graded", "fails-r4")
    assert outcome.findings["R4"] == replace(FAILURE, file="", line=0)  # which are newer
