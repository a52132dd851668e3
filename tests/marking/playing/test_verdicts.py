"""Right games pass, one fault fails one requirement, and what cannot be told is unsure."""

import importlib.util
import json
import os
import sys
import threading
from functools import cache
from pathlib import Path, PurePosixPath

import pytest

from gumdrop.errors import UserError
from gumdrop.marking.grader import play
from gumdrop.marking.intake.finding import find_one
from gumdrop.marking.model.results import REQUIREMENTS, Verdict
from gumdrop.marking.model.rules import Rules, fallen, region
from gumdrop.marking.running import libraries, process
from tests.marking.games.disguises import LOADED_WORDS, disguised
from tests.marking.games.variants import (
    FAULTS,
    PUZZLES,
    RIGHT,
    STILL_RIGHT,
    Variant,
    named,
    submitted,
)

PATIENCE = 1.5  # seconds, so that games that get stuck cost little
OTHER_GAMES = [
    Variant("", f"other_games/{name}")
    for name in ("lights", "noughts", "swaps", "four_in_a_row", "crabs", "song", "minesweeper")
]
GAMES = Path(__file__).parents[1] / "games"
NOVICES = {
    Variant("", f"{labels.parent.name}/{name.removesuffix('.py')}"): each
    for labels in sorted(GAMES.glob("novices_*/expected.json"))
    for name, each in json.loads(labels.read_bytes()).items()
}
TEXTBOOK = named("right/textbook").source
WRAPPER = libraries.OUR_WRAPPER.read_text(encoding="utf-8")

# Faults that no mend of ours gets out of the way, and that no choice of moves avoids.
HIDE_SOMETHING = {
    "R2-right/textbook-crash_on_the_answer",
    "R4-right/game_night_strings-never_left",
    "R6-right/game_replay_fitted-only_top_row_refilled",
    "novices_half_buggy/game_26",
}

# Failures that name the function's caller, or one that it calls.
PLACED_NEXT_DOOR = {
    ("novices_newest/game_15", "R3"),
    ("novices_newest/game_18", "R5"),
    ("novices_newest/game_33", "R4"),
}

# A spread of them all, and those that words or names could sway.
IN_DISGUISE = [
    *[*RIGHT, *FAULTS[2:], *NOVICES][::24],
    *(each for each in FAULTS if each.name in ("never scores", "not for each", "fixed size")),
    *(each for each in PUZZLES if each.name in ("three moves only", "a highest target")),
    *OTHER_GAMES,
]
if os.environ.get("GUMDROP_DISGUISES") == "all":
    IN_DISGUISE = [*RIGHT, *STILL_RIGHT, *FAULTS, *PUZZLES, *NOVICES, *OTHER_GAMES]

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")


@cache
def outcome_of(variant):
    return play(submitted(variant.source), seconds=PATIENCE)


def together(variant, *more):
    """Return a case that shares its process, and so its outcome, with others on that game."""
    name = str(variant)
    return pytest.param(variant, *more, id=name, marks=pytest.mark.xdist_group(name))


def each_of(variants):
    return pytest.mark.parametrize("variant", list(map(together, variants)))


def having(outcome, verdict):
    return {
        name: each.sentence for name, each in outcome.findings.items() if each.verdict is verdict
    }


def letters(outcome):
    return "".join(finding.verdict.name[0] for finding in outcome.findings.values())


def all_passed(outcome):
    return list(having(outcome, Verdict.PASSED)) == list(REQUIREMENTS)


@each_of(RIGHT + STILL_RIGHT)
def test_a_right_game_passes_everything(variant):
    assert all_passed(outcome_of(variant)), outcome_of(variant)


@each_of(FAULTS)
def test_one_fault_fails_one_requirement(variant):
    outcome = outcome_of(variant)
    assert list(having(outcome, Verdict.FAILED)) == [variant.requirement]
    assert outcome.findings[variant.requirement].replay
    assert not having(outcome, Verdict.UNSURE) or str(variant) in HIDE_SOMETHING


@each_of(NOVICES)
def test_a_novices_game_gets_no_wrong_verdict(variant):
    found = letters(outcome_of(variant))
    wanted = NOVICES[variant]["verdicts"]
    if str(variant) in HIDE_SOMETHING:
        wanted = "".join("U" if got == "U" else due for got, due in zip(found, wanted, strict=True))
    assert found == wanted
    for name, functions in NOVICES[variant].get("functions", {}).items():
        finding = outcome_of(variant).findings[name]
        assert finding.place
        assert (finding.function in functions) != ((str(variant), name) in PLACED_NEXT_DOOR)


