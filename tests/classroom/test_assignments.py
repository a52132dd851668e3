"""Another assignment never mixes in, and the earlier class stays whole."""

from pathlib import Path

import pytest

from gumdrop.classroom.record.renames import KnownStudents
from gumdrop.classroom.record.versions import unplayed
from gumdrop.marking.intake.submission import Submission
from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    canvas_book,
    moodle,
    saved,
    with_groups,
    worksheet,
)

PEOPLE = {1: "Ann Lee", 2: "Bo Wu", 3: "Cy Ng"}
NEXT_PEOPLE = {21: "Ann Lee", 22: "Di Fox", 23: "Ed Ott"}
ON_CANVAS = {1: "Lee, Ann", 2: "Wu, Bo", 3: "Ng, Cy"}


def canvas(files):
    return {f"{who}_game.py": f"# {verdicts} {who}" for who, verdicts in files.items()}


def plain(files):
    return {f"game_{who}.py": f"# {verdicts} {who}" for who, verdicts in files.items()}


def another_column(book):
    return [[cell.replace("(71)", "(95)") for cell in row] for row in book]


def in_groups(people):
    return with_groups(worksheet(people), ["Team A", "Team B", "Team B"])


# The first term's files and gradebook, then the next's.
TERMS = {
    "moodle": (
        (moodle({"Ann Lee_1": FAILS_R4, "Bo Wu_2": RIGHT}), worksheet(PEOPLE)),
        (moodle({"Di Fox_22": RIGHT, "Ed Ott_23": RIGHT}), worksheet(NEXT_PEOPLE, absent=[21])),
    ),
    "another moodle, with the same numbers": (
        (moodle({"Ann Lee_1": FAILS_R4, "Bo Wu_2": RIGHT}), worksheet(PEOPLE)),
        (moodle({"Di Fox_1": RIGHT, "Ed Ott_2": RIGHT}), worksheet({1: "Di Fox", 2: "Ed Ott"})),
    ),
    "the same groups": (
        (moodle({"Team A_7": FAILS_R4, "Team B_8": FAILS_R4}), in_groups(PEOPLE)),
        (moodle({"Team B_8": RIGHT, "Team C_9": RIGHT}), in_groups(NEXT_PEOPLE)),
    ),
    "the same canvas students": (
        (canvas({"leeann_1_500": FAILS_R4, "wubo_2_501": RIGHT}), canvas_book(ON_CANVAS)),
        (
            canvas({"wubo_2_900": RIGHT, "ngcy_3_901": RIGHT}),
            another_column(canvas_book(ON_CANVAS)),
        ),
    ),
    "another site": (
        (moodle({"Participant_1": FAILS_R4, "Participant_2": RIGHT}), worksheet(PEOPLE)),
        (canvas({"wubo_2_900": RIGHT, "ngcy_3_901": RIGHT}), canvas_book(ON_CANVAS)),
    ),
    "plain files": (
        (plain({"lee_ann": FAILS_R4, "wu_bo": RIGHT}), worksheet(PEOPLE)),
        (plain({"fox_di": RIGHT, "ott_ed": RIGHT}), worksheet(NEXT_PEOPLE)),
    ),
}


def mark_the_first_term(course, term):
    course.fill(*TERMS[term][0])
    rows = course.sheet()
    for row in rows[1:]:
        row[rows[0].index("comment")], row[rows[0].index("adjust by")] = "Last term", "-10"
    course.marks.write_bytes(saved(rows))
    course.run()
    return course.files(), course.grades()


@pytest.mark.parametrize("term", TERMS)
def test_the_next_term_gets_a_folder_of_its_own(course, term):
    before, grades = mark_the_first_term(course, term)
    assert "This assignment goes in graded-2" in course.fill(*TERMS[term][1])[1]
    assert course.files() == before

    course.out = Path("graded-2")
    assert set(course.grades().values()) in ({"50"}, {"25"})
    assert len(course.grades()) == 2
    assert "Last term" not in str(course.feedback())
    assert "The class is in graded-2." in course.run()[1]

    course.out = Path("graded")
    assert "The class is in graded." in course.grade(TERMS[term][0][0])[1]
    assert course.grades() == grades


