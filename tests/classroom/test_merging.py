"""Several markers, each with a folder of their own."""

import random
import shutil
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, Course, moodle, rubric, worksheet

TOO_FEW = "R4: too few removed"
MADE = {"Ann_1": FAILS_R4, "Bo_2": FAILS_R4, "Cy_3": RIGHT, "Di_4": RIGHT}
BOOK = worksheet({1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}, absent=[5], maximum="80")


def at(course, folder):
    other = Course(lambda *words: course.run(*words, "--out", folder))
    other.out, other._downloads = Path(folder), course._downloads
    return other


def copy_of(course, folder):
    shutil.copytree(course.out, folder)
    return at(course, folder)


@pytest.fixture(params=["copied", "made afresh"])
def pat(course, request):
    """Another marker's folder. One made afresh numbers its files in another order."""
    course.fill(moodle(MADE), BOOK)
    if request.param == "copied":
        return copy_of(course, "pats")
    other = at(course, "pats")
    other.fill(moodle({"Di_4": RIGHT}), BOOK)
    other.grade(moodle(MADE))
    return other


def test_each_student_is_in_one_part_which_has_nothing_to_upload(course):
    course.fill(moodle(MADE), BOOK)
    seen = []
    for part in "1/3", "2/3", "3/3":
        assert "gives it to --merge" in course.run("--part", part)[1]
        course.run()  # the part is kept
        seen.append(
            [
                name
                for name in ["Ann", "Bo", "Cy", "Di"]
                if name in course.review().screen("class").words.split()
            ]
        )
        assert not any((course.out / name).exists() for name in ("upload.csv", "feedback.zip"))
    assert seen == [["Ann", "Di"], ["Bo"], ["Cy"]]
    copy_of(course, "pats")
    course.run("--merge", "pats")
    assert len(course.grades()) == 4


def test_nothing_is_lost_and_the_record_says_who_decided(course, pat):
    course.review().tab("Ann").set("R1", "5")
    review = pat.review("Pat")
    review.mistake(TOO_FEW).price("2").tell_all("Loop.")
    review.tab("Bo").set("R2", "0").press("undo").set("R3", "9").comment_on(1, "A header!")
    review.tab("Cy").share("Ed").set("adjust by", "-4", person=5).enter("add-mistake", "untidy")
    review.mistake("untidy").price("1")
    pat.edit("Di", comment="From the sheet")
    theirs = pat.files()

    assert "by Pat" in course.run("--merge", "pats")[1]
    assert course.grades() == {1: "73", 2: "77", 3: "79", 4: "80", 5: "75"}
    assert "Loop." in course.told("Ann")
    assert "A header!" in course.told("Bo")
    assert "From the sheet" in course.told("Di")
    history = course.run("--history")[1]
    assert 'Tutor, in the review  Ann (1): R1 "5"' in history
    assert 'Pat, in the review of pats  Bo (2): R2 "0" (undone)' in history
    assert pat.files() == theirs

    pat.run()  # which takes the sheet's edit at another time
    assert "no new decision" in course.run("--merge", "pats")[1]


@pytest.mark.parametrize(("choice", "grade"), [("0", "75"), ("1", "73")])
def test_a_clash_holds_the_grade_until_a_person_chooses(course, pat, choice, grade):
    course.review().tab("Cy").set("R1", "5").set("R2", "passed")
    pat.review("Pat").tab("Cy").set("R1", "1").set("R1", "3").set("R2", "passed")
    assert "choose with --review:\n  Cy (3): R1\n" in course.run("--merge", "pats")[1]
    assert 3 not in course.grades()
    tab = course.review().tab("Cy")
    assert '"5" (Tutor, in the review) "3" (Pat, in the review of pats)' in tab.page.words
    tab.press("answer", choice=choice)
    course.run("--merge", "pats")
    assert course.grades()[3] == grade
    pat.run("--merge", "graded")
    assert pat.grades()[3] == grade


def test_three_prices_are_all_shown(course, pat):
    lou = copy_of(course, "lous")
    for marker, price in (course, "1"), (pat, "2"), (lou, "3"):
        marker.review().mistake(TOO_FEW).price(price)
    course.run("--merge", "pats", "lous")
    assert course.grades() == {3: "80", 4: "80"}
    course.review().mistake(TOO_FEW).press("shared-answer", choice="2")
    course.run()
    assert course.grades()[1] == "77"