@each_of(each for each in NOVICES if str(each) == "novices_newest/game_38")
def test_a_fault_that_still_stands_is_not_said_to_be_out_of_the_way(variant):
    sentence = outcome_of(variant).findings["R4"].sentence
    assert sentence.startswith("This was seen with the fault in R2 out of the way.")


@each_of(PUZZLES)
def test_what_cannot_be_told_is_unsure(variant):
    assert not having(outcome_of(variant), Verdict.FAILED)
    assert variant.requirement in having(outcome_of(variant), Verdict.UNSURE)


@each_of(OTHER_GAMES)
def test_another_game_is_unsure_throughout(variant):
    reasons = having(outcome_of(variant), Verdict.UNSURE)
    assert list(reasons) == list(REQUIREMENTS)
    assert all("another game" in reason for reason in reasons.values())


@each_of(IN_DISGUISE)
def test_other_words_and_names_earn_the_same_verdicts(variant):
    in_disguise = play(submitted(disguised(variant.source)), seconds=PATIENCE)
    assert letters(in_disguise) == letters(outcome_of(variant))


def test_a_disguise_changes_words_and_names_but_not_prompts():
    code = disguised("score = int(input('Rows? '))\nprint(f'Score {score}')")
    assert code == f"v0q = int(input('Rows? '))\nprint('{LOADED_WORDS}\\n', f'Fpber {{v0q}}')"


@pytest.mark.xdist_group("R6-right/textbook-crash")
def test_a_crash_shows_the_students_line():
    finding = outcome_of(named("R6-right/textbook-crash")).findings["R6"]
    assert "NameError" in finding.sentence
    assert finding.sentence.endswith(".")
    assert finding.place.startswith("game.py, line ")
    assert finding.place.endswith(": fill_board(bord)")


@pytest.mark.xdist_group("R5-right/textbook-no_fall")
def test_a_wrong_move_shows_the_click_what_should_follow_and_what_did():
    click, expected, seen = outcome_of(named("R5-right/textbook-no_fall")).findings["R5"].pictures
    gone = region(click.cells, click.clicked)
    assert set(click.marked) == gone
    assert list(map(list, expected.cells)) == fallen(click.cells, gone)
    assert len(expected.fresh) == len(gone)
    assert seen.marked
    assert all(seen.cells[row][col] != expected.cells[row][col] for row, col in seen.marked)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        together(
            "R7-right/textbook-five_is_small", "A threshold is off by one. A region of 5 earns 250"
        ),
        together(
            "R7-right/textbook-ten_is_middling",
            "earns 1000 points, but the score that it shows went from 300 to 800",
        ),
        together("R7-right/textbook-never_adds_up", "The score does not add up"),
        together(
            "R7-right/silent-nine_is_large",
            "A region of 9 earns 450 points, but the score that it keeps",
        ),
        together("R7-right/chatty-pays_for_lone_ones", "lone gumdrop"),
        together("R4-right/textbook-spreads_once", "too few gumdrops were removed"),
        together("R4-right/textbook-wraps_at_the_top", "the edge wraps round"),
        together("R4-right/textbook-x_for_y", "x and y were swapped"),
        together("R4-right/handlers-plays_on_the_release_too", "two moves"),
        together("R5-right/textbook-no_fall", "nothing fell"),
        together("R3-right/textbook-a_float_in_a_colour", "a colour with a float in it"),
    ],
)
def test_a_failure_says_what_happened(name, words):
    assert words in outcome_of(named(name)).findings[name[:2]].sentence


@pytest.mark.parametrize(
    ("name", "function", "code", "hint"),
    [
        together(
            "R5-right/textbook-top_row_stays", "gravity", "for row in range(", "top row never falls"
        ),
        together("R7-right/textbook-five_is_small", "calc_points", "if count > 5:", "off by one"),
        together(
            "R4-right/silent-needs_three", "", "if len(group) > 2:", "has > where it needs >="
        ),
        together(
            "R4-right/textbook-spreads_for_ever",
            "main",
            "while spread(board, num) >= 0",
            "has >= where it needs >",
        ),
    ],
)
def test_a_proved_cause_names_the_function_the_line_and_a_hint(name, function, code, hint):
    finding = outcome_of(named(name)).findings[name[:2]]
    assert (finding.function, code in finding.place, hint in finding.hint) == (function, True, True)


