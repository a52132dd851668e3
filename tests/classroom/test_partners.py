"""Two students hand in one file. Only what is certain is done without asking."""

import pytest

from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    canvas_book,
    moodle,
    saved,
    with_groups,
    worksheet,
)

PEOPLE = {1: "Ann Lee", 2: "Zoë van der Berg", 3: "Cy Ng", 4: "Bo Lee", 5: "Ann Lee", 6: "Di Ng"}
BOOK = worksheet(PEOPLE, absent=[2, 4, 5, 6])
BOTH = "Ann Lee and Zoë van der Berg"


def anns(file, header):
    return {f"Ann Lee_1_assignsubmission_file/{file}.py": f"# {FAILS_R4}\n# {header}\nx = 1"}


@pytest.mark.parametrize(
    ("file", "header", "partner"),
    [
        ("game_lee_vanderberg", BOTH, 2),
        ("Game_BergLee", "Authors: Berg, Zoe; Lee, Ann", 2),
        ("game_lee_lee", "Ann Lee, Bo Lee", 4),
        ("game_ng_lee", "game_ng_lee.py by Di Ng & Ann Lee", 6),
    ],
)
def test_a_partner_in_the_header_and_the_files_name_gets_grade_and_feedback(
    course, file, header, partner
):
    out = course.fill(anns(file, header), BOOK)[1]
    assert course.grades() == {1: "43.75", partner: "43.75"}
    assert f"same grade:\n  {PEOPLE[partner]} with Ann Lee (1)" in out
    assert "Offered" not in out
    page = course.feedback()[f"{PEOPLE[partner]}_{partner}_assignsubmission_file/feedback.html"]
    assert f"Ann Lee and {PEOPLE[partner]}" in page


@pytest.mark.parametrize(
    ("file", "header", "offered"),
    [
        ("game_lee_ann", BOTH, "Berg (2), named in the header\n"),
        ("game_lee_berg", "Ann Lee", "Berg (2), named in the file's name"),
        ("game_berg", BOTH, "Berg (2)"),
        ("game_lee", "Ann Lee, Bo Lee", "Bo Lee (4)"),
        ("game_lee_berg_ng", f"{BOTH} and Di Ng", "Di Ng (6)"),
        ("game_lee_ng", "Ann Lee and Cy Ng", "Cy Ng (3)"),  # the worksheet has a file from Cy
    ],
)
def test_anything_less_certain_is_offered(course, file, header, offered):
    out = course.fill(anns(file, header), BOOK)[1]
    assert list(course.grades()) == [1]
    assert offered in out.partition("Offered")[2]


def test_a_namesake_or_a_name_further_down_is_no_partner(course):
    out = course.fill(anns("game_lee_ann", "Ann Lee\ny = 2  # thanks to Di Ng"), BOOK)[1]
    assert (list(course.grades()), "Offered" in out) == ([1], False)


def test_one_whom_two_files_name_is_offered_to_both(course):
    cys = {"Cy Ng_3_assignsubmission_file/game_ng_berg.py": f"# {RIGHT} Cy Ng, Zoë Berg\nf()"}
    out = course.fill({**anns("game_lee_berg", BOTH), **cys}, BOOK)[1]
    assert (list(course.grades()), out.count("Berg (2), named")) == ([1, 3], 2)


@pytest.mark.parametrize(
    ("typed", "graded"),
    [
        ("nobody", [1]),
        ("Di Ng", [1, 6]),
        ("Ann Lee (5) + 4", [1, 4, 5]),
        ("Di Ng (4)", []),
        ("Al", []),
    ],
)
def test_the_instructor_has_the_last_word(course, typed, graded):
    files = anns("game_lee_berg", BOTH)
    course.fill(files, BOOK)
    course.edit("Ann Lee", **{"shared with": typed})
    out = course.fill(files, BOOK)[1]
    assert list(course.grades()) == graded
    assert ("does not pick out one student" in out) == (not graded)


def test_a_named_partner_shares_the_grade_in_place_of_their_own_note(course):
    files = {**anns("game_lee_ng", "Ann Lee, Cy Ng"), "Cy Ng_3_assignsubmission_file/a.txt": ""}
    course.fill(files, BOOK)
    course.edit("Ann Lee", **{"shared with": "Cy Ng"})
    out = course.fill(files, BOOK)[1]
    assert (course.grades(), len(course.feedback())) == ({1: "43.75", 3: "43.75"}, 2)
    assert "has another's grade:\n  Cy Ng (3)" in out


def test_one_who_is_moved_to_another_pair_gets_only_that_feedback(course):
    files = {**anns("game_lee_berg", BOTH), **moodle({"Cy Ng_3": RIGHT})}
    course.fill(files, BOOK)
    course.edit("Cy Ng", **{"shared with": "1"})
    course.fill(files, BOOK)
    assert course.grades() == {1: "50", 2: "43.75", 3: "50"}
    assert len(course.feedback()) == 3
    assert "50 / 50" in course.feedback()["Ann Lee_1_assignsubmission_file/feedback.html"]


def test_two_who_name_each_other_do_not_swap_grades(course):
    files = moodle({"Ann Lee_1": FAILS_R4, "Cy Ng_3": RIGHT})
    course.fill(files, BOOK)
    course.edit("Ann Lee", **{"shared with": "3"})
    course.edit("Cy Ng", **{"shared with": "1"})
    assert "more than one submission" in course.fill(files, BOOK)[1]
    assert course.grades() == {}


