"""No grade is lost, or goes to the wrong person."""

from pathlib import Path

import pytest

from gumdrop.classroom.record import settings
from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    UNSURE_R7,
    blind,
    canvas_book,
    in_german,
    moodle,
    saved,
    with_groups,
    worksheet,
)

CANVAS = canvas_book({11: "Lee, Ann", 12: "Müller, Zoë"})
STALE = "download a fresh worksheet first"


@pytest.mark.parametrize(
    ("language", "saving", "grade"),
    [
        (list, {}, "43.75"),
        (in_german, {}, "43,75"),
        (in_german, {"delimiter": ";", "encoding": "cp1252"}, "43,75"),
    ],
)
def test_moodle_is_sent_only_who_the_grade_and_its_date(course, language, saving, grade):
    files = moodle({"Ann_1": RIGHT, "Zoë_2": FAILS_R4, "Cy_3": UNSURE_R7, "Stranger_9": RIGHT})
    people = {1: "Ann", 2: "Zoë", 3: "Cy", 4: "Di", 5: "Ed"}
    book = language(worksheet(people, grades={5: "7"}))
    rows, out = course.fill(files, book, **saving)
    assert rows == [
        [book[0][column] for column in (0, 1, 4, 8)],
        [book[1][0], "Ann", "50", "-"],
        [book[2][0], "Zoë", grade, "-"],
    ]
    for listed in "Cy: R7", "Stranger (9)", "  Di\n", "Ed (keeps 7)":
        assert listed in out


def test_canvas_is_sent_no_other_column_and_no_stale_grade(course):
    files = {"leeann_LATE_11_500_a.py": f"# {FAILS_R4}", "mullerzoe_12_501_a.py": f"# {UNSURE_R7}"}
    assert course.fill(files, CANVAS)[0] == [
        ["Student", "ID", "SIS User ID", "Section", "Gumdrops (71)"],
        ["Lee, Ann", "11", "0011", "A", "21.88"],
    ]
    assert "Handed in late." in course.results()["leeann"]["notes"]
    out = course.fill(files, CANVAS[:1] + CANVAS[3:])[1]
    assert (course.grades(), "Not scaled" in out) == ({11: "70"}, True)


def test_canvas_needs_to_be_told_which_assignment(course):
    files = {"leeann_11_500_game.py": f"# {RIGHT}"}
    book = [[cell.replace("Gumdrops", "Lab 4") for cell in row] for row in CANVAS]
    rows, out = course.fill(files, book)
    assert (rows, "--assignment" in out, "Lab 4 (71)" in out) == (None, True, True)
    for title in "lab 4", "71":
        assert course.fill(files, book, "--assignment", title)[0][0][-1] == "Lab 4 (71)"


def test_a_canvas_teams_number_is_no_students(course):
    book = canvas_book({1: "Wu, Bo", 17: "Lee, Ann"})
    course.fill({"team_1_17_913_game.py": f"# {RIGHT}"}, book)
    assert course.grades() == {17: "25"}


def test_a_number_that_starts_a_files_name_is_no_students(course):
    book = canvas_book({17: "Lee, Ann", 913: "Wu, Bo"})
    out = course.fill({"leeann_17_913_20261224_game.py": f"# {RIGHT}"}, book)[1]
    assert course.grades() == {17: "25"}
    assert (list(course.feedback()), "pass it on" in out) == (["Lee_ Ann 17_feedback.html"], True)


def test_weights_and_settled_verdicts_reach_the_upload(course):
    files, book = moodle({"Cy_3": UNSURE_R7}), worksheet({3: "Cy"})
    course.fill(files, book)
    course.edit("Cy", R7="failed")
    course.fill(files, book, "--points", "R7=30")
    assert course.grades() == {3: "35"}


@pytest.mark.parametrize("heading", ["Group", "Kelompok"])
def test_a_groups_grade_goes_to_its_members_and_not_to_whoever_has_its_number(course, heading):
    people = worksheet({1: "Ann", 2: "Bo", 5: "Cy", 6: "Di", 7: "Ed"})
    book = with_groups(people, ["Team A", "Team A", "B", "R&D_2", "R&D_2"], heading)
    files = moodle({"Team A_5": RIGHT, "Ramp;D 2_6": FAILS_R4, "Gone_2": FAILS_R4})
    out = course.fill(files, book)[1]
    assert course.grades() == {1: "50", 2: "50", 6: "43.75", 7: "43.75"}
    assert "Gone (2): Number 2 is Bo in the gradebook" in out
    assert "Di and Ed" in course.feedback()["Ramp;D 2_6_assignsubmission_file/feedback.html"]
    assert len(course.feedback()) == 2