def test_a_second_fault_is_found_behind_the_first():
    game = named("R4-right/textbook-off_the_bottom").source.replace("count >= 10", "count > 10")
    outcome = play(submitted(game))
    assert letters(outcome) == "PPPFPPFP"
    assert "with the fault in R4 out of the way" in outcome.findings["R7"].sentence


def test_what_was_never_written_fails():
    start = TEXTBOOK[: TEXTBOOK.index("    score = 0\n")]
    outcome = play(submitted(f"{start}    while True:\n        wait_for_click()\n\n\nmain()\n"))
    assert letters(outcome) == "PPPFFFFF"
    assert outcome.findings["R5"].sentence == "Nothing that the program runs calls gravity."
    assert outcome.findings["R8"].mistake == "never written"


@pytest.mark.xdist_group("R5-right/textbook-no_fall")
def test_a_replay_has_the_questions_and_the_students_own_picture():
    first, *_, last = outcome_of(named("R5-right/textbook-no_fall")).findings["R5"].replay
    assert first.console.startswith("How many rows? ")
    assert sum(figure.kind == "round" for figure in first.screen.figures) == 35
    assert "Your score is" in last.console


def test_other_rules_are_played_by():
    rules = Rules(((1, 20), (4, 50), (13, 100)), smallest_region=3)
    game = named("right/silent").source
    changed = game.replace("len(group) > 1", "len(group) > 2")
    changed = changed.replace("n > 9 else 50 if n > 4 else 10", "n > 12 else 50 if n > 3 else 20")
    assert all_passed(play(submitted(changed), rules=rules))
    assert letters(play(submitted(game), rules=rules))[:7] == "PPPFPPF"


def test_python_2_is_named():
    for variant in PUZZLES:
        if variant.name.startswith("python 2"):
            findings = play(submitted(variant.source)).findings.values()
            assert all("Python 2" in finding.sentence for finding in findings)


def test_a_memory_hog_fails_at_its_loop():
    if sys.platform != "linux":
        pytest.skip("Wine limits no memory, and macOS has no MemoryError")
    hog = "while True:\n                COLORS.append([0] * 10**6)"
    finding = play(submitted(TEXTBOOK.replace("time.sleep(0.1)", hog))).findings["R4"]
    assert (finding.verdict, finding.mistake) == (Verdict.FAILED, "MemoryError")
    assert finding.place.endswith("while True:")


def test_a_module_over_the_size_limit_is_not_called_absent():
    game = submitted(f"import pictures\n{TEXTBOOK}", too_large=["pictures.py"])
    sentence = play(game).findings["R1"].sentence
    assert "pictures.py, which is over the size limit" in sentence


def test_the_students_own_module_may_have_one_of_our_names():
    start, main = TEXTBOOK.split("def main():")
    game = submitted(f"from gumdrop import *\ndef main():{main}")
    game.sources[PurePosixPath("gumdrop.py")] = start.replace("count >= 5", "count > 5")
    outcome = play(game)
    assert letters(outcome) == "PPPPPPFP"
    assert outcome.findings["R7"].place.startswith("gumdrop.py, line ")


def test_tk_refuses_a_jpeg(tmp_path):
    from PIL import Image

    for name, passes in (("sky.png", True), ("sky.jpg", False)):
        Image.new("RGB", (4, 4)).save(tmp_path / name)
        drawn = f"    draw_image({name!r}, 0, 0)\n    fill_board(board)\n"
        game = tmp_path / "game.py"
        game.write_text(TEXTBOOK.replace("    fill_board(board)\n", drawn, 1))
        outcome = play(find_one([game]))
        assert all_passed(outcome) is passes


def test_a_course_wrapper_without_the_faqs_functions_fails_nobody(tmp_path):
    (tmp_path / "simplegraphics.py").write_text(
        f"{WRAPPER}\ndel set_auto_refresh, refresh\n", "utf-8"
    )
    assert all_passed(play(submitted(named("right/textbook-the_FAQ's_cure").source), tmp_path))


@pytest.mark.parametrize("name", ["right/textbook", "R5-right/textbook-top_row_stays"])
def test_the_courses_wrapper_gives_what_ours_does(name):
    theirs = play(submitted(named(name).source), GAMES / "course_library")
    assert letters(theirs) == letters(outcome_of(named(name)))