@pytest.mark.parametrize(("number", "is_graded"), [(6, True), (3, False)])
def test_a_partners_added_row_gets_grade_and_feedback_if_name_and_id_agree(
    course, number, is_graded
):
    files = moodle({"Ann Lee_1": FAILS_R4})
    course.fill(files, BOOK)
    rows = course.sheet()
    course.marks.write_bytes(saved([*rows, ["Di Ng", number, *rows[-1][2:]]]))
    for _ in range(2):
        course.fill(files, BOOK)
        assert (number in course.grades()) == is_graded
        assert any(f"_{number}_assign" in name for name in course.feedback()) == is_graded


def test_on_canvas_a_partners_feedback_is_for_the_instructor_to_pass_on(course):
    files = {"leeann_11_500_game_lee_berg.py": f"# {RIGHT}\n# {BOTH}"}
    people = {11: "Lee, Ann", 12: "van der Berg, Zoë"}
    out = course.fill(files, canvas_book(people))[1]
    assert (course.grades(), len(course.feedback())) == ({11: "25", 12: "25"}, 2)
    assert "yourself:\n  van der Berg, Zoë 12" in out


def anns_and_zoes(course):
    names = "Ann Lee_1", "Zoë van der Berg_2"
    return [course.feedback()[f"{name}_assignsubmission_file/feedback.html"] for name in names]


@pytest.mark.parametrize("where", ["page", "sheet"])
@pytest.mark.parametrize("number", [1, 2])
def test_one_partner_has_their_own_adjustment_and_comment(course, where, number):
    course.fill(anns("game_lee_berg", BOTH), worksheet(PEOPLE, absent=[2], maximum="80.00"))
    course.edit("Ann Lee", comment="To both", **{"adjust by": "-10"})
    if where == "page":
        course.review().tab(1).set("adjust by", "-5", number).set("comment", "To one", number)
    else:
        course.add_row(student=PEOPLE[number], id=number, comment="To one", **{"adjust by": "-5"})
    for _ in range(2):
        assert "unsure:" not in course.run()[1]
        assert course.grades() == {1: "60", 2: "60", number: "55"}
    pages = anns_and_zoes(course)
    assert [("To both" in page, "To one" in page) for page in pages] == [
        (True, number == 1),
        (True, number == 2),
    ]

    course.review().tab(1).set("R4", "passed")
    course.run()
    assert course.grades() == {1: "70", 2: "70", number: "65"}
    course.review().tab(1).set("adjust by", "", number).set("comment", "", number)
    course.run()
    assert course.grades() == {1: "70", 2: "70"}


def test_a_partners_own_remarks_are_about_the_file_too(course):
    course.fill(anns("game_lee_berg", BOTH), BOOK)
    course.review().tab(1).set("adjust by", "-8", 2)
    course.grade(anns("game_lee_berg", f"{BOTH}, again"))
    assert 2 not in course.grades()
    course.review().tab(1).press("keep")
    course.run()
    assert course.grades() == {1: "43.75", 2: "38.75"}


def test_a_row_copied_for_a_partner_and_changed_is_their_own_mark(course):
    course.fill(anns("game_lee_berg", BOTH), BOOK)
    course.edit("Ann Lee", **{"shared with": "2"})
    course.run()
    course.add_row(**course.row("Ann Lee") | {"student": PEOPLE[2], "id": 2, "adjust by": "-6"})
    for _ in range(2):
        course.run()
        assert course.grades() == {1: "43.75", 2: "40"}


def test_what_is_said_to_one_member_stays_out_of_the_groups_feedback(course):
    course.fill(
        moodle({"Pair_9": RIGHT}), with_groups(worksheet({1: "Ann", 2: "Bo"}), ["Pair"] * 2)
    )
    course.review().tab("Pair").set("comment", "Do your share", 2).set("adjust by", "-50%", 2)
    assert "yourself:\n  Bo 2" in course.run()[1]
    assert course.grades() == {1: "50", 2: "25"}
    assert {name: "Do your share" in text for name, text in course.feedback().items()} == {
        "Pair_9_assignsubmission_file/feedback.html": False,
        "Bo 2_feedback.html": True,
    }


def test_canvas_passes_a_groups_feedback_on_by_itself(course):
    course.fill({"team_1_17_913_game.py": f"# {RIGHT}"}, canvas_book({17: "Lee, A", 18: "Wu, B"}))
    course.review().tab(17).share("Wu, B").set("comment", "Only for A", 17)
    out = course.run()[1]
    assert "every member of the group:\n  team_1" in out
    assert {name: "Only for A" in text for name, text in course.feedback().items()} == {
        "team 1_17_913_feedback.py": False,
        "Lee_ A 17_feedback.html": True,
    }


def test_accepting_one_offer_leaves_the_other_open(course):
    course.fill(anns("game_lee_berg_ng", f"{BOTH} and Di Ng"), BOOK)
    tab = course.review().tab(1).press("share", text="Di Ng (6)")
    assert [each["text"] for each in tab.offering("share")] == ["Zoë van der Berg (2)", ""]
    assert "0 still need you" in tab.press("decline").page.words
    course.run()
    assert list(course.grades()) == [1, 6]


@pytest.mark.parametrize("their_game_comes_later", [False, True])
def test_a_partners_own_game_is_not_set_aside_unasked(course, their_game_comes_later):
    anns_game, both = (
        moodle({"Ann Lee_1": FAILS_R4}),
        moodle({"Ann Lee_1": FAILS_R4, "Cy Ng_3": RIGHT}),
    )
    if their_game_comes_later:
        course.fill(anns_game, BOOK)
        course.edit("Ann Lee", **{"shared with": "3"})
    else:
        course.fill(both, BOOK)
        course.review().tab(1).share("3")
    assert "Cy Ng has more than one submission" in course.grade(both)[1]
    assert 3 not in course.grades()
    course.review().tab(3).press("choose")
    course.run()
    assert course.grades() == {1: "43.75", 3: "50"}