def test_groups_whose_names_look_alike_in_a_download_are_asked_about(course):
    book = with_groups(worksheet({1: "Ann", 2: "Bo"}), ["C++", "C#"])
    out = course.fill(moodle({"C_8": RIGHT}), book)[1]
    assert (course.grades(), "Several groups" in out) == ({}, True)


def test_the_default_groups_submission_waits_for_a_person_to_say_whose_it_is(course):
    book = with_groups(worksheet({1: "Ann Lee", 2: "Bo Wu", 3: "Cy Ng"}), ["Default group"] * 3)
    files = {"Default group_assignsubmission_file/game_wu_bo.py": f"# {RIGHT}\n# Bo Wu"}
    out = course.fill(files, book)[1]
    assert (course.grades(), course.feedback()) == ({}, {})
    assert "Say whose it is" in out
    assert "Bo Wu (2), named in the header and the file's name" in out

    course.edit("Default group", **{"shared with": "Bo Wu + 3"})
    out = course.fill(files, book)[1]
    assert course.grades() == {2: "50", 3: "50"}
    # Among groups, Moodle would take 2 and 3 for groups' numbers.
    assert list(course.feedback()) == ["Bo Wu 2_feedback.html", "Cy Ng 3_feedback.html"]
    assert "pass it on" in out


@pytest.mark.parametrize(
    ("files", "book", "words"),
    [
        (moodle({"Pair A_1": RIGHT, "Pair B_9": RIGHT}), worksheet({1: "Ann"}), "Pair A among"),
        (moodle({"Ann_1": RIGHT}), worksheet({21: "Ann"}), "nobody in it"),
        (moodle({"Pair A_1": RIGHT}), blind(worksheet({1: "Ann"})), "Participant 1 in it"),
        (moodle({"Bo_11": RIGHT}), CANVAS, "is from Canvas"),
        ({"wubo_99_500_game.py": f"# {RIGHT}"}, CANVAS, "does not belong"),
    ],
)
def test_files_that_do_not_belong_together_are_refused(course, files, book, words):
    assert words in course.fill(files, book)[1]
    assert not course.out.exists()


def test_a_worksheet_that_knows_of_no_such_submission_is_pointed_out(course):
    out = course.fill(moodle({"Ann_1": RIGHT}), worksheet({1: "Ann"}, absent=[1]))[1]
    assert "old or another assignment's:\n  Ann (1)" in out


def test_a_renamed_student_is_asked_about_and_the_rest_are_graded(course):
    files = moodle({"Ann Lee_1": RIGHT, "Bo Wu_2": RIGHT, "Cy Ng_3": RIGHT})
    book = worksheet({1: "Ann Lee", 2: "Bo Wu", 3: "Cy Day"})
    course.fill(files, book)
    assert (set(course.grades()), len(course.feedback())) == ({1, 2}, 2)
    course.edit("Cy Ng", **{"shared with": "Cy Day (3)"})
    course.fill(files, book)
    assert set(course.grades()) == {1, 2, 3}
    assert "Cy Day_3_assignsubmission_file/feedback.html" in course.feedback()


@pytest.mark.parametrize(("language", "word"), [(list, "Participant"), (in_german, "Teilnehmerin")])
def test_blind_lists_name_the_participant(course, language, word):
    book = language(worksheet({1: "Ann", 2: "Bo"}, absent=[2]))
    files = moodle({f"{word}_1": RIGHT})
    rows, out = course.fill(files, blind(book))
    assert rows[1:] == [[book[1][0], "50", "-"]]
    assert f"  {book[2][0]} (No submission)\n" in out
    assert course.fill(files, book)[0][1][1:3] == ["Ann", "50"]


def test_a_grade_above_the_maximum_is_capped_for_moodle_alone(course):
    files = moodle({"Ann_1": RIGHT})
    course.grade(files)
    course.edit("Ann", points="88")
    out = course.fill(files, worksheet({1: "Ann"}, maximum="100.00"))[1]
    assert (course.grades(), "Ann: 110 to 100" in out) == ({1: "100"}, True)
    assert all(each in course.told("Ann") for each in ("become 110.", "no more than 100."))

    files = {"leeann_11_500_game.py": f"# {RIGHT}"}
    course.grade(files)
    course.out = Path("graded-2")
    course.edit("leeann", points="88")
    course.fill(files, CANVAS)
    assert course.grades() == {11: "27.5"}


