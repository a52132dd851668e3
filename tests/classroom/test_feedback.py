"""Feedback reaches the student, and reads well where it arrives."""

import ast
import io
import re
import zipfile
from html import unescape

from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    UNSURE_R7,
    canvas_book,
    moodle,
    rubric,
    worksheet,
)
from tests.marking.intake.downloads import zipped

CANVAS = canvas_book({11: "Lee, Zoë"})


def test_it_has_the_gradebooks_spelling_and_scale(course):
    course.fill(moodle({"Mary Ann OBrien_1": FAILS_R4}), worksheet({1: "Mary_Ann O'Brien"}))
    page = course.feedback()["Mary Ann OBrien_1_assignsubmission_file/feedback.html"]
    assert "<h1>Mary_Ann O&#39;Brien</h1>" in page
    assert "43.75 / 50" in page


def test_it_is_held_back_while_a_mark_is_unsettled(course):
    files = moodle({"Ann_1": UNSURE_R7})
    assert "settled:\n  Ann (1)" in course.grade(files)[1]
    assert course.feedback() == {}
    course.edit("Ann", R7="5")
    course.grade(files)
    assert len(course.feedback()) == 1


def test_on_canvas_it_is_their_own_program_with_comments(course):
    code = f"# {FAILS_R4}\nprint('é')\n"
    files = {"leezoe_11_499_a.py": "", "leezoe_11_500_game.py": code}
    course.fill(files, CANVAS)
    course.edit("leezoe", comment="See me.\nimport os\rprint(1)")
    course.fill(files, CANVAS)
    text = course.feedback()["leezoe_11_500_feedback.py"]
    assert ast.dump(ast.parse(text.encode())) == ast.dump(ast.parse(code))
    for words in "# Feedback for Lee, Zoë", "21.88 / 25", "See me.", "Hint: Look <left> too.":
        assert words in text
    assert "print('é')\n# ^^^ Line 2: see R4 at the top." in text


def test_on_canvas_a_zip_gets_a_zip_and_a_pdf_is_left_to_the_instructor(course):
    files = {"leezoe_11_500_work.zip": zipped({"game.py": f"# {RIGHT}"}), "wubo_12_501_a.pdf": ""}
    course.grade(files)
    course.edit("wubo", points="0")
    assert "yourself:\n  wubo 12" in course.grade(files)[1]
    with zipfile.ZipFile(course.out / "feedback.zip") as archive:
        assert archive.namelist() == ["leezoe_11_500_feedback.zip", "wubo 12_feedback.html"]
        inner = zipfile.ZipFile(io.BytesIO(archive.read("leezoe_11_500_feedback.zip")))
    assert b"80 / 80" in inner.read("feedback.html")


def test_canvas_takes_no_feedback_for_a_text_submission(course):
    course.fill({"leezoe_11_text.html": "<p>By email</p>"}, CANVAS)
    course.edit("leezoe", points="40")
    assert "yourself:\n  Lee, Zoë 11" in course.run()[1]
    assert list(course.feedback()) == ["Lee_ Zoë 11_feedback.html"]


def test_every_point_taken_is_explained(course):
    flags = rubric("[late]\nper day = 10%\n[mistake 1]\nname = magic numbers\nprice = 3")
    course.fill(moodle({"Ann_1": "PPPGFPPP"}), worksheet({1: "Ann"}, late=[1]), *flags)
    review = course.review()
    review.mistake("R4: global is missing").price("2").tell_all("Declare it.")
    review.tab("Ann").press("give", mistake="magic numbers").set("adjust by", "+1")
    review.finish()
    for words in (
        "Ann 36.25 / 50",
        "Mistake: global is missing (-2) Declare it. partly 8 / 10",
        "Mistake: too few removed (-10) failed 0 / 10",
        "Mistake: magic numbers -3",
        "2 hours 5 mins late, which counts as 1 day, at 10% of full marks a day -8",
        "adjustment +1 Points 58 / 80",
        "out of 50, so 58 of 80 points become 36.25.",
    ):
        assert words.replace(" ", "") in course.told("Ann").replace(" ", "")


CODE = f"# {FAILS_R4}\nfirst = 1\nsecond = 2\n"


def code_in(page):
    return [
        each.strip() for each in re.sub(r"<[^>]*>", "", page.partition("<ol")[2]).split("\n")[1:]
    ]


def test_their_code_has_the_comments_and_the_line_that_still_fails(course):
    course.grade({"game.py": CODE})
    tab = course.review().tab("game").comment_on(3, "Tipo").comment_on(1, "Gone").comment_on(1, "")
    tab.comment_on(3, "Name  it\nwell.")
    course.run()
    page = course.feedback()["game_feedback.html"]
    assert code_in(page)[:4] == [f"# {FAILS_R4}", "first = 1", "second = 2", "Name it well."]
    assert '<li class="fault" data-lines="R4">first' in page
    tab.set("R4", "passed")
    course.run()
    assert 'class="fault"' not in course.feedback()["game_feedback.html"]


def test_a_comment_follows_its_line_into_a_new_file_once_it_is_kept(course):
    name = "Ann_1_assignsubmission_file/a.py"
    course.grade({name: CODE})
    course.review().tab("Ann").comment_on(2, "On the first").comment_on(3, "On the second")
    course.grade({name: f"# {FAILS_R4}\nnew = 0\nmore = 0\nif new:\n    second = 2\n"})
    assert course.points() == {"Ann": None}
    tab = course.review().tab("Ann").press("keep")
    assert tab.send(tab.offering("line")[1], text="Still the second") == ""
    course.run()
    lines = code_in(*course.feedback().values())
    assert unescape(lines[0]) == 'On the line "first = 1" in an earlier file: On the first'
    assert lines[5:7] == ["second = 2", "Still the second"]


def test_on_canvas_comments_on_any_line_leave_the_program_as_it_was(course):
    code = f'# {FAILS_R4}\nx = 1 + \\\n  2\ndef f():\n    """a\n    b"""\n    return [1,\n  2]\nf()'
    course.fill({"leezoe_11_500_game.py": code}, CANVAS)
    tab = course.review().tab("leezoe")
    for number in range(1, 10):
        tab.comment_on(number, f"Remark {number}. " + "Long words. " * 20)
    course.run()
    text = course.feedback()["leezoe_11_500_feedback.py"]
    assert ast.dump(ast.parse(text.encode())) == ast.dump(ast.parse(code))
    assert re.findall(r"Line (\d): Remark \1", text) == list("123456789")
    assert "    return [1,\n    # ^^^ Line 7: Remark 7." in text
    assert max(len(line) for line in text.split("\n") if "Long words" in line) < 80


def test_one_who_handed_in_no_program_is_told_that(course):
    course.grade({"Ann_1_assignsubmission_file/game.pdf": ""})
    course.edit("Ann", **{f"R{n}": "failed" for n in range(1, 9)})
    course.run()
    assert "No program was found in what you handed in" in course.told("Ann")
    assert "found only game.pdf" in course.told("Ann")
