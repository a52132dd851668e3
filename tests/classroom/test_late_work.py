"""A late policy, and those who handed in nothing."""

import os
from datetime import datetime
from pathlib import Path

import pytest

from tests.classroom.classes import (
    RIGHT,
    canvas_book,
    moodle,
    rubric,
    saved,
    with_groups,
    worksheet,
)

POLICY = "[late]\ngrace = 1 hour\nper day = 10%\nmost = 30%\n"
DAYS = "late (days)"
ANN = moodle({"Ann_1": RIGHT})
ON_CANVAS = {"leeann_LATE_1_500_a.py": f"# {RIGHT}", "wubo_2_501_a.py": f"# {RIGHT} b"}
CANVAS = canvas_book({1: "Lee, Ann", 2: "Wu, Bo"})


def late_by(course, words, policy=POLICY):
    book = worksheet({1: "Ann"}, late={1: words}, maximum="100")
    return course.fill(ANN, book, *rubric(policy))[1]


@pytest.mark.parametrize(
    ("words", "grade"),
    [
        ("59 mins 59 secs late", "100"),
        ("1 hour late", "100"),
        ("1 hour 1 min late", "90"),
        ("1 day late", "90"),
        ("1 day 1 hour late", "80"),
        ("2 days 23 hours late", "70"),
        ("1 year 3 days late", "70"),
        ("Extension granted until: Friday, 6 March 2026, 1:00 PM", "100"),
        ("3 hours late - Extension granted until: Friday, 6 March 2026, 1:00 PM", "90"),
    ],
)
def test_past_the_grace_each_day_since_the_deadline_costs_its_share(course, words, grade):
    late_by(course, words)
    assert course.grades() == {1: grade}


def test_with_no_policy_lateness_costs_nothing(course):
    late_by(course, "3 days late", "[points]\nR1 = 10")
    assert course.grades() == {1: "100"}
    assert DAYS not in course.row("Ann")


@pytest.mark.parametrize("words", ["2 Stunden zu spät", "Retraso: 2 días", "2 min en retard"])
def test_a_person_decides_what_we_cannot_read(course, words):
    assert f'says "{words}", which we cannot read' in late_by(course, words)
    assert (course.grades(), course.feedback()) == ({}, {})
    course.edit("Ann", **{DAYS: "2 days"})
    course.run()
    assert course.grades() == {1: "80"}
    assert "2 days late, at 10% of full marks a day" in course.told("Ann")


def test_one_student_is_excused(course):
    late_by(course, "2 days late")
    tab = course.review().tab("Ann")
    assert "whole number of days" in tab.type(DAYS, "1.5")
    tab.press("cell", column=DAYS, text="0")
    course.run()
    assert course.grades() == {1: "100"}
    assert "Lateness excused" in course.told("Ann")


def test_one_partner_is_excused_alone(course):
    book = worksheet({1: "Ann", 2: "Bo"}, late=[1], absent=[2], maximum="100")
    course.fill(ANN, book, *rubric(POLICY))
    course.review().tab("Ann").share("Bo").set(DAYS, "excused", person=2)
    course.run()
    assert course.grades() == {1: "90", 2: "100"}