def test_scaling_never_rounds_up_to_full_marks(course):
    files = moodle({"Ann_1": RIGHT})
    course.grade(files)
    course.edit("Ann", points="79.9")
    course.fill(files, worksheet({1: "Ann"}, maximum="2.00"))
    assert course.grades() == {1: "1.99"}


def test_the_order_is_told_and_so_is_the_need_of_a_fresh_worksheet(course):
    files, people = moodle({"Ann_1": RIGHT, "Cy_3": UNSURE_R7}), {1: "Ann", 3: "Cy"}
    for _ in range(2):
        out = course.fill(files, worksheet(people))[1]
        assert out.index("1. First upload.csv") < out.index("2. Then feedback.zip")
        assert STALE not in out
    course.edit("Cy", R7="passed")
    assert STALE in course.fill(files, worksheet(people))[1]
    course.edit("Cy", R7="failed")
    assert STALE not in course.fill(files, worksheet(people, grades={1: "50.00"}))[1]
    assert "upload them before the feedback" in course.grade(files, "--forget", "gradebook")[1]


def test_lateness_is_in_moodles_words(course):
    files = moodle({"Ann_1": RIGHT, "Bo_2": RIGHT})
    course.fill(files, worksheet({1: "Ann", 2: "Bo"}, late=[1]))
    assert "Handed in 2 hours 5 mins late." in course.results()["Ann"]["notes"]
    assert "late" not in course.row("Bo")["grader's notes"]


def test_files_without_an_id_match_by_name_or_by_an_id_typed_in(course):
    files = {"game_muller_zoe.py": f"# {RIGHT}", "mine.py": f"# {FAILS_R4}"}
    out = course.fill(files, CANVAS)[1]
    assert (course.grades(), "Matched by name" in out) == ({12: "25"}, True)
    course.edit("mine", id="011.0")
    course.fill(files, CANVAS)
    assert course.grades() == {11: "21.88", 12: "25"}


def test_two_submissions_for_one_row_fill_in_neither(course):
    files = {"game_lee_ann.py": f"# {RIGHT}", "ann_lee.py": f"# {FAILS_R4}"}
    out = course.fill(files, CANVAS)[1]
    assert (course.grades(), course.feedback(), "more than one submission" in out) == ({}, {}, True)
    for name, grade in ("ann_lee", "21.88"), ("game_lee_ann", "25"):
        review = course.review()
        assert "Not used" not in review.tab(name).press("choose").page.words
        review.finish()
        assert (course.grades(), len(course.feedback())) == ({11: grade}, 1)

    course.grade({"ann_lee.py": f"# {FAILS_R4} again"})  # the choice was made without this one
    assert course.grades() == {}
    course.review().tab("game_lee_ann").press("cell", column="left out:")
    assert "Left out by you:\n  game_lee_ann" in course.run()[1]
    assert course.grades() == {11: "21.88"}


def test_a_name_in_the_upload_is_no_formula(course):
    assert course.fill(moodle({"=Bo_1": RIGHT}), worksheet({1: "=Bo"}))[0][1][1] == "'=Bo"


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([], "neither"),
        ([["a", "b", "c"], ["1", "2", "3"]], "neither"),
        (
            [
                [c.replace("Maximum grade", "Scale") for c in r]
                for r in worksheet({1: "Ann"}, maximum="A\nB")
            ],
            "scale",
        ),
        ([row[:7] for row in worksheet({1: "Ann"})], "Last modified (grade)"),
        ([[cell.replace("25", "0") for cell in row] for row in CANVAS], "worth 0 points"),
        ([row[:4] for row in CANVAS], "no assignment"),
        (canvas_book({1: "Ann", 2: "Bo"}, {2: "complete"}), 'holds "complete"'),
    ],
)
def test_a_sheet_that_cannot_be_filled_is_refused(course, rows, words):
    upload, out = course.fill({"game.py": f"# {RIGHT}"}, rows)
    assert not upload
    assert words in out


def test_a_gradebook_has_a_size_limit(course, monkeypatch):
    monkeypatch.setattr(settings, "MAX_MB", 1)
    Path("book.csv").write_bytes(saved(worksheet({1: "Ann" * 2**19})))
    status, out = course.grade(moodle({"Ann_1": RIGHT}), "--gradebook", "book.csv")
    assert (status, "larger than 1 MB" in out) == (2, True)
