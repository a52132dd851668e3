"""The examples that students are given get true marks from both commands."""

import json
from pathlib import Path

import pytest

from gumdrop.check.command import run as run_check
from tests.helpers import ROOT
from tests.marking.intake.downloads import caller

ANSWER, STARTER = ROOT / "examples" / "one_file_game.py", ROOT / "examples" / "starter.py"

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")


def graded():
    (only,) = json.loads(Path("graded/verdicts.json").read_text())["submissions"]
    return only


def test_the_answer_passes_all_eight_and_only_the_instructor_is_told_whose_it_is(command):
    status, printed = command(ANSWER)
    assert status == 0, printed
    assert list(graded()["requirements"].values()) == ["passed"] * 8
    (note,) = graded()["notes"]
    assert note.endswith("the code is that of our answer examples/one_file_game.py.")
    assert "our answer" not in printed


def test_the_answer_has_all_seven_functions_right(capsys):
    status, printed = caller(run_check, capsys)(ANSWER)
    assert status == 0
    assert "all seven are right" in printed


def test_the_grader_fails_the_starter_for_each_unwritten_function(command):
    status, printed = command(STARTER)
    assert status == 1
    assert list(graded()["requirements"].values()) == ["passed"] * 2 + ["failed"] * 5 + ["passed"]
    assert "make_empty_board is not written yet" in printed


def test_the_checker_says_that_the_starter_is_not_written_yet(capsys):
    status, printed = caller(run_check, capsys)(STARTER)
    assert status == 1
    assert printed.count("not written yet") == 7
