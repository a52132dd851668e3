"""A mistake has one price and one comment, for everyone who made it."""

from pathlib import Path

import pytest

from tests.classroom.classes import RIGHT, moodle, rubric, worksheet
from tests.classroom.reviews import Review
from tests.helpers import ROOT

GLOBAL, TOO_FEW, IN_R5 = "R4: global is missing", "R4: too few removed", "R5: global is missing"
MADE = {"Ann_1": "PPPGPPPP", "Bo_2": "PPPGGPPP", "Cy_3": "PPPFPPPP", "Di_4": RIGHT}
PEOPLE = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}
UNPRICED = {"Ann": 70, "Bo": 60, "Cy": 70, "Di": 80}


@pytest.fixture
def review(course):
    course.fill(moodle(MADE), worksheet(PEOPLE, maximum="80"))
    return course.review()


def changed(course, *flags):
    course.run(*flags)
    return {name: each for name, each in course.points().items() if each != UNPRICED.get(name)}


def test_a_group_is_one_cause_in_one_requirement_and_the_commonest_comes_first(review, course):
    assert list(review.mistakes().items()) == [
        (GLOBAL, ["Ann", "Bo"]),
        (TOO_FEW, ["Cy"]),
        (IN_R5, ["Bo"]),
    ]
    assert "Also made by Bo." in review.tab("Ann").page.words
    assert changed(course) == {}


def test_real_games_with_one_symptom_are_told_apart_by_its_cause(command, needs_cs1graphics):
    games = ROOT / "tests/marking/games"
    textbook = (games / "right/textbook.py").read_text("utf-8")
    slip = textbook.replace("score < target", "score <= target")
    for name, code in {
        "ann": slip,
        "bo": slip.replace("score", "total").replace("target", "goal"),
        "cy": (games / "novices_kept_aside/game_06.py").read_text("utf-8"),
        "di": (games / "novices_kept_aside/game_26.py").read_text("utf-8"),
        "ed": (games / "novices_kept_aside/game_05.py").read_text("utf-8"),
        "flo": (games / "novices_kept_aside/game_23.py").read_text("utf-8"),
    }.items():
        Path(f"{name}.py").write_text(code, "utf-8")
    command("*.py")
    assert Review(Path("graded")).mistakes() == {
        "R8: it goes on at the target (<= where it needs <)": ["ann", "bo"],
        "R8: global is missing": ["cy"],
        "R4: IndexError": ["cy"],
        "R7: the rate rises as the gumdrops are counted": ["ed"],
        "R6: only the top row is refilled": ["flo"],
        "R7: the score never changes": ["flo"],
        "R2: it never asks": ["di"],
        "R7: never written": ["di"],
        "R8: never written": ["di"],
    }


def test_a_price_reaches_all_who_made_it_and_can_be_changed_or_withdrawn(review, course):
    tab = review.mistake(GLOBAL)
    for text, grades in [
        ("2", {"Ann": 78, "Bo": 68}),
        ("-2,5", {"Ann": 77.5, "Bo": 67.5}),
        ("50%", {"Ann": 75, "Bo": 65}),
        ("0", {"Ann": 80, "Bo": 70}),
        ("", {}),
    ]:
        tab.price(text)
        review.finish()  # as the open review has it, and then as a new run does
        assert course.grades()[1] == f"{grades.get('Ann', 70):g}"
        assert changed(course) == grades
    tab.press("undo")
    assert changed(course) == {"Ann": 80, "Bo": 70}


@pytest.mark.parametrize("text", ["11", "lots", "+2", "101%"])
def test_what_is_no_price_is_refused(review, course, text):
    tab = review.mistake(GLOBAL)
    assert "from 0 to 10" in tab.send(tab.offering("shared")[0], text=text)
    assert changed(course) == {}


def test_a_late_arrival_gets_the_price_and_the_comment(review, course):
    review.mistake(GLOBAL).price("2").tell_all("Declare it.")
    course.grade(moodle({**MADE, "Ed_5": "PPPGPPPP"}))
    assert course.points()["Ed"] == 78
    assert "Declare it." in course.told("Ed")


def test_a_shared_comment_is_corrected_and_withdrawn_as_one(review, course):
    review.tab("Bo").set("comment", "Hello.")
    review.tab("Ann").tell_all("Declair it.")
    review.tab("Bo").tell_all("Declare it.")
    course.run()
    assert [course.told(name).count("Decla") for name in ("Ann", "Bo", "Cy")] == [1, 1, 0]
    assert "Declare it." in course.told("Ann")
    review.mistake(GLOBAL).tell_all("")
    course.run()
    assert ("Decla" in course.told("Bo"), "Hello." in course.told("Bo")) == (False, True)


def test_one_student_is_taken_out_put_back_or_added(review, course):
    tab = review.mistake(GLOBAL).price("2").tell_all("Declare it.")
    tab.press("take-out", student=review.key_of("Ann"))
    review.tab("Di").set("R4", "passed")
    tab.enter("add-student", "di").enter("add-student", "Cy (3)")
    assert changed(course) == {"Bo": 68, "Cy": 78, "Di": 78}
    assert "Declare" not in course.told("Ann")
    assert "Declare" in course.told("Di")
    assert course.row("Di")["R4"] == "failed"
    assert TOO_FEW not in course.review().mistakes()

    tab.press("give").press("take-out", student=review.key_of("Di"))
    assert changed(course) == {"Ann": 78, "Bo": 68, "Cy": 78}
    assert "does not pick out" in tab.send(tab.offering("add-student")[0], text="Zed")


