"""Right games pass, one fault fails one requirement, and what cannot be told is unsure."""

import importlib.util
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from gumdrop.errors import UserError
from gumdrop.marking import grader as launching
from gumdrop.marking.grader import play
from gumdrop.marking.results import REQUIREMENTS, Verdict
from gumdrop.marking.rules import fallen, region
from gumdrop.marking.running import process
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
OTHER_GAMES = [Variant("", f"other_games/{name}") for name in ("lights", "noughts", "swaps")]
TEXTBOOK = named("right/textbook").source
WRAPPER = launching._OUR_WRAPPER.read_text(encoding="utf-8")

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")


@pytest.fixture(scope="module")
def outcome_of(request):
    """Play the selected games several at a time, ahead of their tests, and each only once."""
    with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as pool:
        started = {}

        def start(variant):
            if variant not in started:
                started[variant] = pool.submit(play, submitted(variant.source), seconds=PATIENCE)
            return started[variant]

        for item in request.session.items:
            if item.module is request.module and "variant" in item.fixturenames:
                start(item.callspec.params["variant"])
        yield lambda variant: start(variant).result()
        pool.shutdown(cancel_futures=True)


def having(outcome, verdict):
    return {
        name: each.sentence for name, each in outcome.findings.items() if each.verdict is verdict
    }


def all_passed(outcome):
    return list(having(outcome, Verdict.PASSED)) == list(REQUIREMENTS)


@pytest.mark.parametrize("variant", RIGHT + STILL_RIGHT, ids=str)
def test_a_right_game_passes_everything(variant, outcome_of):
    assert all_passed(outcome_of(variant)), outcome_of(variant)


@pytest.mark.parametrize("variant", FAULTS, ids=str)
def test_one_fault_fails_one_requirement(variant, outcome_of):
    assert list(having(outcome_of(variant), Verdict.FAILED)) == [variant.requirement]


@pytest.mark.parametrize("variant", PUZZLES, ids=str)
def test_what_cannot_be_told_is_unsure(variant, outcome_of):
    assert not having(outcome_of(variant), Verdict.FAILED)
    assert variant.requirement in having(outcome_of(variant), Verdict.UNSURE)


@pytest.mark.parametrize("variant", OTHER_GAMES, ids=str)
def test_another_game_is_unsure_throughout(variant, outcome_of):
    reasons = having(outcome_of(variant), Verdict.UNSURE)
    assert list(reasons) == list(REQUIREMENTS)
    assert all("another game" in reason for reason in reasons.values())


def test_a_crash_shows_the_students_line(outcome_of):
    finding = outcome_of(named("R6-right/textbook-crash")).findings["R6"]
    assert "NameError" in finding.sentence
    assert finding.sentence.endswith(".")
    assert finding.place.startswith("game.py, line ")
    assert finding.place.endswith(": fill_board(bord)")


def test_a_wrong_move_shows_the_click_what_should_follow_and_what_did(outcome_of):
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
        ("R7-right/textbook-five_is_small", "A region of 5 earns 250"),
        (
            "R7-right/textbook-ten_is_middling",
            "A region of 10 earns 1000 points, but it showed 500",
        ),
        ("R7-right/textbook-never_adds_up", "makes 1250, but it showed just 250"),
        ("R7-right/silent-nine_is_large", "A region of 9 earns 450"),
        ("R7-right/chatty-pays_for_lone_ones", "lone gumdrop"),
    ],
)
def test_wrong_points_are_traced_to_the_move_that_earned_them(name, words, outcome_of):
    assert words in outcome_of(named(name)).findings["R7"].sentence


def test_gaps_left_empty_are_shown_on_a_full_board(outcome_of):
    click, _, seen = outcome_of(named("R6-right/textbook-no_refill")).findings["R6"].pictures
    assert all(map(all, click.cells))
    assert len(seen.marked) == len(click.marked)


def test_diagonal_regions_are_noted(outcome_of):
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
    (tmp_path / "simplegraphics.py").write_text(WRAPPER + "STEP = 40\n", encoding="utf-8")
    game = TEXTBOOK.replace("row * 40 + 20, 20)", "row * STEP + 20, RADIUS)")
    assert game != TEXTBOOK
    assert all_passed(play(submitted(game), tmp_path))


@pytest.mark.parametrize(
    ("file", "cause"), [("notes.txt", "holds neither"), ("cs1graphics.py", "not a cs1graphics 1.2")]
)
def test_a_bad_library_folder_is_our_error(tmp_path, file, cause):
    (tmp_path / file).write_text("print 'release 1.1'")
    with pytest.raises(UserError, match=cause):
        play(submitted(TEXTBOOK), tmp_path)


def test_a_python_without_tkinter_is_our_error(monkeypatch):
    hidden = "import sys; sys.modules['_tkinter'] = None; "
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
def test_a_program_that_never_starts_fails_only_r1(text, words):
    failures = having(play(submitted(text), seconds=0.3), Verdict.FAILED)
    assert list(failures) == ["R1"]
    assert words in failures["R1"]


def test_a_stopped_game_fails_nothing():
    stop = threading.Event()
    stop.set()
    assert len(having(play(submitted(TEXTBOOK), stop=stop), Verdict.UNSURE)) == len(REQUIREMENTS)
