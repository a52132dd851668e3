"""The pages, the feedback, the notes, and wrong calls."""

import dataclasses
import json
from collections import defaultdict
from pathlib import Path

import pytest

from gumdrop.marking.model.results import Outcome
from tests.classroom.classes import FAILS_R4, FAILURE, RIGHT, UNSURE_R7, as_told, moodle, rubric
from tests.classroom.reviews import Page
from tests.marking.intake.downloads import write_files


def test_students_text_stays_text_and_the_pages_stand_alone(course):
    files = moodle({"<img src=x>_1": FAILS_R4, "Bo_2": RIGHT})
    course.grade(files)
    course.edit("<img src=x>", comment="<iframe>")
    out = course.grade(files)[1] + course.grade(moodle({"<img src=x>_1": FAILS_R4}))[1]
    assert "\x1b" not in out
    report = (course.out / "report.html").read_text("utf-8")
    for html in report, course.feedback()["img src=x_1_assignsubmission_file/feedback.html"]:
        page = Page(html)
        assert not {
            "script",
            "img",
            "iframe",
            "click",
            "link",
            "embed",
            "spread",
            "left",
            "s",
            "u",
        } & set(page.tags)
        assert set(page.links) <= set(page.ids)
        assert page.tags.count("circle") == 3
        for text in "<img src=x>", "<script>alert(1)", "<iframe>", "# <embed>", "The <click>":
            assert text in page.text


def test_every_output_gives_the_function_the_line_and_the_hint(course):
    _, printed = course.grade(
        {"game.py": f"# {FAILS_R4}"}, "--gradescope", "r.json", "--out", "graded"
    )
    outputs = [
        printed,
        "".join(each["output"] for each in json.loads(Path("r.json").read_text())["tests"]),
        Page((course.out / "report.html").read_text("utf-8")).text,
        *(Page(html).text for html in course.feedback().values()),
    ]
    for output in outputs:
        assert "The cause is in <spread>." in output
        assert FAILURE.place in output
        assert FAILURE.hint in output
    found = course.results()["game"]["found"]["R4"]
    assert (found["function"], found["place"]) == (FAILURE.function, FAILURE.place)
    assert found["hint"] == FAILURE.hint


def test_feedback_is_named_for_its_site(course):
    files = moodle({".A_B_1": RIGHT, "Default group": RIGHT, f"{'李' * 200}_2": RIGHT})
    files |= dict.fromkeys(
        ["leeann_LATE_11_500_my_game.py", "game_x.py", "GAME_X.py"], f"# {RIGHT}"
    )
    course.grade(files)
    assert {name.casefold() for name in course.feedback()} == {
        "a b_1_assignsubmission_file/feedback.html",
        f"{'李' * 40}_2_assignsubmission_file/feedback.html",
        "leeann_11_500_feedback.py",
        "game_x_feedback.html",
        "game_x_feedback (2).html",
    }


def test_feedback_drops_a_failure_that_the_instructor_overruled(course):
    files = moodle({"Ann_1": FAILS_R4})
    course.grade(files)
    course.edit("Ann", R4="passed")
    assert course.grade(files)[0] == 0
    (page,) = course.feedback().values()
    assert ("alert" in page, "80 / 80" in page, "decided R4" in page) == (False, True, True)
    ann = course.results()["Ann"]
    assert (ann["requirements"]["R4"], ann["found"]["R4"]["verdict"]) == ("passed", "failed")


def test_notes_carry_no_marks_and_name_classmates_only_to_the_instructor(course):
    three = f"# {RIGHT}\n" + "def f(): pass\n" * 3
    files = {"ann.py": three, "bob.py": three.replace("\n", "  \r\n\r\n"), "cy.py": f'x"{RIGHT}"'}
    assert course.grade(files)[0] == 0
    assert {student: each["notes"] for student, each in course.results().items()} == {
        "ann": ["The code is identical to that of bob."],
        "bob": ["The code is identical to that of ann."],
        "cy": ["It has fewer than three functions.", "It has no header comment."],
    }
    assert "bob" not in course.feedback()["ann_feedback.html"]
    assert set(course.points().values()) == {80}