def test_a_students_own_mark_comes_before_the_price(review, course):
    review.mistake(GLOBAL).price("2").tell_all("Declare it.")
    review.tab("Ann").set("R4", "0")
    review.tab("Bo").set("R4", "passed")
    assert changed(course) == {"Bo": 70}
    assert "(-2)" not in course.row("Ann")["grader's notes"]
    assert ("Declare" in course.told("Ann"), "Declare" in course.told("Bo")) == (True, False)


def test_a_doubted_failure_costs_the_price_once_a_person_confirms_it(course):
    course.grade(moodle({"Ann_1": "PPPDPPPP"}), *rubric(f"[mistake]\nname={TOO_FEW}\nprice=1"))
    assert course.points() == {"Ann": None}
    course.edit("Ann", R4="failed", points="79")  # a sum, and no total of their own
    course.run()
    course.review().mistake(TOO_FEW).price("4")
    assert changed(course) == {"Ann": 76}


def test_a_mistake_of_ones_own_is_given_with_a_key_and_can_be_removed(review, course):
    name = "no comments on functions"
    review.mistake(GLOBAL).enter("add-mistake", f" {name} ")
    assert review.tab("Di").offering("give", mistake=name)[0]["key"] == "q"
    review.tab("Di").press("give", mistake=name)
    review.tab("Ann").enter("add-mistake", name.upper())
    assert "has no price" in review.last_screen().page.words
    tab = review.mistake(name).price("5%")
    assert changed(course) == {"Ann": 66, "Di": 76}
    tab.press("remove-mistake")
    assert changed(course) == {}
    assert not review.tab("Di").offering("give")
    course.run("--undo", tab.answer["step"])
    assert changed(course) == {"Ann": 66, "Di": 76}


def test_a_group_is_split_by_a_mistake_that_names_its_line(review, course):
    review.tab("Ann").enter("add-mistake", "r4:one step only").price("1")
    assert course.review().mistakes()["R4: one step only"] == ["Ann"]
    assert changed(course) == {"Ann": 79}


def test_a_new_file_holds_the_mistakes_that_were_given_by_hand(review, course):
    review.tab("Di").enter("add-mistake", "magic numbers")
    review.mistake("magic numbers").price("3")
    course.grade(moodle({**MADE, "Di_4": f"{RIGHT} again"}))
    assert course.points()["Di"] is None
    course.review().tab("Di").press("drop")
    assert changed(course) == {}


def test_two_prices_at_once_hold_only_those_who_made_it(review, course):
    mine, theirs = review.mistake(GLOBAL), course.review("Pat").mistake(GLOBAL)
    theirs.price("1")
    mine.price("4")
    assert changed(course) == {"Ann": None, "Bo": None}
    assert "Use “1” (Pat, in the review)" in review.tab("Ann").page.words
    mine.press("shared-answer", choice="1")
    assert changed(course) == {"Ann": 76, "Bo": 66}


def test_ctrl_z_on_a_students_page_leaves_a_price_that_was_set_elsewhere(review):
    review.mistake(GLOBAL).price("1")
    review.tab("Ann").tell_all("From Ann's page")
    assert ["by-key" in each for each in review.tab("Ann").offering("undo")] == [True, False]
    assert ["by-key" in each for each in review.tab("Bo").offering("undo")] == [False, False]


def test_a_price_keeps_its_share_when_the_points_change(review, course):
    review.mistake(GLOBAL).price("2")
    course.run("--points", "R4=30")
    assert course.points()["Ann"] == 94


def test_a_saved_rubric_prices_next_terms_class_alike(review, course):
    comment = '"global" goes first; see # 3, and 100% of "it"'
    course.run(*rubric("[points]\nR1 = 5\n[late]\ngrace = 90 min\nper day = 7,5 %"))
    review.mistake(GLOBAL).price("2").tell_all(comment).enter("add-mistake", "no # signs [sic]")
    review.mistake("no # signs [sic]").price("10%")
    course.run("--save-rubric", "next.ini")
    assert Path("next.ini").read_bytes() == review.client.get("/files/rubric.ini").data
    assert "there already" in course.run("--save-rubric", "next.ini")[1]
    with review.folder.book.transaction():
        this_terms = review.folder.book.roster().rubric

    course.out = Path("next")
    course.fill(
        moodle({"Flo_9": "PPPGPPPP"}),
        worksheet({9: "Flo"}),
        "--rubric",
        "next.ini",
        "--out",
        "next",
    )
    assert course.points() == {"Flo": 73}
    assert comment in course.told("Flo")
    book = course.review().folder.book
    with book.transaction():
        assert vars(book.roster().rubric) == {**vars(this_terms), "file": "next.ini"}


def test_the_later_word_counts_between_a_rubric_and_the_review(review, course):
    def priced(cost, more=""):
        return changed(course, *rubric(f"{more}\n[mistake 1]\nname = {GLOBAL}\nprice = {cost}"))

    review.mistake(GLOBAL).price("2")
    assert priced(3)["Ann"] == 77
    review.mistake(GLOBAL).price("4")
    assert priced(3, "[rubric]\nversion = 2")["Ann"] == 76
    assert priced(5)["Ann"] == 75


def test_a_class_with_no_mistakes_opens_on_a_screen_that_says_so(course):
    course.grade(moodle({"Di_4": RIGHT}))
    assert "No mistakes were found" in course.review().client.get("/", follow_redirects=True).text