def test_only_one_wrapper_is_tried(tmp_path):
    (tmp_path / "simplegraphics.py").write_text(WRAPPER, "utf-8")
    lacking = submitted(TEXTBOOK, wrapper=f"{WRAPPER}\ndel draw_filled_circle\n")
    assert play(lacking, tmp_path).findings["R3"].verdict is Verdict.FAILED


@pytest.mark.xdist_group("R6-right/textbook-no_refill")
def test_gaps_left_empty_are_shown_on_a_full_board():
    click, _, seen = outcome_of(named("R6-right/textbook-no_refill")).findings["R6"].pictures
    assert all(map(all, click.cells))
    assert len(seen.marked) == len(click.marked)


@pytest.mark.xdist_group("right/challenges")
def test_diagonal_regions_are_noted():
    assert "corners" in outcome_of(named("right/challenges")).notes[0]
    assert not outcome_of(named("right/textbook")).notes


@pytest.mark.parametrize(
    "chance",
    [
        "random.Random(time.time_ns()).randint(1, 4)",
        "random.SystemRandom().randrange(1, 5)",
        "__import__('os').urandom(1)[0] % 4 + 1",
        "round(random.uniform(0.5, 4.5))",
        "int(random.choice(list({'1', '2', '3', '4'})))",
    ],
)
def test_the_same_file_always_gets_the_same_findings(chance):
    faulty = named("R5-right/textbook-falls_one_row").source
    submission = submitted(faulty.replace("random.randint(1, 4)", chance))
    first = play(submission)
    assert first.findings["R5"].pictures
    assert play(submission) == first


def test_a_students_own_wrapper_is_used():
    game = TEXTBOOK.replace("draw_filled_circle", "draw_gumdrop")
    assert play(submitted(game)).findings["R3"].verdict is Verdict.FAILED
    assert all_passed(play(submitted(game, wrapper=WRAPPER + "draw_gumdrop = draw_filled_circle")))


def test_the_instructors_libraries_are_used(tmp_path):
    real = Path(importlib.util.find_spec("cs1graphics").origin).read_text(encoding="utf-8")
    threaded = real.replace("_nativeThreading = False", "_nativeThreading = True", 1)
    (tmp_path / "cs1graphics.py").write_text(f"{threaded}\nRADIUS = 20\n", encoding="utf-8")
    wrapper = (GAMES / "course_library" / "simplegraphics.py").read_text("utf-8")
    (tmp_path / "simplegraphics.py").write_text(wrapper + "STEP = 40\n", encoding="utf-8")
    game = TEXTBOOK.replace("row * 40 + 20, 20)", "row * STEP + 20, RADIUS)")
    assert game != TEXTBOOK
    assert all_passed(play(submitted(game), tmp_path))


@pytest.mark.parametrize(
    ("file", "cause"),
    [("notes.txt", "is no folder with"), ("cs1graphics.py", "not a cs1graphics 1.2")],
)
def test_a_bad_library_folder_is_our_error(tmp_path, file, cause):
    (tmp_path / file).write_text("print 'release 1.1'")
    with pytest.raises(UserError, match=cause):
        play(submitted(TEXTBOOK), tmp_path)


def test_a_python_without_tkinter_is_our_error(monkeypatch):
    hidden = "import sys; sys.modules['_tkinter'] = None"
    monkeypatch.setattr(process, "_START", hidden + process._START)
    with pytest.raises(UserError, match=r"no tkinter.*no fault of the student's"):
        play(submitted(TEXTBOOK))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("while True:\n    pass", "stuck"),
        ("while True:\n    try:\n        sum(range(9))\n    except:\n        pass", "stuck"),
        ("import time\nwhile True:\n    time.sleep(1)", "stuck"),
        ("while True:\n    print('x' * 999)", "stuck"),
        ("def again():\n    again()\nagain()", "RecursionError"),
    ],
)
def test_a_program_that_never_starts_fails_r1(text, words):
    failures = having(play(submitted(text), seconds=0.3), Verdict.FAILED)
    assert list(failures)[:1] == ["R1"]
    assert words in failures["R1"]


def test_a_stopped_game_fails_nothing():
    stop = threading.Event()
    stop.set()
    assert len(having(play(submitted(TEXTBOOK), stop=stop), Verdict.UNSURE)) == len(REQUIREMENTS)