PROGRAM = f'''# {RIGHT}
def count(board):
    """Count them."""
    return sum(len(row) for row in board) + 1
print("Total", count([]))
'''
DISGUISED = f"""# {RIGHT}, and all my own work

def tally( grid ):  # adds up
\treturn sum(
\t\tlen(line) for line in grid
\t) + 1

print('Total', tally([]),)
"""


def test_only_the_instructor_is_told_of_code_that_differs_in_comments_layout_and_names(course):
    course.grade({"ann.py": PROGRAM, "bob.py": DISGUISED, "cy.py": PROGRAM.replace("+ 1", "- 1")})
    told = {name: each["notes"][-1] for name, each in course.results().items()}
    assert told["ann"] == "But for comments, layout and names, the code is that of bob."
    assert "code is" not in told["cy"]
    assert told["ann"] in (course.out / "report.html").read_text("utf-8")
    assert "bob" not in course.feedback()["ann_feedback.html"]


def test_the_report_has_the_code_and_the_replays_even_of_an_earlier_run(course):
    course.grade({"game.py": f"# {FAILS_R4}\nif a < b: print('</ol><marquee>')\n"})
    course.grade({"late.py": f"# {RIGHT}"})
    html = (course.out / "report.html").read_text("utf-8")
    page = Page(html)
    assert "marquee" not in page.tags
    for text in "print('</ol><marquee>')", "<s>Rows?</s> 2", "<u>Score</u>", "Click on row 1":
        assert text in page.text
    assert '<li class="fault" data-lines="R4"><span class="k">if</span> a &lt; b' in html
    assert page.tags.count("ellipse") == page.tags.count("polygon") == 2


@pytest.mark.parametrize(
    ("verdicts", "status"), [(RIGHT, 0), (UNSURE_R7, 0), (FAILS_R4, 1), ("UUUUUUUU", 1)]
)
def test_exit_statuses(course, verdicts, status):
    assert course.grade({"game.py": f"# {verdicts}"})[0] == status


def test_the_graders_own_fault_costs_one_row(course):
    course.grade({"a.py": "# no verdicts", "b.py": f"# {RIGHT}", "game_c.pdf": ""})
    assert course.points() == {"a": None, "b": 80, "game_c": None}


def test_the_output_folder_is_never_a_student(course):
    write_files(Path(), {"a.py": f"# {RIGHT}", "lib/simplegraphics.py": ""})
    for out in "graded", "graded", "other":
        course.run(".", "--out", out, "--library", "lib")
        assert len(json.loads(Path(out, "verdicts.json").read_text())["submissions"]) == 1


def test_gradescope_has_one_student_and_is_always_written(course):
    def tests_for(path):
        course.run(path, "--gradescope", "r/results.json", "--points", "R1=5,R4=20")
        return json.loads(Path("r/results.json").read_text())["tests"]

    write_files(Path(), {"s/game.py": "# PPPFPPUP", "s/a.py": "", "s/x/y.txt": "", "p/a.pdf": ""})
    tests = tests_for("s")
    assert [(test["score"], test["max_score"], test.get("status")) for test in tests[:8:3]] == [
        (5, 5, "passed"),
        (0, 20, "failed"),
        (0, 0, None),  # under its maximum, Gradescope would show it as failed
    ]
    assert (len(tests), "a person will mark this, out of 10" in tests[6]["name"]) == (10, True)
    assert "found only a.pdf" in tests_for("p")[0]["output"]
    assert "no file or folder" in tests_for("absent")[0]["output"]
    assert not course.out.exists()


