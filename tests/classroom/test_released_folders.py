"""Folders that each release wrote open with every edit. Their verdicts are made up."""

import shutil

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, moodle, worksheet
from tests.helpers import ROOT

DATA = ROOT / "tests" / "data"
CLASS = {
    **moodle({"Ann Lee_1": UNSURE_R7, "Bo Wu_2": FAILS_R4, "Cy Ng_3": RIGHT, "Di Fox_4": FAILS_R4}),
    "mine.py": f"# {FAILS_R4}",
}
PEOPLE = {1: "Ann Lee", 2: "Bo Wu", 3: "Cy Ng", 4: "Di Fox", 5: "Ed Ott", 6: "Flo Poe"}
BOOK = worksheet(PEOPLE, absent=[5, 6], maximum="80.00")
REVEALED = {f"{name}_assignsubmission_file/game.py": f"# {UNSURE_R7}" for name in ("Ann_1", "Bo_2")}


@pytest.mark.parametrize("files", [CLASS, {"mine.py": CLASS["mine.py"]}])
def test_a_folder_of_6bcfb99(course, files):
    """It has part marks, a verdict, points, a comment, a typed id, a partner's row, a column of
    the instructor's own, and one edit made after its last run."""
    shutil.copytree(DATA / "6bcfb99" / "graded", course.out)
    for _ in range(2):
        assert "has changed" not in course.fill(files, BOOK)[1]
        assert course.grades() == {1: "77.5", 2: "80", 3: "65", 4: "75", 5: "70", 6: "80"}
        assert course.row("Ann Lee")["comment"] == 'Très bien; "nice"\nSee me'
        assert course.row("Cy Ng")["partner"] == "none, 2 days late"
        assert len(course.feedback()) == 6


def test_rows_that_6bcfb99_doubled_when_names_were_revealed_become_one(course):
    shutil.copytree(DATA / "6bcfb99-revealed" / "graded", course.out)
    assert len(course.sheet()) == 5
    course.grade(REVEALED)
    assert (course.points(), len(course.sheet())) == ({"Ann": 73, "Bo": 76}, 3)


def test_version_2_of_marks_csv(course):
    shutil.copytree(DATA / "v2" / "graded", course.out)
    course.fill({"mine.py": CLASS["mine.py"]}, BOOK, "--rubric", course.out / "rubric.ini")
    assert course.points() == {"Ann Lee": 90, "Bo Wu": 80, "mine": None}
    assert course.grades() == {1: "72", 2: "64", 6: "64"}
