"""What a person has decided on the site stands, and only what changed here goes up."""

import os
import time
from pathlib import Path

import pytest

from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    canvas_book,
    in_german,
    moodle,
    saved,
    worksheet,
)

PEOPLE = {1: "Ann", 2: "Bo", 3: "Cy"}
LATER = "Friday, 6 March 2026, 1:00 PM"


class Site:
    """Grades are out of 25."""

    def __init__(self, course, name):
        self.course, self.name = course, name
        if name == "moodle":
            self.files = moodle({"Ann_1": FAILS_R4, "Bo_2": FAILS_R4, "Cy_3": RIGHT})
        else:
            self.files = {"ann_1_51_g.py": f"# {FAILS_R4}", "bo_2_52_g.py": f"# {FAILS_R4}"}
            self.files["cy_3_53_g.py"] = f"# {RIGHT}"
        self.grades = {}

    def book(self, **more):
        if self.name == "moodle":
            return worksheet(PEOPLE, grades=self.grades, maximum="25.00", **more)
        return canvas_book(PEOPLE, self.grades)

    def run(self, *flags, **more):
        return self.course.fill(self.files, self.book(**more), *flags)[1]

    def upload(self):
        self.grades |= self.course.grades()

    def regrade(self, number, text):
        self.course.review().tab(number).set("R4", text)


@pytest.fixture(params=["moodle", "canvas"])
def site(request, course):
    site = Site(course, request.param)
    site.run()
    site.upload()
    assert site.grades == {1: "21.88", 2: "21.88", 3: "25"}
    return site


def test_a_grade_raised_on_the_site_stays_through_anothers_regrade(site, course):
    site.grades[1] = "24"
    site.regrade(2, "passed")
    for _ in range(2):
        out = site.run()
        assert course.grades() == {2: "25"}
        assert "as it was set on the site:\n  Ann: 24 there, 21.88 here" in out
        assert "Bo: 21.88 to 25" in out
    assert "24 / 25" in next(text for name, text in course.feedback().items() if "_1_" in name)


def test_a_grade_that_waits_for_an_answer_is_counted_as_held(site, course):
    site.grades[1] = "24"
    site.regrade(1, "50%")
    assert "1 marked, with a mistake; 1 held" in site.run()
    assert "<b>1</b>to settle" in (course.out / "report.html").read_text("utf-8")


def test_a_review_opens_with_the_gradebook_that_was_saved_over_the_last(site, course, monkeypatch):
    pages = []
    monkeypatch.setattr(
        "gumdrop.classroom.review.server.review",
        lambda *_: pages.append(course.review().tab(1).page.words),
    )
    site.grades[1] = "24"
    site.regrade(1, "50%")
    Path("book.csv").write_bytes(saved(site.book()))
    assert "--gradebook book.csv has changed since the last run" in course.run("--review")[1]
    assert "Ann has another grade in" in pages[0]


@pytest.mark.parametrize(("answer", "sent"), [("send our", {1: "23.44"}), ("keep the site's", {})])
@pytest.mark.parametrize("is_written_from_a_stale_gradebook", [False, True])
def test_where_both_changed_a_person_chooses(
    site, course, answer, sent, is_written_from_a_stale_gradebook
):
    site.grades[1] = "24"
    site.regrade(1, "50%")
    if is_written_from_a_stale_gradebook:
        assert "from this same gradebook" in course.run()[1]
    assert "Ann has 24 on the site, and 23.44 here" in site.run()
    assert (course.grades(), len(course.feedback())) == ({}, 2)
    course.review().tab(1).press("site", answer=answer)
    for _ in range(2):
        site.run()
        assert (course.grades(), len(course.feedback())) == (sent, 3)


def test_an_answer_is_not_reused_for_a_later_change(site, course):
    site.grades[1] = "24"
    site.regrade(1, "50%")
    site.run()
    course.review().tab(1).press("site", answer="send our")
    site.run()
    site.upload()
    site.run()
    site.grades[1] = "24"
    site.run()
    assert course.grades() == {}

    site.regrade(1, "passed")
    course.review().tab(1).press("site", answer="keep the site's")
    site.regrade(1, "1")
    assert "Ann has 24 on the site" in site.run()


def test_a_grade_that_the_site_had_before_any_of_ours_is_asked_about(course):
    site = Site(course, "moodle")
    site.grades = {1: "20", 3: "25.00"}
    assert "Ann has 20 on the site" in site.run()
    assert course.grades() == {2: "21.88"}


