"""Blame, doubt and wording, on made-up transcripts. These tests run no program."""

from dataclasses import replace

import pytest

from gumdrop.marking.judging.judge import judge
from gumdrop.marking.model.findings import Advice, Cause, Doubt, Failure, Pass, Reason, Unclear
from gumdrop.marking.model.obstacles import Lack, Obstacle
from gumdrop.marking.model.requirements import R3, R4, R5, R6, R7, R8, Requirement
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.model.rules import ASSIGNMENT
from gumdrop.marking.model.situations import BY_SIDES, DIGITS, needed_for_removal, of_target
from gumdrop.marking.model.source import Line
from gumdrop.marking.resolve import Evidence, Inquiry, resolve
from gumdrop.marking.wording.confinement import obstacle_in_words
from gumdrop.marking.wording.hints import HINTS
from gumdrop.marking.wording.phrases import situation_in_words
from gumdrop.marking.wording.sentences import SENTENCES, sentence_of
from tests.marking.judging.test_judging import BEFORE, NOTHING_FELL, with_turn
from tests.marking.judging.transcripts import turn, whole_play

A_MEND = Cause(Line("game.py", 7), Advice.WRONG_WORD)


def nothing_fell(*obstacles):
    transcript = with_turn(whole_play(), turn(BEFORE, (2, 1), NOTHING_FELL, 2))
    transcript.obstacles += obstacles
    return judge(transcript, ASSIGNMENT)


def resolved(judgement, *doubts, **came_of_it):
    inquiry = Inquiry(R5, judgement.findings[R5].doubted(*doubts), copy=0, **came_of_it)
    return resolve(Evidence([judgement], [inquiry]))


def letters(findings):
    return "".join(finding.verdict.name[0] for finding in findings.values())


@pytest.mark.parametrize(
    ("served", "failed"), [(None, R5), (R4, R4), (R6, R6), (R3, R5), (R7, R5), (R8, R5)]
)
def test_blame_moves_only_among_the_stages_that_look_alike(served, failed):
    findings = resolved(nothing_fell(), served=served)
    assert [name for name, each in findings.items() if each.verdict is Verdict.FAILED] == [failed]


@pytest.mark.parametrize(
    ("reason", "is_settled"),
    [
        (Reason.GUESSED_ANSWER, True),
        (Reason.OTHER_FAULT, True),
        (Reason.CHANCE, False),
        (Reason.OWN_LIMIT, False),
    ],
)
def test_a_mend_settles_a_guess_and_never_an_extra(reason, is_settled):
    assert letters(resolved(nothing_fell(), Doubt(reason))) == "PPPPUPPP"
    mended = resolved(nothing_fell(), Doubt(reason), cause=A_MEND, mended_passes={*Requirement})
    assert (mended[R5].verdict is Verdict.FAILED, mended[R5].cause is A_MEND) == (is_settled,) * 2


def test_one_stage_is_not_proved_at_fault_while_another_still_fails():
    doubt, passes = Doubt(Reason.OTHER_FAULT), {*Requirement} - {R4}
    assert letters(resolved(nothing_fell(), doubt, cause=A_MEND, mended_passes=passes))[4] == "U"


def test_what_we_refused_makes_a_failure_unsure_and_is_named():
    finding = resolved(nothing_fell(Obstacle(Lack.WRITING, "/best.txt")), cause=A_MEND)[R5]
    assert finding.verdict is Verdict.UNSURE
    assert "But it tries to change /best.txt" in sentence_of(finding)


def test_every_kind_has_its_words():
    assert set(SENTENCES) == {*Pass, *Failure, *Unclear}
    assert set(HINTS) == set(Advice)
    assert len({obstacle_in_words(Obstacle(lack, "x")) for lack in Lack}) == len(Lack)
    situations = {
        *needed_for_removal(BY_SIDES, ASSIGNMENT),
        *(of_target(10**n, True) for n in DIGITS),
    }
    assert len(set(map(situation_in_words, situations))) == len(situations)


@pytest.mark.parametrize("said", ["combo", "game over", "out of moves", "boom"])
@pytest.mark.parametrize(
    "habits",
    [
        {"points": lambda size: ASSIGNMENT.points_for(size) + 5 * (size > 3)},
        {"ends": lambda score, target: score >= min(target, 1000)},
    ],
)
def test_what_a_game_says_changes_no_finding(said, habits):
    def findings_of(transcript):
        findings = judge(transcript, ASSIGNMENT).findings
        return {name: (each.kind, each.doubts) for name, each in findings.items()}

    plain, talkative = whole_play(**habits), whole_play(**habits)
    for game in talkative.games:
        game.turns[:] = [replace(each, new_lines=frozenset([said])) for each in game.turns]
    assert findings_of(talkative) == findings_of(plain)
    assert judge(plain, ASSIGNMENT).faults
