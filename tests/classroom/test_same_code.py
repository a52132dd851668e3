"""Our own answers count as a source, and what we hand out to start from does not."""

import json
import re

import pytest

from gumdrop.classroom.marks import our_code
from gumdrop.classroom.marks.code_facts import CodeFacts
from tests.classroom.classes import RIGHT
from tests.examples.our_code import STARTING_POINTS, digests
from tests.helpers import ROOT

ANSWER = (ROOT / "examples/one_file_game.py").read_text(encoding="utf-8")


def notes_on(course, **games):
    course.grade({f"{name}.py": f"# {RIGHT} By {name}\n{code}" for name, code in games.items()})
    return " ".join(course.results()["ann"]["notes"])


def test_the_digests_are_those_of_todays_files():
    """If not, run: python -m tests.examples.our_code"""
    assert json.loads(our_code.DIGESTS.read_bytes()) == digests()


@pytest.mark.parametrize(
    ("code", "note"),
    [
        (ANSWER.replace("board", "grid"), "the code is that of our answer examples/one_file_game"),
        (re.sub(r" -> .*:", ":", ANSWER) + "print(1)", "6 of its functions are those of our"),
        ((ROOT / "board.py").read_text(encoding="utf-8"), "our answer board.py"),
    ],
    ids=["renamed", "changed", "board.py"],
)
def test_the_instructor_is_told_which_file_and_the_student_is_not(course, code, note):
    assert note in notes_on(course, ann=code)
    assert note in course.review().tab("ann").page.words
    assert "our answer" not in course.told("ann")


@pytest.mark.parametrize("file", STARTING_POINTS)
def test_two_who_hand_in_the_same_starting_point_are_not_flagged(course, file):
    code = (ROOT / file).read_text(encoding="utf-8")
    assert notes_on(course, ann=code, bo=code) == ""


def test_no_game_that_was_written_apart_is_taken_for_ours():
    games = sorted((ROOT / "tests/marking/games").glob("*/*.py"))
    assert len(games) > 200
    assert [
        each for each in games if our_code.answers_in(CodeFacts([each.read_text("utf-8")]))
    ] == []