def test_files_that_were_written_and_never_uploaded_lose_no_grade(course):
    site = Site(course, "canvas")
    for text in "1", "2":
        site.run()
        site.regrade(1, text)
    site.run()
    assert course.grades() == {1: "22.5", 2: "21.88", 3: "25"}


def test_a_regrade_that_the_site_skipped_is_sent_again(site, course):
    site.regrade(1, "1")
    course.run()
    site.run()
    assert course.grades() == {1: "22.19"}


def test_a_regrade_that_was_put_back_on_the_site_is_not_sent_again(course):
    site = Site(course, "moodle")
    site.run()
    site.upload()
    site.regrade(1, "1")
    site.run()
    assert "Ann has 21.88 on the site" in site.run(changed=LATER)


def test_an_older_gradebook_given_again_overwrites_nothing(site, course):
    site.grades[1] = "24"
    site.run()
    site.grades = {}
    site.run()
    assert course.grades() == {}


def test_an_excused_student_stays_excused(course):
    site = Site(course, "canvas")
    site.grades = {1: "EX", 2: "N/A"}
    assert "Ann: EX there" in site.run()
    assert course.grades() == {3: "25"}


def test_canvas_column_is_named_and_kept_and_never_one_with_others_grades(course):
    files = {"ann_1_51_g.py": f"# {RIGHT}"}
    only_a_quiz = [row[:6] for row in canvas_book(PEOPLE)]
    for book in only_a_quiz, canvas_book(PEOPLE, {2: "7"}):
        rows, out = course.fill(files, book)
        assert (rows, "already holds grades" in out, course.out.exists()) == (None, True, False)
    out = course.fill(files, canvas_book(PEOPLE, {2: "7"}), "--assignment", "gumdrops")[1]
    assert 'for the column "Gumdrops (71)"' in out

    book = [[cell.replace("Gumdrops", "Lab 4") for cell in row] for row in canvas_book(PEOPLE)]
    book[0][5] = "Gumdrop quiz (70)"
    assert course.fill(files, book)[0][0][-1] == "Lab 4 (71)"


def test_a_regrade_has_a_date_that_moodle_reads_in_any_language(course):
    files = moodle({"Ann_1": FAILS_R4, "Bo_2": RIGHT})
    course.fill(files, in_german(worksheet(PEOPLE)))
    course.edit("Ann", R4="passed")
    fresh = saved(in_german(worksheet(PEOPLE, grades={1: "43,75"})), ";")
    for moment in 1772452800, 1772459999:  # a later copy of it knows no more of the site
        Path("fresh.csv").write_bytes(fresh)
        os.utime("fresh.csv", (moment, moment))
        course.run("--gradebook", "fresh.csv")
        assert [row[2:] for row in course.upload()[1:]] == [
            ["50", "2026-03-02T12:00:00+00:00"],
            ["50", "-"],
        ]


def test_zeros_are_listed(course):
    out = course.fill(moodle({"Ann_1": "FFFFFFFF", "Bo_2": RIGHT}), worksheet(PEOPLE))[1]
    assert "may skip:\n  Ann\n" in out
    assert course.grades()[1] == "0"


def test_a_regrade_that_is_taken_back_here_is_taken_back_there(site, course):
    site.regrade(1, "passed")
    site.run()
    site.upload()
    site.regrade(1, "")
    course.run()  # whose gradebook still has the first grade
    assert course.grades() == {1: "21.88"}


@pytest.mark.parametrize("has_changed_there", [False, True])
def test_a_later_regrade_for_canvas_waits_for_a_fresh_export(
    course, monkeypatch, has_changed_there
):
    site = Site(course, "canvas")
    site.run()
    if has_changed_there:
        site.upload()
        site.grades[1] = "24"
    tomorrow = time.time() + 86400
    monkeypatch.setattr("time.time", lambda: tomorrow)
    course.run()
    assert len(course.grades()) == 3  # the same file as before
    site.regrade(2, "passed")
    assert "Export the gradebook again" in course.review().finish().words
    assert course.upload() is None

    Path("book.csv").write_bytes(saved(canvas_book(PEOPLE, site.grades)))
    os.utime("book.csv", (tomorrow, tomorrow))
    course.run()
    assert course.grades() == ({2: "25"} if has_changed_there else {1: "21.88", 2: "25", 3: "25"})
