"""A folder remembers how its class is graded, and says what a change does."""

import os
import re
import shutil
from pathlib import Path

import pytest

from gumdrop.classroom.record import results
from tests.classroom.classes import FAILS_R4, RIGHT, as_told, moodle, saved, with_groups, worksheet
from tests.marking.games.variants import submitted
from tests.marking.intake.downloads import write_files

CLASS = moodle({"Ann_1": RIGHT, "Bo_2": FAILS_R4})
BOOK = worksheet({1: "Ann", 2: "Bo"}, maximum="100.00")
FLAGS = ["--rubric", "r.ini", "--points", "R4=20", "--library", "lib", "--timeout", "9"]


@pytest.fixture
def graded(course, monkeypatch):
    """Its games work only with the course's library and enough time."""

    def play(submission, library, seconds, *_):
        has_it = library and (library / "simplegraphics.py").read_text() == "# the course's"
        return as_told(submission if has_it and seconds == 9 else submitted("# FFFFFFFF"))

    monkeypatch.setattr(results, "play", play)
    write_files(Path(), {"r.ini": "[points]\ndesign=10", "lib/simplegraphics.py": "# the course's"})
    course.fill(CLASS, BOOK, *FLAGS)
    for name in "Ann", "Bo":
        course.edit(name, design="5")
    course.run()
    assert course.grades() == {1: "95", 2: "75"}
    return course


def test_every_flag_may_be_left_out_and_every_file_removed(graded):
    for name in "r.ini", "book.csv", "class.zip":
        Path(name).unlink()
    shutil.rmtree("lib")
    shutil.rmtree(graded.out / "played")
    out = graded.run()[1]
    assert graded.grades() == {1: "95", 2: "75"}
    assert "--rubric r.ini --points R4=20 --library lib --gradebook book.csv --timeout 9" in out
    graded.grade(CLASS, "--play-all")
    assert graded.grades() == {1: "95", 2: "75"}


def test_a_rubric_that_is_rewritten_for_next_term_changes_nothing_unasked(graded):
    Path("r.ini").write_text("[points]\ndesign=10\nR1=110")
    assert "give --rubric r.ini again" in graded.run()[1]
    assert graded.points() == {"Ann": 95, "Bo": 75}
    assert "--rubric r.ini has changed" in graded.run("--rubric", "r.ini")[1]
    assert graded.points() == {"Ann": 195, "Bo": 175}


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("rubric", "Ann (1): 95 of 100 to 90 of 90\n  Bo (2): 75 of 100 to 70 of 90"),
        ("points", "Ann (1): 95 of 100 to 85 of 90\n  Bo (2): 75 of 100 to 75 of 90"),
        ("library", "Ann (1): 95 of 100 to 5 of 100"),
        ("timeout", "Ann (1): 95 of 100 to 5 of 100"),
    ],
)
def test_dropping_a_setting_lists_the_grades_that_change(graded, name, changes):
    out = graded.run("--forget", name)[1]
    assert f"Now no --{name}." in out
    assert f"Grades that this changes:\n  {changes}" in out
    assert "Grades that this changes" not in graded.run()[1]
    graded.run(*FLAGS)
    assert graded.grades() == {1: "95", 2: "75"}


def test_without_a_gradebook_no_old_upload_is_left(graded):
    graded.run("--forget", "gradebook")
    assert graded.upload() is None


def test_a_gradebook_saved_over_the_last_is_used_unless_it_is_another_assignments(graded):
    Path("book.csv").write_bytes(saved(worksheet({1: "Ann", 2: "Bo"}, maximum="20.00")))
    graded.run()
    assert graded.grades() == {1: "19", 2: "15"}
    Path("book.csv").write_bytes(saved(worksheet({31: "Ann", 32: "Bo"})))
    assert "the earlier one is used" in graded.run()[1]
    assert graded.grades() == {1: "19", 2: "15"}
    assert graded.run("--gradebook", "book.csv")[0] == 2


@pytest.mark.parametrize("is_during_a_review", [False, True])
def test_a_change_of_groups_in_a_gradebook_saved_over_the_last_is_listed(
    course, is_during_a_review
):
    book = worksheet({1: "Ann", 2: "Bo", 3: "Cy"})
    files = moodle({"Red_8": RIGHT, "Blue_9": FAILS_R4})
    course.fill(files, with_groups(book, ["Red", "Red", "Blue"]))
    review = course.review()
    Path("book.csv").write_bytes(saved(with_groups(book, ["Red", "Blue", "Blue"])))
    said = review.finish().words if is_during_a_review else course.run()[1]
    assert said.count("Bo: Red (8) to Blue (9)") == 1


def test_a_game_is_not_opened_without_the_library_of_a_damaged_record(graded, monkeypatch):
    opened = []
    monkeypatch.setattr("gumdrop.grade.command.open_in_window", lambda *a: opened.append(a) or 0)
    graded.grade(moodle({"Ann_31": RIGHT, "Bo_32": RIGHT}), "--open", "bo")
    assert [library for _, library in opened] == [None]  # it is another assignment's
    (graded.out / "record.sqlite3").write_bytes(b"What a failing disk left of it. " * 9)
    status, out = graded.grade(CLASS, "--open", "bo")
    assert (status, len(opened)) == (2, 1)
    assert "record.sqlite3 cannot be used" in out


