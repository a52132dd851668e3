"""Faults that need a person's kind of game to show, that hide others, or that no mend places."""

from functools import cache

import pytest

from gumdrop.marking.grader import play
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.wording.next_step import guidance
from tests.marking.games.algorithms import (
    CASES,
    ONE_WAY_FROM_EACH_NEIGHBOR,
    ONE_WAY_ONLY,
    PYTHON_2,
    SPREADING,
    STILL_RIGHT,
    UNSTEERED,
    adding,
)
from tests.marking.games.variants import REFILL, SCORE, Variant, submitted

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")

BY_NAME = {case.name: case for case in CASES}


@cache
def outcome_with(*edits):
    return play(submitted(Variant("", "right/textbook", edits=edits).source))


def letters(outcome):
    return "".join(finding.verdict.name[0] for finding in outcome.findings.values())


def first_failure(name):
    findings = outcome_with(*BY_NAME[name].edits).findings.values()
    return next(each for each in findings if each.verdict is not Verdict.PASSED)


def advice_on(outcome):
    findings = {Requirement[name]: each for name, each in outcome.findings.items()}
    return " ".join(guidance(findings, outcome.challenges, outcome.written))


def with_its_game(name, *more):
    return pytest.param(name, *more, marks=pytest.mark.xdist_group(name), id=name.replace(" ", "_"))


@pytest.mark.parametrize("name", list(map(with_its_game, BY_NAME)))
def test_it_gets_its_verdicts_and_its_place(name):
    case, finding = BY_NAME[name], first_failure(name)
    assert letters(outcome_with(*case.edits)) == case.verdicts
    assert finding.function == case.function
    assert case.words in f"{finding.sentence} {finding.place} {finding.hint}"


def test_a_removal_that_was_never_seen_right_at_a_fork_does_not_pass():
    search = adding(ONE_WAY_ONLY + ONE_WAY_FROM_EACH_NEIGHBOR)
    top_row = "board[0] = [each or random.choice([1, 2, 3, 4]) for each in board[0]]"
    edits = *search, SPREADING, "set_out(board, row, col, num)", REFILL, top_row, *UNSTEERED
    assert letters(outcome_with(*edits))[3] in "FU"


@pytest.mark.parametrize(
    ("name", "is_only_seen"),
    [with_its_game("the nearest four", True), with_its_game("a misspelt name", False)],
)
def test_where_it_happens_is_told_apart_from_a_proved_cause(name, is_only_seen):
    finding, advice = first_failure(name), advice_on(outcome_with(*BY_NAME[name].edits))
    assert (finding.is_only_seen, bool(finding.hint)) == (is_only_seen, not is_only_seen)
    assert f"Next: {'look at' if is_only_seen else 'mend'} {finding.function}." in advice


@pytest.mark.parametrize(
    ("name", "untrue"),
    [
        with_its_game("rounds the click", "swapped"),
        with_its_game("one list for every row", "wraps"),
        with_its_game("the test never changes", "Repeat it"),
        with_its_game("a bomb that crashes", "everything"),
    ],
)
def test_it_says_nothing_untrue(name, untrue):
    assert untrue not in advice_on(outcome_with(*BY_NAME[name].edits))


def test_nobody_is_told_to_write_what_they_have_written():
    outcome = outcome_with(
        "            while gravity(board) > 0:\n                draw_board(board)\n", ""
    )
    assert letters(outcome) == "PPPPFPPP"
    assert "gravity" in advice_on(outcome)
    assert "Write gravity" not in advice_on(outcome)


@pytest.mark.parametrize("name", list(map(with_its_game, STILL_RIGHT)))
def test_a_right_game_passes_at_length_too(name):
    outcome = outcome_with(*STILL_RIGHT[name])
    assert letters(outcome) == "PPPPPPPP"
    assert outcome.challenges == (("bombs or presents",) if name == "a bomb" else ())
    has_the_note = any("A slow click makes two moves" in note for note in outcome.notes)
    assert has_the_note == (name == "takes any event for a click")


@pytest.mark.xdist_group("a bomb that crashes")
def test_a_bomb_that_crashes_is_no_challenge():
    assert outcome_with(*BY_NAME["a bomb that crashes"].edits).challenges == ()


@pytest.mark.xdist_group("gaps in the last colour set")
def test_gaps_that_look_like_gumdrops_are_explained():
    (note,) = outcome_with(*BY_NAME["gaps in the last colour set"].edits).notes
    assert "its board looks full" in note


def test_a_limit_that_the_player_is_told_of_is_left_to_a_person():
    counting = f"{SCORE}\n            print('Moves left:', 99 - turn)"
    loop = "for turn in range(100):\n        if score >= target:\n            break"
    assert letters(outcome_with("while score < target:", loop, SCORE, counting)) == "PPPPPPPU"


@pytest.mark.parametrize("name", PYTHON_2)
def test_python_2_is_named_whatever_its_first_error(name):
    findings = outcome_with(*PYTHON_2[name]).findings.values()
    assert not any(each.verdict is Verdict.FAILED for each in findings)
    assert any("Python 2" in each.sentence for each in findings)


def test_python_2_in_a_comment_or_a_string_excuses_nothing():
    edits = "def main():", '# print score\nHELP = "print x <> 10L"\ndef main()'
    assert letters(outcome_with(*edits)) == "FPPPPPPP"
