"""Judging reads a transcript and the rules. These tests run no program."""

from dataclasses import replace

import pytest

from gumdrop.marking.judging.judge import judge
from gumdrop.marking.model import situations
from gumdrop.marking.model.findings import Failure, Pass, Reason, Unclear
from gumdrop.marking.model.mistakes import Change, Mistake, mistake_in
from gumdrop.marking.model.requirements import R1, R4, R5, R7, R8, Requirement
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.model.situations import BY_SIDES, Situation, Sort, of_size, removed_by
from gumdrop.marking.model.transcript import Crash, Game, Purpose, Question, Transcript, View
from gumdrop.marking.wording.sentences import sentence_of
from tests.marking.judging.transcripts import COLORS, QUESTIONS, board_of, opening, turn, whole_play

BEFORE = "bcbcb cbcbc babcb cacbc bcbcb"
NOTHING_FELL = "bcbcb cbcbc bdbcb cdcbc bcbcb"


def letters(transcript, rules=ASSIGNMENT):
    """F stands for a failure whether or not it is in doubt."""
    findings = judge(transcript, rules).findings
    signs = {Pass: "P", Failure: "F", Unclear: "U"}
    return "".join(
        signs[type(findings[name].kind)] if name in findings else "-" for name in Requirement
    )


def sentence(transcript, name):
    return sentence_of(judge(transcript, ASSIGNMENT).findings[name])


def with_turn(transcript, extra):
    transcript.games.append(Game(Purpose.MOVES, opening(extra.before.board), [extra]))
    return transcript


def test_a_right_play_passes_all_eight():
    assert letters(whole_play()) == "PPPPPPPP"


def test_r4_needs_every_place_with_its_only_match_each_way():
    needed = situations.needed_for_removal(BY_SIDES, ASSIGNMENT)
    starts = {each.details[:2] for each in needed if each.sort is Sort.ONLY_MATCH}
    assert len(starts) == 4 * 2 + 4 * 3 + 4


@pytest.mark.parametrize(
    ("name", "situation"),
    [
        *(
            (R4, each)
            for each in sorted(situations.needed_for_removal(BY_SIDES, ASSIGNMENT))[7:61:6]
        ),
        (R5, Situation(Sort.FALL_PAST_TWO_GAPS)),
        (R5, Situation(Sort.LONG_FALL)),
        (R7, of_size(7)),
        (R7, of_size(12)),
    ],
)
def test_one_situation_unseen_is_no_pass(name, situation):
    finding = judge(whole_play(leave_out=lambda seen: situation in seen), ASSIGNMENT).findings[name]
    assert finding.kind is Unclear.SEEN_IN_PART
    assert situation in finding.fields["missing"]


@pytest.mark.parametrize("digits", [2, 3, 4, 5])
@pytest.mark.parametrize("which", [0, 1], ids=["exact", "jumped"])
def test_r8_needs_targets_of_every_length(digits, which):
    transcript = whole_play()
    transcript.games.remove(transcript.played_for(Purpose.ENDING)[2 * (digits - 2) + which])
    assert letters(transcript) == "PPPPPPPU"
    assert f"{digits} digits" in sentence(transcript, R8)


@pytest.mark.parametrize(
    ("before", "cell", "after", "draws", "mistake"),
    [
        (BEFORE, (2, 1), "bdbcb cdcbc bcbcb cbcbc bcbcb", 2, None),
        (BEFORE, (2, 1), BEFORE, 0, Mistake.NOTHING),
        (BEFORE, (2, 1), NOTHING_FELL, 2, Mistake.NO_FALL),
        (BEFORE, (2, 1), NOTHING_FELL, 0, Mistake.ONLY_PAINTED),
        (BEFORE, (2, 1), "bdbcb cccbc bbbcb cdcbc bcbcb", 2, Mistake.SHORT_FALL),
        (BEFORE, (2, 1), "bdbcb cccbc bbbcb cacbc bcbcb", 1, Mistake.TOO_FEW),
        (BEFORE, (2, 1), "bdbcb cdcbc bbbcb cccbc bcbcb", 2, Mistake.OUT_OF_ORDER),
        (BEFORE, (2, 1), "b.bcb c.cbc bcbcb cbcbc bcbcb", 0, Mistake.GAPS),
        (BEFORE, (0, 4), "bcbcd cbcbc babcb cacbc bcbcb", 1, Mistake.LONE_REMOVED),
        ("aabc cbcb bcbc abcb", (0, 0), "ddbc dbcb ccbc bbcb", 3, Mistake.WRAPS),
        ("bcaa cbcb bcbc cbcb", (2, 0), "bcdd cbcb bcbc cbcb", 2, Mistake.SWAPPED),
        ("aabc cbcb bcac cbcb", (0, 0), "dddc cbbb bccc cbcb", 3, Mistake.WHOLE_COLOR),
    ],
)
def test_a_mistake_is_named_for_what_happened(before, cell, after, draws, mistake):
    seen = turn(before, cell, after, draws)
    gone = removed_by(seen.before.board, cell, BY_SIDES, ASSIGNMENT)
    assert (
        mistake_in(Change(seen, seen.before.board, seen.after.board, gone, COLORS["d"])) is mistake
    )


