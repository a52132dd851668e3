"""A decision is about one file, and the latest file counts."""

import os
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, canvas_book, moodle, with_groups, worksheet
from tests.marking.intake.downloads import write_files, zipped

BOOK = worksheet({1: "Ann", 2: "Bo", 3: "Cy"}, maximum="80.00")
FIRST = moodle({"Ann_1": FAILS_R4, "Bo_2": RIGHT})
SECOND = moodle({"Ann_1": RIGHT, "Bo_2": RIGHT})


@pytest.fixture
def resubmitted(course):
    course.fill(FIRST, BOOK)
    course.edit("Ann", R5="failed", R4="5", comment="It never falls", **{"shared with": "Cy"})
    out = course.grade(SECOND)[1]
    assert 'Keep or drop what you decided on the old one: R4 "5"; R5 "failed"' in out
    return course


def test_the_grade_is_held_and_the_change_is_shown(resubmitted):
    for _ in range(2):
        resubmitted.run()
        assert (resubmitted.grades(), len(resubmitted.feedback())) == ({2: "80"}, 1)
    diff = f"-# {FAILS_R4} Ann_1+# {RIGHT} Ann_1"
    assert diff in resubmitted.review().tab("Ann").page.text
    assert f"-# {FAILS_R4} Ann_1" in (resubmitted.out / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("answer", "grade", "comment"), [("keep", "65", "It never falls"), ("drop", "80", "")]
)
def test_a_person_keeps_or_drops_the_old_marks(resubmitted, answer, grade, comment):
    tab = resubmitted.review().tab("Ann").press(answer)
    resubmitted.run()
    assert resubmitted.grades() == {1: grade, 2: "80", 3: grade}
    assert resubmitted.results()["Ann"]["comment"] == comment
    tab.press("undo")
    resubmitted.run()
    assert resubmitted.grades() == {2: "80"}


def test_the_sheet_can_answer_too(resubmitted):
    resubmitted.edit("Ann", R5="", **{"grader's notes": ""})
    resubmitted.run()
    assert resubmitted.grades()[1] == "75"


@pytest.mark.parametrize("where", ["sheet", "page"])
def test_an_edit_made_while_looking_at_the_old_file_is_about_that_file(course, where):
    course.fill(FIRST, BOOK)
    opened, tab = course.marks.read_bytes(), course.review().tab("Ann")
    course.grade(SECOND)
    if where == "page":
        tab.set("R5", "failed")
    else:
        course.marks.write_bytes(opened)
        course.edit("Ann", R5="failed")
    assert "A new file has come" in course.run()[1]
    assert 1 not in course.grades()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"a.pdf": "one"}, {"a.pdf": "two"}),
        ({"g.py": f"# {RIGHT}\nopen('a.txt')"}, {"g.py": f"# {RIGHT}\nopen('a.txt')", "a.txt": ""}),
    ],
)
def test_a_change_outside_the_code_is_a_new_file_too(course, first, second):
    def anns(files):
        return {f"Ann_1_assignsubmission_file/{name}": text for name, text in files.items()}

    course.fill(anns(first), BOOK)
    course.edit("Ann", points="40")
    course.grade(anns(first))
    assert course.grades() == {1: "40"}
    course.grade(anns(second))
    assert course.grades() == {}