def test_a_group_with_two_deadlines_waits_for_a_person(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo"}, late=[1]), ["Pair", "Pair"])
    assert "different deadlines" in course.fill(moodle({"Pair_7": RIGHT}), book, *rubric(POLICY))[1]
    assert course.grades() == {}


def test_lateness_in_moodles_default_group_waits_for_a_person(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo"}, late=[1, 2]), ["Default group"] * 2)
    course.fill(moodle({"Default group": RIGHT}), book, *rubric(POLICY))
    course.review().tab("Default group").share("Ann")
    assert "may be about another's file" in course.run()[1]
    assert course.grades() == {}


def test_work_that_the_worksheet_does_not_know_is_not_taken_to_be_on_time(course):
    people = {1: "Ann", 2: "Bo"}
    Path("book.csv").write_bytes(saved(worksheet(people, absent=[2], maximum="100")))
    os.utime("book.csv", (0, datetime(2026, 3, 2, 0, 30).timestamp()))  # between the downloads
    course.grade(ANN, "--gradebook", "book.csv", *rubric(POLICY))
    later = moodle({"Ann_1": f"{RIGHT} again", "Bo_2": RIGHT})
    printed = course.grade(later)[1]
    assert "Ann (1): This file is newer than the worksheet" in printed
    assert "Bo (2): The worksheet has no submission" in printed
    assert course.grades() == {}
    course.fill(later, worksheet(people, late=[1, 2], maximum="100"))
    assert course.grades() == {1: "90", 2: "90"}


@pytest.mark.parametrize("has_a_worksheet", [False, True])
def test_with_no_status_from_moodle_nobody_is_taken_to_be_on_time(course, has_a_worksheet):
    book = worksheet({1: "Ann"}, late=[1], maximum="100")
    if has_a_worksheet:
        course.fill(ANN, [[*row[:3], *row[4:]] for row in book])
    assert "No worksheet's Status" in course.grade(ANN, *rubric(POLICY))[1]
    assert (course.points(), course.feedback()) == ({"Ann": None}, {})
    course.fill(ANN, book)
    assert course.grades() == {1: "90"}


@pytest.mark.parametrize(("days", "grade"), [("0", "90"), ("1", "80")])
def test_an_adjustment_that_may_be_for_lateness_is_not_charged_again_unasked(course, days, grade):
    late_by(course, "2 hours late", "[points]\nR1 = 10")
    course.edit("Ann", **{"adjust by": "-10%"})
    assert "you have also adjusted it down" in course.run(*rubric(POLICY))[1]
    assert course.grades() == {}
    course.edit("Ann", **{DAYS: days})
    course.run()
    assert course.grades() == {1: grade}


def test_so_it_is_with_one_partners_own_adjustment(course):
    book = worksheet({1: "Ann", 2: "Bo"}, late=[1], absent=[2], maximum="100")
    course.fill(ANN, book, *rubric(POLICY))
    tab = course.review().tab("Ann").share("Bo").set("adjust by", "-8", person=2)
    assert "For Bo alone: It is late, and you have also" in tab.page.words
    course.run()
    assert course.grades() == {1: "90"}
    tab.set(DAYS, "0", person=2)
    course.run()
    assert course.grades() == {1: "90", 2: "90"}


@pytest.mark.parametrize("where", ["review", "sheet"])
def test_with_no_policy_points_off_a_late_file_on_canvas_are_asked_about(course, where):
    course.fill(ON_CANVAS, CANVAS)
    for student in "leeann", "wubo":
        if where == "review":
            course.review().tab(student).set("adjust by", "-10%")
        else:
            course.edit(student, **{"adjust by": "-10%"})
    assert "Canvas may take points off for that by itself" in course.run()[1]
    assert course.grades() == {2: "22.5"}
    course.review().tab("leeann").press("answer", choice="1")
    course.run()
    assert course.grades() == {1: "22.5", 2: "22.5"}


@pytest.mark.parametrize("words", ["--make-autograder a.zip", "class.zip --gradescope r.json"])
def test_gradescope_refuses_a_policy_that_it_would_not_apply(course, words):
    course.download(ANN)
    status, printed = course.run(*words.split(), *rubric(POLICY))
    assert (status, "[late]" in printed, Path("a.zip").exists()) == (2, True, False)


def test_canvas_is_never_charged_twice_unasked(course):
    course.fill(ON_CANVAS, CANVAS, *rubric(POLICY))
    tab = course.review().tab("leeann").set(DAYS, "2")
    assert "Canvas may take points off by itself" in course.run()[1]
    assert course.grades() == {2: "25"}

    tab.press("canvas", text="yes")
    course.run()
    assert course.grades() == {1: "25", 2: "25"}
    assert not tab.offering("cell", column=DAYS)
    assert "Canvas may take points off this grade" in course.feedback()["leeann_1_500_feedback.py"]
    tab.press("canvas", text="no")
    course.run()
    assert course.grades() == {1: "20", 2: "25"}


def test_the_rubric_can_answer_for_canvas_and_a_person_gives_the_length(course):
    _, printed = course.fill(ON_CANVAS, CANVAS, *rubric(f"{POLICY}canvas deducts = no"))
    assert "Canvas does not say how late it is" in printed
    course.edit("leeann", **{DAYS: "5"})
    course.run()
    assert course.grades() == {1: "17.5", 2: "25"}


EVERYONE = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}


@pytest.fixture
def absent(course):
    """Di has a grade on the site, and Ed's work is only missing from the download."""
    course.fill(ANN, worksheet(EVERYONE, absent=[2, 3, 4], grades={4: "30"}))
    return course.review().last_screen()


def test_those_who_handed_in_nothing_are_listed_and_can_get_a_zero(absent, course):
    assert [each["people"] for each in absent.offering("zero")] == ["2", "3", "2 3"]
    assert "Di (4) has 30 on the site" in absent.page.words
    assert course.grades() == {1: "50"}
    absent.press("zero", people="2 3").press("zero", people="3")
    course.run()
    assert course.grades() == {1: "50", 2: "0"}
    assert "No program was handed in" in course.told("Bo_2")
    assert "Tutor, in the review  The class: no zero for Cy (3)" in course.run("--history")[1]


def test_canvass_test_student_is_offered_no_zero(course):
    course.fill(ON_CANVAS, canvas_book({1: "Lee, Ann", 2: "Wu, Bo", 3: "Student, Test"}))
    assert not course.review().last_screen().offering("zero")


@pytest.mark.parametrize("file", ["team_1_500_a.py", "mystery.py"])
def test_no_key_gives_all_a_zero_while_a_file_may_be_one_of_theirs(course, file):
    people = {1: "Lee, Ann", 2: "Wu, Bo", 3: "Ng, Cy", 4: "Fox, Di"}
    course.fill({file: f"# {RIGHT}", "foxdi_4_501_a.py": f"# {RIGHT} d"}, canvas_book(people))
    review = course.review()
    assert review.last_screen().offering("zero", people="2")
    assert not review.last_screen().offering("zero", key="0")
    review.tab(file.split("_")[0].removesuffix(".py")).share("Wu, Bo")
    assert "2" not in review.last_screen().offering("zero", key="0")[0]["people"]


def test_a_zero_lapses_when_work_comes_or_a_partner_is_named(absent, course):
    stale = course.review().last_screen()
    absent.press("zero", people="2 3")
    course.review().tab("Ann").share("Cy")
    course.grade(ANN | moodle({"Bo_2": "PPPPFFFF"}))
    assert course.grades() == {1: "50", 2: "25", 3: "50"}
    assert "has changed" in stale.send(stale.offering("zero")[-1])


def test_a_zero_never_replaces_a_grade_given_on_the_site_since(absent, course):
    absent.press("zero", people="2")
    course.fill(ANN, worksheet(EVERYONE, absent=[2, 3, 4], grades={2: "45"}))
    assert (course.grades(), len(course.feedback())) == ({1: "50"}, 1)