@pytest.mark.parametrize("words", [(), ("boom",), ("a bomb went off", "what a present")])
def test_no_word_excuses_a_known_mistake(words):
    wrong = turn(BEFORE, (2, 1), NOTHING_FELL, 2, new_lines=frozenset(words))
    transcript = with_turn(whole_play(), wrong)
    assert letters(transcript) == "PPPPFPPP"
    assert sentence(transcript, R5).endswith("nothing fell.")


def test_a_word_never_turns_an_unexplained_move_into_a_pass():
    blast = turn(BEFORE, (2, 1), "dddcb bdbbc ccccb cbcbc bcbcb", 4, new_lines=frozenset(["boom"]))
    finding = judge(with_turn(whole_play(), blast), ASSIGNMENT).findings[R4]
    assert (finding.kind, finding.doubts[0].reason) == (Failure.WRONG_MOVE, Reason.OWN_RULE)


def test_a_move_beside_a_bomb_is_set_aside_and_counted():
    blast = turn(BEFORE, (2, 1), "dddcb bdbbc ccccb cbcbc bcbcb", 4)
    beside = replace(blast, before=View(blast.before.board, frozenset([(2, 2)])))
    transcript = with_turn(whole_play(), beside)
    assert letters(transcript) == "PPPPPPPP"
    assert sentence(transcript, R4).endswith("set aside for bombs or presents: 1.")


def test_wrong_points_quote_the_games_own_score():
    transcript = whole_play(points=lambda size: 70 if size == 5 else ASSIGNMENT.points_for(size))
    assert letters(transcript)[:7] == "PPPPPPF"
    assert "5 earns 250 points, but the score that it shows went from 0 to 70" in sentence(
        transcript, R7
    )


@pytest.mark.parametrize(
    ("ends", "words"),
    [
        (lambda score, target: score > target, "went on"),
        (lambda score, target: score == target, "went on"),
        (lambda score, target: str(score) >= str(target), "ended"),
    ],
)
def test_a_wrong_ending_fails_only_r8(ends, words):
    transcript = whole_play(ends=ends)
    assert letters(transcript) == "PPPPPPPF"
    assert words in sentence(transcript, R8)


def test_other_rules_need_other_sizes_and_give_other_points():
    rules = Rules(((1, 5), (4, 20), (14, 70)), smallest_region=3)
    assert list(rules.sizes_to_score) == list(range(3, 17))
    assert letters(whole_play(rules), rules)[:7] == "PPPPPPP"
    assert letters(whole_play(), rules)[3] == "F"


def test_a_guess_at_a_question_passes_only_if_the_game_bears_it_out():
    def with_guessed_target(transcript):
        questions = (*QUESTIONS[:2], replace(QUESTIONS[2], understood=False))
        transcript.games[0].opening = replace(transcript.games[0].opening, questions=questions)
        return transcript

    assert letters(with_guessed_target(whole_play()))[1] == "P"
    assert letters(with_guessed_target(whole_play(ends=lambda score, target: False)))[1] == "U"


def test_a_program_that_is_not_this_game_is_unsure_throughout():
    asked = (Question(0, "Your name?"), Question(1, "A song?", understood=False))
    start = replace(opening(board_of("ab ba")), questions=asked, grid=None, printed=True)
    for each in start, replace(start, crash=Crash("ValueError")):
        transcript = Transcript([Game(Purpose.OPENING, each)])
        assert letters(transcript) == "UUUUUUUU"
        assert "another game or assignment" in sentence(transcript, R1)