def test_one_mistake_in_two_spellings_is_one_mistake(course, pat):
    for marker, student, name, price in (course, "Cy", "Untidy", "1"), (pat, "Di", "untidy", "3"):
        marker.review().tab(student).enter("add-mistake", name)
        marker.review().mistake(name).price(price)
    assert 'The class: the price of "Untidy"' in course.run("--merge", "pats")[1]
    course.review().mistake("Untidy").press("shared-answer", choice="1")
    course.run()
    assert (course.grades()[3], course.grades()[4]) == ("77", "77")


def test_a_parts_marker_is_remembered_until_the_folder_changes_hands(course, pat, monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "account")
    pat.run("--part", "2/2", "--marker", "Pat")
    pat.edit("Bo", R1="1")
    pat.run()
    pat.edit("Di", R1="2")
    course.run("--merge", "pats")
    assert course.run("--history")[1].count("Pat, in marks.csv of pats") == 2
    pat.run("--part", "1/2")
    pat.edit("Ann", R1="3")
    assert "account, in marks.csv  Ann" in pat.run("--history")[1]


def test_an_edit_that_was_taken_back_wipes_out_nobody_elses(course, pat):
    course.review().tab("Cy").set("comment", "Mine")
    pat.review().tab("Cy").set("comment", "Oops").set("comment", "")
    course.run("--merge", "pats")
    assert "Mine" in course.told("Cy")


def test_late_work_in_one_folder_comes_with_its_marks_and_holds_the_others(course, pat):
    course.review().tab("Ann").set("R4", "5")
    course.grade(moodle({**MADE, "Bo_2": RIGHT}))  # so the two give one number to different files
    pat.grade(moodle({**MADE, "Ann_1": "FPPPPPPP", "Ed_5": RIGHT}))
    pat.review().tab("Ed").set("R8", "1")
    course.run("--merge", "pats")
    assert course.grades() == {2: "80", 3: "80", 4: "80", 5: "71"}
    course.review().tab("Ann").press("drop")
    course.run()
    assert (course.grades()[1], course.row("Ann")["R1"]) == ("70", "failed")


def test_folders_that_began_with_different_files_ask_which_counts(course):
    course.fill(moodle(MADE), BOOK)
    at(course, "pats").fill(moodle({**MADE, "Ann_1": RIGHT}), BOOK)
    course.run("--merge", "pats")
    assert 1 not in course.grades()
    course.review().tab("Ann").press("answer", choice="1")
    course.run("--merge", "pats")
    assert course.grades()[1] == "80"


def test_folders_merge_into_a_new_one(course, pat):
    course.run(*rubric("[points]\nR1 = 20"), "--part", "1/2")
    pat.review().tab("Cy").set("R1", "5")
    whole = at(course, "whole")
    whole.run("--merge", "graded", "pats")
    assert whole.points()["Cy"] == 80
    assert len(whole.grades()) == 4


def test_what_cannot_be_merged_changes_nothing(course, pat):
    other = at(course, "others")
    other.fill(moodle({"Flo_1": RIGHT, "Gus_2": FAILS_R4}), worksheet({1: "Flo", 2: "Gus"}))
    Path("damaged").mkdir()
    Path("damaged/record.sqlite3").write_bytes(b"damaged" * 999)
    pat.review().tab("Cy").set("R1", "5")
    for folder, cause in [
        ("others", "others does not look to be of this assignment"),
        ("absent", "absent has no record.sqlite3"),
        ("damaged", f"{Path('damaged/record.sqlite3')} cannot be used"),
        ("graded", "into itself"),
    ]:
        status, printed = course.run("--merge", "pats", folder, "--out", "graded")
        assert (status, cause in printed) == (2, True), printed
    assert "Nothing has been decided" in course.run("--history", "--out", "graded")[1]


@pytest.mark.parametrize("seed", range(3))
def test_any_edits_of_different_cells_merge_to_what_one_folder_would_have(course, seed):
    chance = random.Random(seed)
    course.fill(moodle(MADE), BOOK)
    alone, markers = copy_of(course, "alone"), [copy_of(course, name) for name in ("a", "b", "c")]
    for _ in range(25):
        who, whom = chance.sample(range(3), 2)
        if chance.random() < 0.3:
            markers[who].run("--merge", markers[whom].out)
            continue
        student, text = chance.choice(["Ann", "Cy"]), chance.choice(["", "1", "7", "failed"])
        for each in markers[who], alone:
            each.review().tab(student).set(f"R{who + 1}", text)
    course.run("--merge", "a", "b", "c")
    alone.run()
    assert course.points() == alone.points()
