"""--rubric: a course's points, its own lines, and its rules."""

import dataclasses

import pytest

from gumdrop.classroom.record import results
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from tests.classroom.classes import FAILS_R4, RIGHT, as_told, rubric
from tests.helpers import ROOT

EXAMPLE = ROOT / "examples" / "rubric.ini"
TIDY = f"# {RIGHT}\n" + "def f():\n    pass  # why\n" * 3
BARE = f'x"{FAILS_R4}"\ntext = """\ndef f(): pass\n# no comment\n"""'
OWN_LINES = ["header", "three functions", "comments", "challenges"]


def test_the_example_marks_what_can_be_seen_and_leaves_a_column_for_the_rest(course):
    files = {"tidy.py": TIDY, "bare.py": BARE}
    course.grade(files, "--rubric", EXAMPLE)
    assert [course.row("tidy")[n] for n in OWN_LINES] == ["passed", "passed", "unsure", "failed"]
    assert [course.row("bare")[n] for n in OWN_LINES] == ["failed"] * 4
    assert (course.points(), course.row("bare")["out of"]) == ({"tidy": None, "bare": 65}, "100")

    course.edit("tidy", comments="6", challenges="yes")
    course.edit("bare", header="50%")
    for _ in range(2):
        course.grade(files, "--rubric", EXAMPLE)
        assert course.points() == {"tidy": 104, "bare": 67}
    assert "6 / 7" in course.feedback()["tidy_feedback.html"]
    assert course.feedback()["bare_feedback.html"].count("no header comment") == 1


@pytest.mark.parametrize(
    ("comment", "counts"),
    [
        ("# print_board(board)", False),
        ("##for row in board:\n##    row[0] += 1\n#else:", False),
        ('"""\nprint(board)\nscore = score + 1\n"""', False),
        ("# ------", False),
        ("# gravity (falling)", True),
        ("# TODO: score", True),
        ("# empty = 0", True),
        ("# global variables", True),
        ("# import libraries", True),
        ("# (row, col)", True),
        ("# call print(board) to see it", True),
    ],
)
def test_code_that_is_commented_out_is_no_comment(course, comment, counts):
    course.grade({"a.py": f"# {RIGHT}\nx = 1\n{comment}\n"}, "--rubric", EXAMPLE)
    assert course.row("a")["comments"] == ("unsure" if counts else "failed")


def test_a_line_that_was_marked_for_you_follows_the_file(course):
    flags = rubric("[points]\nthree functions = 5")
    course.grade({"a.py": f"# {RIGHT}"}, *flags)
    course.grade({"a.py": TIDY}, *flags)
    assert course.points() == {"a": 85}


@pytest.mark.parametrize(
    ("code", "in_play", "verdict"),
    [("", ("diagonals",), "passed"), ("BOMB = 5", (), "unsure"), ("# represents", (), "failed")],
)
def test_challenges_are_earned_in_play(course, monkeypatch, code, in_play, verdict):
    def play(submission, *_):
        return dataclasses.replace(as_told(submission), challenges=in_play)

    monkeypatch.setattr(results, "play", play)
    assert (
        course.grade({"a.py": f"# {RIGHT}\n{code}"}, *rubric("[extra credit]\nchallenges=5"))[0]
        == 0
    )
    assert (course.row("a")["challenges"], course.row("a")["out of"]) == (verdict, "80")


def test_points_on_the_command_line_come_last(course):
    course.grade(
        {"a.py": f"# {RIGHT}"}, *rubric('[points]\nr1 = "1"\nR2 = 2,5'), "--points", "R1=3"
    )
    assert course.points() == {"a": 65.5}


def test_the_rules_reach_the_grader_and_the_titles(course, monkeypatch):
    asked = []

    def play(submission, library, seconds, stop, rules, cores):
        asked.append(rules)
        return as_told(submission)

    monkeypatch.setattr(results, "play", play)
    course.grade({"a.py": f"# {RIGHT}"}, "--rubric", EXAMPLE)
    flags = rubric("[rules]\nsmallest region = 3\n[score tiers]\n6 = 25  # big\n  1 = 5")
    out = course.grade({"a.py": f"# {RIGHT}"}, *flags)[1]
    assert asked == [ASSIGNMENT, Rules(((1, 5), (6, 25)), 3)]
    assert "5 points each; 25 from 6" in out
    assert "region of 3 or more" in out


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("R4 = 20", 1, "[points] must come first"),
        ("[points]\n\n# why\nR4 20", 4, "a name, = and a value"),
        ("[points]\nR4 = 20\nr4 = 5", 3, "given twice"),
        ("[points]\nR4 = 2\n[extra credit]\nR4 = 5", 4, "already has"),
        ("[points]\nR1 = 1\n[pionts]\nR4 = 20", 3, "[pionts] is none of"),
        ("[points]\nR9 = 1", 2, "no R9"),
        ("[points]\nR1 = 1\nR4 = lots", 3, '"lots" is no number'),
        ("[points]\nR4 = -1", 2, "no number of points"),
        ("[points]\nR4 = 1,000", 2, "no number of points"),
        ("[points]\ncomment = 1", 2, "its own column"),
        ("[points]\na/b = 1", 2, "letters, digits"),
        ("[points]\nsmallest region = 3", 2, "another section"),
        ("[points]\n" + "".join(f"R{n} = 0\n" for n in range(1, 9)), 9, "no points are left"),
        ("[rules]\nsmallest region = 6", 2, "from 2 to 5"),
        ("[rules]\nlargest = 6", 2, 'not "largest"'),
        ("[score tiers]\n5 = 50", 2, "starts at 1"),
        ("[score tiers]\n1 = 10\n21 = 50", 3, "from 1 to 20"),
        ("[score tiers]\n1 = 2.5", 2, "whole number"),
        ("[rubric]\nversion = 3", 2, "only versions up to 2"),
        ("[late]\ngrace = 1 hour", 2, "needs what a day costs"),
        ("[late]\nper day = 10", 2, "no share of full marks"),
        ("[late]\nper day = 110%", 2, "no share of full marks"),
        ("[late]\nper day = 10%\ngrace = 1", 3, "no length of time"),
        ("[late]\nper day = 10%\nper_day = 5%", 3, "given twice"),
        ("[late]\nper day = 10%\nmax = 5%", 3, 'not "max"'),
        ("[late]\nper day = 10%\ncanvas deducts = maybe", 3, "yes or no"),
        ("[gradescope]\nmend = soon", 2, "when published"),
        ("[mistake 1]\nprice = 2", 2, "needs a name"),
        ("[mistake 1]\nname = R4: x\nprice = 11", 3, "from 0 to 10"),
        ("[mistake 1]\nname = R4", 2, "is a line of the rubric"),
        ("[mistake 1]\nname = x\n[mistake 2]\nname = x", 4, "given twice"),
        ("[points]\nclarté = 2".encode("cp1252"), 2, "not UTF-8"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(course, text, line, cause):
    status, out = course.grade({"a.py": f"# {RIGHT}"}, *rubric(text))
    assert (status, course.out.exists()) == (2, False)
    assert out.startswith(f"rubric.ini, line {line}: ")
    assert cause in out
