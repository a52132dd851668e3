"""Blind marking shows no name until the site does, and revealing loses no edit."""

import pytest

from tests.classroom.classes import FAILS_R4, UNSURE_R7, blind, canvas_book, moodle, worksheet
from tests.marking.intake.downloads import zipped

GAME = f'# {FAILS_R4}\n"""By Zelda Quimby\nand Xavier Yount"""\nprint(1)\n'
PEOPLE = {1: "Zelda Quimby", 2: "Xavier Yount", 3: "Wanda Vance"}


def on_moodle(first, second):
    return {
        f"{first}_1_assignsubmission_file/game_quimby_yount.py": GAME,
        f"{first}_1_assignsubmission_file/quimby_old.py": "",
        f"{second}_3_assignsubmission_file/vance.zip": zipped({"Wanda Vance.pdf": ""}),
    }


def all_that_is_shown(course, printed, students):
    review = course.review()
    pages = [review.tab(each).page.text for each in students] + [review.screen("class").text]
    pages.append(review.mistake("R4: too few removed").page.text)
    files = [(course.out / name).read_text("utf-8") for name in ("report.html", "marks.csv")]
    return "\n".join([printed, *pages, *files]).casefold()


@pytest.mark.parametrize("book", [None, blind(worksheet(PEOPLE, absent=[2]))])
def test_names_are_hidden_on_moodle_until_they_are_revealed(course, book):
    files = on_moodle("Participant", "Participant")
    printed = (course.fill(files, book) if book else course.grade(files))[1]
    shown = all_that_is_shown(course, printed, [1, 3])
    assert [name for name in ("zelda", "quimby", "yount", "vance") if name in shown] == []
    assert "(hidden until names are revealed)" in shown
    assert "no header" not in course.review().tab(1).page.text

    course.review().tab(1).set("R4", "5").comment_on(2, "A fine header")
    assert "zelda" not in all_that_is_shown(course, course.run("--history")[1], [1])
    course.fill(on_moodle("Zelda Quimby", "Wanda Vance"), worksheet(PEOPLE, absent=[2]))
    course.grade(files)  # the blind download again hides nothing
    assert course.grades() == {1: "46.88", 2: "46.88"}
    assert "By Zelda Quimby" in course.review().tab(1).page.text
    assert course.row("Zelda Quimby")["file"] == "game_quimby_yount.py"


def test_on_canvas_no_partner_is_offered_and_the_student_gets_their_own_code(course):
    book = canvas_book({1: "Quimby, Zelda", 2: "Yount, Xavier"})
    out = course.fill({"anon_aB3xZ_506_game_quimby_yount.py": GAME}, book)[1]
    tab = course.review().tab("anon")
    assert "Offered" not in out
    assert "Yount" not in tab.page.text + course.marks.read_text("utf-8")
    assert "By Zelda Quimby" in course.feedback()["anon_aB3xZ_506_feedback.py"]

    tab.set("R4", "5")
    course.grade({"quimbyzelda_1_506_game_quimby_yount.py": GAME})
    assert course.grades() == {1: "23.44", 2: "23.44"}


@pytest.mark.parametrize("stand_in", ["Participant", "Teilnehmerin"])
def test_revealing_names_keeps_one_row_each_with_its_edits(course, stand_in):
    def download(names):
        files = {f"{names[n]}_{n}_assignsubmission_file/game.py": f"# {UNSURE_R7}" for n in (1, 2)}
        return {**files, f"{names[3]}_3_assignsubmission_file/game.pdf": ""}

    course.grade(download(dict.fromkeys((1, 2, 3), stand_in)))
    for number in 1, 2, 3:
        course.review().tab(number).set("comment", f"For {number}")
    resubmitted = moodle({"Bo_2": UNSURE_R7})
    for _ in range(2):
        out = course.grade(download({1: "Ann", 2: "Bo", 3: "Cy"}) | resubmitted)[1]
        comments = {row[0]: course.row(row[0])["comment"] for row in course.sheet()[1:]}
        assert comments == {"Ann": "For 1", "Bo": "For 2", "Cy": "For 3"}
        assert out.count("Keep or drop") == 1