def test_a_game_is_opened_from_the_record_with_its_library(graded, monkeypatch):
    opened = []

    def open_in_window(submission, library):
        opened.append((submission.sources[submission.main], next(library.iterdir()).read_text()))
        return 0

    monkeypatch.setattr("gumdrop.grade.command.open_in_window", open_in_window)
    assert (graded.run("--open", "bo")[0], graded.grade(CLASS, "--open", "bo")[0]) == (0, 0)
    assert opened == [(f"# {FAILS_R4} Bo_2", "# the course's")] * 2


@pytest.mark.parametrize("on_the_page", [False, True])
@pytest.mark.parametrize(
    ("column", "typed", "before", "after", "shown", "listed"),
    [
        ("R4", "50%", 75, 85, "50%", "75 of 80 to 85 of 100"),
        ("R4", "7.5", 77.5, 92.5, "22.5", "R4 7.5 to 22.5"),
        ("R4", "10", 80, 100, "30", "R4 10 to 30"),
        ("points", "60", 60, 75, "75", "points 60 to 75"),
        ("adjust by", "-10%", 62, 60, "-10%", "62 of 80 to 60 of 100"),
        ("adjust by", "-5", 65, 65, "-5", "now out of 100:\n  Bo (2): -5"),
    ],
)
def test_a_hand_set_number_keeps_its_meaning(
    course, on_the_page, column, typed, before, after, shown, listed
):
    course.grade(CLASS)
    if on_the_page and column != "points":
        course.review().tab("Bo").set(column, typed)
    else:
        course.edit("Bo", **{column: typed})
    course.run()
    assert listed in course.run("--points", "R4=30")[1]
    assert (course.points()["Bo"], course.row("Bo")[column]) == (after, shown)
    course.run("--forget", "points")
    assert course.points()["Bo"] == before


def test_a_number_typed_under_the_old_points_is_out_of_those(course):
    course.grade(CLASS)
    opened, tab = course.marks.read_bytes(), course.review().tab("Ann")
    course.run("--points", "R4=30")
    assert "points have been changed" in tab.type("R4", "5")
    course.marks.write_bytes(opened)
    course.edit("Bo", R4="5")
    course.run()
    assert course.points() == {"Ann": 100, "Bo": 85}


def test_each_decision_has_its_time_and_marker_and_can_be_undone(course):
    course.grade(CLASS)
    course.edit("Bo", R4="5", comment="Nearly")
    course.run("--marker", "Sam")
    course.review("Pat").tab("Bo").set("R4", "passed")
    first, second = course.run("--history")[1].splitlines()[:2]
    assert re.fullmatch(r' +1  20\d\d-.*:\d\d  Sam, in marks.csv  Bo \(2\): R4 "5"; comm.*', first)
    assert second.endswith('Pat, in the review  Bo (2): R4 "passed"')
    for step, points in (3, 75), (1, 70), (4, 80):  # step 4 is the first undo
        course.run("--undo", step)
        assert course.points()["Bo"] == points
    assert [course.run("--undo", step)[0] for step in (1, 99)] == [2, 2]
    course.edit("Bo", comment="Nearly")
    course.run()
    assert course.results()["Bo"]["comment"] == "Nearly"


def test_points_for_one_requirement_leave_the_others(course):
    course.grade(CLASS, "--points", "R4=30")
    course.run("--points", "R7=20")
    assert course.points() == {"Ann": 110, "Bo": 80}
    course.run("--forget", "points", "--points", "R7=20")
    assert course.points() == {"Ann": 90, "Bo": 80}


def test_a_course_folder_that_is_moved_uses_the_gradebook_that_came_along(course, monkeypatch):
    for name in "here", "there":
        Path(name).mkdir()
    monkeypatch.chdir("here")
    course.fill(CLASS, BOOK)
    shutil.copytree(".", "../there", dirs_exist_ok=True)
    monkeypatch.chdir("../there")
    Path("book.csv").write_bytes(saved(worksheet({1: "Ann", 2: "Bo"}, maximum="8.00")))
    course.run()
    assert course.grades() == {1: "8", 2: "7"}


def test_the_first_gradebook_given_again_does_not_replace_a_fresh_one(course):
    course.fill(CLASS, BOOK)
    fresh = worksheet({1: "Ann", 2: "Bo"}, grades={1: "100", 2: "87.5"}, maximum="100.00")
    Path("fresh.csv").write_bytes(saved(fresh))
    os.utime("fresh.csv", (0, Path("book.csv").stat().st_mtime + 60))
    course.run("--gradebook", "fresh.csv")
    course.edit("Bo", R4="5")
    assert "book.csv is an earlier gradebook" in course.run("--gradebook", "book.csv")[1]
    assert course.grades() == {2: "93.75"}


def test_a_member_who_has_moved_to_another_group_is_listed(course):
    files = moodle({"A_7": RIGHT, "B_8": FAILS_R4})
    people = worksheet({1: "Ann", 2: "Bo", 3: "Cy"})
    course.fill(files, with_groups(people, "AAB"))
    assert "before:\n  Bo: A (7) to B (8)" in course.fill(files, with_groups(people, "ABB"))[1]
