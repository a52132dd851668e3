"""Folders that each release wrote open with every edit. Their verdicts are made up."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, canvas_book, moodle, worksheet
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


@pytest.mark.parametrize("content", [None, "{"])
def test_its_marks_outlast_the_loss_of_verdicts_json(course, content):
    shutil.copytree(DATA / "6bcfb99" / "graded", course.out)
    path = course.out / "verdicts.json"
    path.write_text(content) if content else path.unlink()
    course.fill(CLASS, BOOK)
    assert course.grades() == {1: "77.5", 2: "80", 3: "65", 4: "75", 5: "70", 6: "80"}


def test_an_old_sheet_that_stayed_open_through_the_upgrade_erases_nothing(course):
    shutil.copytree(DATA / "6bcfb99" / "graded", course.out)
    opened = course.marks.read_bytes()
    course.run()
    course.review().tab("Ann Lee").set("R7", "2")
    course.run()
    course.marks.write_bytes(opened)
    course.edit("Bo Wu", R1="failed")
    course.run()
    assert (course.points()["Ann Lee"], course.points()["Bo Wu"]) == (72, 70)


ON_CANVAS = {
    "leeann_11_500_game.py": f"# {UNSURE_R7} Ann",
    "wubo_12_501_game.py": f"# {FAILS_R4} Bo",
    "ngcy_13_510_game.py": f"# {RIGHT} Cy, again",
    "foxdi_14_503_game.py": f"# {RIGHT} Di",
}
NAMES = ["Lee, Ann", "Wu, Bo", "Ng, Cy", "Fox, Di", "Ott, Ed", "Poe, Flo"]
POINTS = {"leeann": 100.5, "wubo": 80, "ngcy": None, "foxdi": 90, "Poe, Flo": 40}


@pytest.fixture
def last_release(course):
    """It has a rubric, --points, a partner, an added row, a game that changed after it was marked,
    an upload.csv, and one edit made after its last run."""
    shutil.copytree(DATA / "a2f9cc1", Path(), dirs_exist_ok=True)
    return course


@pytest.mark.parametrize("files", [None, ON_CANVAS])
def test_a_folder_of_a2f9cc1_with_no_flags(last_release, files):
    course = last_release
    for _ in range(2):
        out = (course.grade(files) if files else course.run())[1]
        assert (course.points(), "Grades that this changes" in out) == (POINTS, False)
    comments = [course.row(name)["comment"] for name in ("leeann", "foxdi")]
    assert comments == ["Très bien", "After the last run"]

    course.review().tab("ngcy").press("keep")
    uploaded = {11: "25.12", 12: "20", 13: "21.25", 14: "22.5", 15: "20", 16: "10"}
    course.edit("foxdi", points="100")
    course.fill(ON_CANVAS, canvas_book(dict(enumerate(NAMES, start=11)), uploaded | {11: "24"}))
    assert course.grades() == {14: "25"}


def test_the_line_of_a_fault_is_still_known(last_release):
    last_release.run()
    stored = json.loads((last_release.out / "verdicts.json").read_bytes())["submissions"]
    (fault,) = [each["found"]["R4"] for each in stored if each["student"] == "wubo"]
    assert (fault["file"], fault["line"]) == ("game.py", 2)


def test_its_rubric_is_not_lost_by_moving_the_file(last_release):
    Path("rubric.ini").rename("moved.ini")
    before = last_release.marks.read_bytes()
    status, out = last_release.run()
    assert (status, "--rubric rubric.ini, which is not here" in out) == (2, True)
    assert last_release.marks.read_bytes() == before
    last_release.run("--rubric", "moved.ini")
    assert last_release.points() == POINTS


def test_new_rules_need_the_files_that_it_did_not_keep(last_release):
    last_release.run()
    assert "Give the whole download" in last_release.run("--timeout", "9")[1]
    assert last_release.grade(ON_CANVAS, "--timeout", "9")[0] == 1


def test_version_1_of_the_record(course):
    shutil.copytree(DATA / "v3" / "graded", course.out)
    course.edit("Cy Ng", comment="Typed into marks.csv 3")
    course.run()
    assert course.grades() == {1: "72", 3: "64", 6: "68"}
    assert course.row("Bo Wu")["R4"] == "50%"
    assert course.row("Cy Ng")["comment"] == "Typed into marks.csv 3"
    assert "Tutor, in the review  Ann Lee (1): R7" in course.run("--history")[1]


def test_version_2_of_the_record_and_of_the_rubric(course):
    shutil.copytree(DATA / "v4" / "graded", course.out)
    course.run()
    assert course.grades() == {1: "67", 2: "78", 3: "0"}
    assert "Declare it." in course.told("Bo")
    assert "A header!" in course.told("Bo")
    assert "Pat, in the review of pats" in course.run("--history")[1]

    course.out = Path("next")
    next_term = moodle({"Di_4": "PPPGPPPP"})
    course.fill(
        next_term, worksheet({4: "Di"}), "--rubric", DATA / "v4" / "rubric.ini", "--out", "next"
    )
    assert course.points() == {"Di": 78}


def test_a_newer_record_is_left_alone(course):
    course.grade(CLASS)
    with closing(sqlite3.connect(course.out / "record.sqlite3")) as record:
        record.execute("PRAGMA user_version = 3")
    before = course.files()
    assert "newer gumdrop-grade" in course.grade(CLASS)[1]
    assert course.files() == before


def test_a_damaged_record_is_left_alone(course):
    course.grade(CLASS)
    (course.out / "record.sqlite3").write_bytes(b"damaged" * 1000)
    before = course.files()
    assert "record.sqlite3 cannot be used" in course.grade(CLASS)[1]
    assert course.files() == before


def test_it_cannot_know_whether_another_file_is_the_later_one(course):
    shutil.copytree(DATA / "6bcfb99" / "graded", course.out)
    out = course.fill(CLASS | moodle({"Di Fox_4": RIGHT}), BOOK)[1]
    assert ("which file is the latest" in out, 4 in course.grades()) == (True, False)
