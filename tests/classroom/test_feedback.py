"""Feedback reaches the student, and reads well where it arrives."""

import ast
import io
import zipfile

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, canvas_book, moodle, worksheet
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
    assert "print('é')  # <-- line 2: see R4 above" in text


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