@pytest.mark.parametrize("term", TERMS)
@pytest.mark.parametrize("flags", [(), ("--out", "graded"), ("--gradebook", "book.csv")])
def test_without_its_own_gradebook_it_still_does_not_mix_in(course, term, flags):
    before, _ = mark_the_first_term(course, term)
    status, out = course.grade(TERMS[term][1][0], *flags)
    assert course.files() == before
    assert status == 2 or "This assignment goes in graded-2" in out


def test_a_folder_that_is_named_is_never_swapped_for_another(course):
    before, _ = mark_the_first_term(course, "moodle")
    for flags in ("--out", "graded"), ("--same-assignment",):
        assert "another assignment" in course.fill(*TERMS["moodle"][1], *flags)[1]
        assert (course.files(), Path("graded-2").exists()) == (before, False)


LATE = canvas({"ngcy_3_600": RIGHT})


@pytest.mark.parametrize("in_a_terminal", [False, True])
@pytest.mark.parametrize("is_the_same", [False, True])
def test_where_the_files_cannot_tell_a_person_does(course, monkeypatch, in_a_terminal, is_the_same):
    before, _ = mark_the_first_term(course, "the same canvas students")
    status, out = course.grade(LATE)
    assert (status, "--same-assignment or --new-assignment" in out) == (2, True)
    assert (course.files(), Path("graded-2").exists()) == (before, False)

    if in_a_terminal:
        answers = iter(["", "Y" if is_the_same else "no"])
        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.setattr("builtins.input", lambda _: next(answers))
        course.grade(LATE)
    else:
        course.grade(LATE, "--same-assignment" if is_the_same else "--new-assignment")
    assert (3 in course.grades(), Path("graded-2").exists()) == (is_the_same, not is_the_same)


def test_moodles_worksheet_vouches_for_a_late_student(course):
    mark_the_first_term(course, "moodle")
    course.grade(moodle({"Cy Ng_3": RIGHT}))
    assert course.grades() == {1: "37.5", 2: "43.75", 3: "50"}


def test_one_who_hands_in_last_terms_file_again_does_not_join_the_terms(course):
    first = plain({"lee_ann": RIGHT, "wu_bo": RIGHT, "ng_cy": RIGHT})
    course.grade(first)
    assert course.grade(plain({"lee_ann": RIGHT, "fox_di": RIGHT, "ott_ed": RIGHT}))[0] == 2


def test_a_number_is_known_again_only_on_its_own_site():
    def version(name, site):
        return unplayed(Submission(name, "7", site=site))[0]

    known = KnownStudents([version("Participant", "moodle")])
    assert known.key_of(version("Ann", "moodle")) == version("Participant", "moodle").entry.key
    assert known.key_of(version("leeann", "canvas")) is None


def test_edits_do_not_follow_a_number_to_another_site(course):
    blind = moodle({"Participant_1": FAILS_R4})
    course.grade(blind)
    course.edit("Participant", comment="For the one on Moodle")
    course.grade({**blind, "leeann_1_500_game.py": f"# {FAILS_R4} Participant_1"})
    comments = {name: each["comment"] for name, each in course.results().items()}
    assert comments == {"Participant": "For the one on Moodle", "leeann": ""}
    assert "A new file" not in course.run()[1]


@pytest.mark.parametrize("term", [term for term in TERMS if term != "plain files"])
def test_two_terms_in_one_command_are_refused(course, term):
    (first, _), (second, book) = TERMS[term]
    course.download(first).rename("old.zip")
    course.download(second).rename("new.zip")
    Path("book.csv").write_bytes(saved(book))
    assert course.run("old.zip", "new.zip", "--gradebook", "book.csv")[0] == 2
    assert not course.out.exists()


def test_two_sections_in_one_command_are_one_class(course):
    course.download(canvas({"a_1_500": RIGHT, "b_2_501": RIGHT})).rename("monday.zip")
    course.grade(canvas({"c_3_502": RIGHT, "d_4_503": RIGHT}), "monday.zip")
    assert len(course.points()) == 4