def test_a_new_file_in_the_default_group_is_nobodys_yet(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo", 3: "Cy"}), ["Default group"] * 2 + ["Solo"])
    _, out = course.fill(moodle({"Default group": FAILS_R4, "Solo_9": RIGHT}), book)
    assert "0 marked, with a mistake; 1 held" in out
    course.review().tab("Default group").share("Ann")
    course.grade(moodle({"Default group": RIGHT, "Solo_9": RIGHT}))
    assert course.grades() == {3: "50"}
    assert "Say whose it is" in course.review().tab("Default group").press("drop").page.words
    course.review().tab("Default group").share("Bo")
    course.run()
    assert course.grades() == {2: "50", 3: "50"}


def test_the_first_download_again_undoes_nothing(course):
    for files in FIRST, SECOND:
        course.fill(files, BOOK)
    assert "the later one still counts:\n  Ann (1)" in course.grade(FIRST)[1]
    assert course.grades()[1] == "80"
    course.review().tab("Ann").press("file")
    course.grade(SECOND)  # nor does the second undo a person's choice
    assert course.grades()[1] == "70"


@pytest.mark.parametrize("was_given_before", [False, True])
def test_where_the_dates_disagree_with_the_order_a_person_chooses(course, was_given_before):
    """The student may have gone back to their first file, or the old zip was made again."""
    course.download(FIRST)
    if was_given_before:
        course.fill(FIRST, BOOK)
    course.fill(SECOND, BOOK)
    date = (2027 if was_given_before else 2025, 1, 1, 0, 0, 0)
    write_files(Path(), {"other.zip": zipped(FIRST, date)})
    assert "which file is the latest" in course.run("other.zip")[1]
    assert 1 not in course.grades()
    course.review().tab("Ann").press("answer", choice="1")
    course.run("other.zip")
    assert course.grades()[1] == "70"


def test_on_canvas_the_files_number_says_which_is_the_latest(course):
    book = canvas_book({1: "Ann", 2: "Bo"})
    for number, verdicts, grade, latest in [
        (600, RIGHT, "25", 600),
        (500, FAILS_R4, "25", 600),
        (700, FAILS_R4, "21.88", 700),
        (600, RIGHT, "21.88", 700),
    ]:
        course.fill({f"ann_1_{number}_g.py": f"# {verdicts}", "bo_2_501_g.py": f"# {RIGHT}"}, book)
        assert course.grades()[1] == grade
        assert f"ann_1_{latest}_feedback.py" in course.feedback()


@pytest.mark.parametrize("path", ["game.py", "."])
def test_a_student_always_gets_todays_file(course, path):
    write_files(Path(), {"other_game.py": f"# {RIGHT}"})
    for day, verdicts in enumerate([FAILS_R4, RIGHT, FAILS_R4, RIGHT], start=1):
        write_files(Path(), {"game.py": f"# {verdicts}"})
        # A copy that is put back may keep its old time.
        os.utime("game.py", (0, 86400 * (10_000 + (day if path == "." else -day))))
        assert course.run(path)[0] == (verdicts != RIGHT)
        assert course.points()["game"] == (80 if verdicts == RIGHT else 70)


def test_one_old_decision_can_be_dropped_and_the_rest_kept(resubmitted):
    tab = resubmitted.review().tab("Ann")
    tab.send(tab.offering("drop-one")[1])
    tab.press("keep")
    resubmitted.run()
    assert resubmitted.grades()[1] == "75"


@pytest.mark.parametrize("answer", ["keep", "drop", "the sheet's note"])
@pytest.mark.parametrize(("choice", "then"), [("0", "keep"), ("1", "keep"), ("1", "drop")])
def test_an_answer_for_the_old_marks_settles_no_clash(course, answer, choice, then):
    course.fill(FIRST, BOOK)
    late = course.review("Other").tab("Ann")
    course.review().tab("Ann").set("R4", "5").set("R5", "9")
    late.set("R4", "3")
    course.grade(SECOND)
    if answer in ("keep", "drop"):
        course.review().tab("Ann").press(answer)
    else:
        course.edit("Ann", **{"grader's notes": ""})
    assert "Two edits of R4 clash" in course.run()[1]
    assert 1 not in course.grades()
    assert "The file has changed too" in course.row("Ann")["grader's notes"]

    tab = course.review().tab("Ann")
    assert f"-# {FAILS_R4} Ann_1" in tab.page.text
    assert '"3" (Other, in the review, on file 1)' in tab.page.words
    tab.press("answer", choice=choice).press(then)
    course.run()
    r4 = 10 if then == "drop" else {"0": 5, "1": 3}[choice]
    assert course.points()["Ann"] == 60 + r4 + (10 if answer == "drop" else 9)


def test_dropping_the_old_marks_loses_no_edit_of_the_new_file(course):
    course.fill(FIRST, BOOK)
    old_file = course.review("Other").tab("Ann")
    course.grade(SECOND)
    new_file = course.review().tab("Ann")
    assert old_file.type("R4", "5") == old_file.type("R5", "failed") == ""
    new_file.set("R4", "8").press("drop").press("answer", choice="1")
    course.run()
    assert course.grades()[1] == "78"


def test_the_old_file_is_not_split_off_with_one_side_of_a_clash(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo", 3: "Cy"}), ["Default group"] * 2 + ["Solo"])
    course.fill(moodle({"Default group": FAILS_R4, "Solo_9": RIGHT}), book)
    late = course.review("Other").tab("Default group")
    course.review().tab("Default group").share("Ann").set("R4", "5")
    late.set("R4", "2")
    course.grade(moodle({"Default group": RIGHT, "Solo_9": RIGHT}))
    tab = course.review().tab("Default group")
    assert tab.send(tab.offering("split")[0]) == "First choose between the two edits of R4."
    tab.press("answer", choice="1").press("split")
    course.run()
    assert course.grades()[1] == "45"


def test_two_in_the_default_group_can_each_keep_their_own_file(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo", 3: "Cy"}), ["Default group"] * 2 + ["Solo"])
    downloads = [moodle({"Default group": each, "Solo_9": RIGHT}) for each in (FAILS_R4, RIGHT)]
    course.fill(downloads[0], book)
    course.review().tab("Default group").share("Ann").set("R4", "5")
    course.run()
    assert "an earlier upload.csv had a grade for them:\n  Ann" in course.grade(downloads[1])[1]
    course.review().tab("Default group").press("split").share("Bo")
    for files in downloads:
        course.grade(files)
        assert course.grades() == {1: "46.88", 2: "50", 3: "50"}


def test_two_downloads_in_one_command_hide_no_resubmission(course):
    course.fill(FIRST, BOOK)
    course.download(FIRST).rename("a.zip")
    course.download(SECOND).rename("a (1).zip")
    course.run("a (1).zip", "a.zip")
    assert course.grades()[1] == "80"
    assert "which file is the latest" in course.run("a (1).zip", "a.zip", "--out", "new")[1]
    Path("book.csv").unlink()
    Path("both").mkdir()
    for name in "a.zip", "a (1).zip":
        Path(name).rename(f"both/{name}")
    assert course.run("both", "--out", "another")[0] == 0