def shown_on_gradescope(course, *flags):
    """Return all that a student can read, by when they can."""
    course.run(write_files(Path("s"), {"game.py": "# PPPGPPPP"}), "--gradescope", "r.json", *flags)
    results = json.loads(Path("r.json").read_text())
    assert results["stdout_visibility"] == "hidden"
    shown = defaultdict(str)
    for test in results["tests"]:
        shown[test["visibility"]] += f"{test['name']} {test['score']:g} {test['output']}\n"
    return shown


def test_gradescope_keeps_the_line_for_the_deadline_and_the_mend_for_the_grades(
    course, monkeypatch
):
    def play(submission, *_):
        outcome = as_told(submission)
        crash = dataclasses.replace(outcome.findings["R4"], stopped_at="game.py, line 9: boom")
        return Outcome(
            {**outcome.findings, "R4": crash},
            notes=("Check getDescription() after game.py, 5", "R5 passed on a copy."),
        )

    monkeypatch.setattr("gumdrop.classroom.record.results.play", play)
    priced = rubric("[mistake 1]\nname = R4: global is missing\nprice = 3\ncomment = Declare it.")
    shown = shown_on_gradescope(course, *priced)
    assert "lone gumdrop 7 Partly.\nIt said" in shown["visible"]
    for words, when in [
        ("on a copy", "visible"),
        *((each, "after_due_date") for each in ("line 2", "<spread>", "line 9")),
        *((each, "after_published") for each in ("Hint", "global", "Declare it.", "getDesc")),
    ]:
        assert [each for each, text in shown.items() if words in text] == [when]


def test_the_rubric_chooses_what_gradescope_shows(course):
    timing = "[gradescope]\nverdict = After the deadline\nline = never\nmend = at once"
    shown = shown_on_gradescope(course, *rubric(timing))
    assert "Hint" in shown["visible"]
    assert "Failed." in shown["after_due_date"]
    assert "line 2" in shown["hidden"]


@pytest.mark.parametrize(
    "words",
    [
        "",
        "absent.py",
        "s --out s",
        "s --out s/game.py",
        "s --points R9=1",
        "s --points R1=-1",
        "s --library s",
        "s --gradebook absent.csv",
        "s --gradebook graded/upload.csv",
        "s --out o --gradescope o/marks.csv",
        "s --gradescope s/game.py",
        "s --assignment 1",
        "s --points R1=0,R2=0,R3=0,R4=0,R5=0,R6=0,R7=0,R8=0",
        "s --forget everything",
        "--review",
        "--same-assignment",
        "s --rubric absent.ini",
        "s --review --open game",
        "s --review --gradescope r.json",
        "s --open nobody",
        "s --part 4/3",
        "s --part 1/2 --gradescope r.json",
        "s --merge s",
        "--merge s",
        "s --save-rubric s/game.py",
        "s --make-autograder a.zip",
        "--make-autograder s/game.py",
    ],
)
def test_wrong_calls_exit_2_and_write_nothing(course, words):
    write_files(Path(), {"s/game.py": f"# {RIGHT}"})
    status, out = course.run(*words.split())
    assert (status, bool(out)) == (2, True)
    assert sorted(path.name for path in Path().rglob("*")) == ["game.py", "s"]
    assert Path("s/game.py").read_text() == f"# {RIGHT}"


def test_open_finds_one_student(course, monkeypatch):
    opened = []
    monkeypatch.setattr("gumdrop.grade.command.open_in_window", lambda s, _: opened.append(s) or 0)
    files = moodle({"Ann_1": RIGHT, "Ann Lee_2": RIGHT, "Bo_3": RIGHT, "Bo_4": RIGHT})
    assert [course.grade(files, "--open", who)[0] for who in ("ann", "lee", "4", "Bo 3")] == [0] * 4
    assert [each.student_id for each in opened] == ["1", "2", "4", "3"]
    assert "Bo 3\n  Bo 4" in course.grade(files, "--open", "bo")[1]
