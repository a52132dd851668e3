"""Judges R4 to R6: what a click removes, what falls, and what fills the gaps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gumdrop.marking.judging import doubts
from gumdrop.marking.judging.basics import crashed, on_evidence, within_reach
from gumdrop.marking.model.evidence import evidence_from, needed_for
from gumdrop.marking.model.findings import (
    Doubt,
    Failure,
    Finding,
    Findings,
    Pass,
    Reason,
    Unclear,
    When,
    found,
)
from gumdrop.marking.model.mistakes import LIKE_AN_EXTRA, Change, Mistake, changed
from gumdrop.marking.model.moves import EXTRAS, Habits, Move
from gumdrop.marking.model.requirements import R4, R5, R6, R7, STAGES, Requirement
from gumdrop.marking.model.rules import has_landed
from gumdrop.marking.model.situations import FORKS, NO_FALL, Situation, Sort

_PASSES = {R4: Pass.REMOVES, R5: Pass.FALLS, R6: Pass.REFILLS}
_VAGUE = {*LIKE_AN_EXTRA, Mistake.NOT_NEW, Mistake.NO_FALL, Mistake.ONLY_PAINTED}
# A click that lands on another cell mostly finds a lone gumdrop there, and does nothing.
_ASTRAY = frozenset({Mistake.SWAPPED, Mistake.NOTHING, Mistake.ELSEWHERE, Mistake.LONE_REMOVED})
_MINORITY = 4  # a mistake seen this many times less often than another may be a form of it
_ENOUGH_MOVES = 6  # to say that something happens every time


def judge_clicks(moves: Sequence[Move], habits: Habits) -> Findings:
    findings = {stage: _on_the_evidence(stage, moves, habits) for stage in STAGES}
    if sameness := _judge_sameness(moves):
        findings[R6] = sameness
    regions = [move for move in moves if move.gone and move.number and move.is_judged]
    slow = [move for move in regions if move.turn.ignored_a_click]
    if 2 * len(slow) > len(regions):
        findings[R4] = found(Unclear.TWO_CLICKS_A_MOVE).seen_in(slow[0].game, slow[0].number)
    return findings | _judge_mistakes(moves)


def is_vague(finding: Finding) -> bool:
    """Return whether a fault in another stage of the move could look the same."""
    if finding.kind is Failure.WRONG_MOVE:
        return finding.fields["mistake"] in _VAGUE
    return finding.kind in (Failure.REFILLS_ONE_COLOR, Failure.TOP_IS_COPIED)


def _on_the_evidence(stage: Requirement, moves: Sequence[Move], habits: Habits) -> Finding:
    seen = {each for move in moves for each in evidence_from(move).get(stage, ())}
    aside = [move for move in moves if move.aside in EXTRAS and not move.is_last]
    extras = [move.aside for move in aside]
    needed = within_reach(needed_for(stage, habits), seen, moves)
    finding = on_evidence(needed, seen, _PASSES[stage], extras=extras, vital=FORKS)
    if aside and finding.kind is Unclear.SEEN_IN_PART:
        return finding.seen_in(aside[0].game, aside[0].number)
    return finding


def _judge_sameness(moves: Sequence[Move]) -> Finding | None:
    """Fail gaps that are always filled, but not by chance."""
    right = [move for move in moves if move.is_judged and move.gone and not move.mistake]
    if any(move.is_wrong and move.mistake is Mistake.TOO_FEW for move in moves):
        right = [move for move in right if move.surely_removed]  # one that is left looks new
    changes = [move.change for move in right if move.change]
    if len(changes) < _ENOUGH_MOVES:
        return None
    if len({color for change in changes for color in change.new_cells(change.gone)}) == 1:
        return found(Failure.REFILLS_ONE_COLOR).shown_by(right[0])
    if all(each.after[0][col] == each.before[0][col] for each in changes for _, col in each.gone):
        return found(Failure.TOP_IS_COPIED).shown_by(right[0])
    return None


def _judge_mistakes(moves: Sequence[Move]) -> Findings:
    wrong = [move for move in moves if move.is_wrong]
    usual = Counter(move.mistake.requirement for move in wrong if move.mistake).most_common(1)
    # A mistake that is not clear counts only towards the stage that goes wrong most.
    clear = [
        m for m in wrong if _is_clear(m) or (m.mistake and m.mistake.requirement is usual[0][0])
    ]
    by_stage = {
        stage: [move for move in clear if move.mistake and move.mistake.requirement is stage]
        for stage in STAGES
    }
    most = max(sum(m.mistake is not Mistake.GAPS for m in own) for own in by_stage.values())
    findings = {}
    for stage, own in by_stage.items():
        if not own:
            continue
        move, mistake = _best_example(own, moves)
        finding = Finding(Failure.WRONG_MOVE, {"mistake": mistake}, weight=len(own)).shown_by(move)
        is_rare = _MINORITY * len(own) < most and mistake is not Mistake.GAPS
        if is_rare or (not any(map(_is_clear, own)) and any(map(_is_clear, wrong))):
            finding = finding.doubted(Doubt(Reason.OTHER_FAULT))
        findings[stage] = finding.doubted(doubts.about_moves(own, moves))
    return findings


def _is_clear(move: Move) -> bool:
    """Return whether its mistake is surely of that stage. Unknown new gumdrops can mislead."""
    assert move.mistake
    if move.mistake is Mistake.NOTHING:
        return not move.turn.draws  # or else new gumdrops may be just like the old
    if move.mistake in (Mistake.GAPS, Mistake.LONE_REMOVED, Mistake.TWO_MOVES):
        return True
    change = move.change
    knows_the_new = change and (change.new_color or not move.turn.draws or _shows_no_new(change))
    return bool(knows_the_new) and move.mistake not in LIKE_AN_EXTRA


def _shows_no_new(change: Change) -> bool:
    """Return whether the gaps are still open: where the region was, or at the top."""
    tops = {(0, col) for _, col in changed(change.before, change.after)}
    return any(all(change.after[r][c] is None for r, c in gaps) for gaps in (change.gone, tops))


def _best_example(wrong: Sequence[Move], moves: Sequence[Move]) -> tuple[Move, Mistake]:
    """An explanation is given only if it fits more moves than it does not."""
    wrong = [move for move in wrong if not move.game.opening.is_large] or wrong
    counts = Counter(move.mistake for move in wrong)
    clear = Counter(move.mistake for move in wrong if _is_clear(move)) or counts
    often = [each for each in Mistake if _MINORITY * clear[each] >= max(clear.values())]
    mistake = often[0]
    if counts[Mistake.SWAPPED] and _ASTRAY.issuperset(counts):
        mistake = Mistake.SWAPPED
    examples = [move for move in wrong if move.mistake is mistake]
    move = min(examples, key=lambda each: (len(each.turn.before.gaps), len(each.gone), each.number))
    if mistake is Mistake.SWAPPED and sum(map(_shows_x_and_y_right, moves)) > counts[mistake]:
        return move, Mistake.ELSEWHERE
    if mistake is Mistake.LONE_REMOVED and _edges_that_wrap(wrong, moves):
        return move, Mistake.WRAPS
    if mistake is Mistake.WRAPS and 2 * sum(bool(_edges_baited(m)) for m in wrong) <= len(wrong):
        return move, Mistake.TOO_MANY if move.gone else Mistake.LONE_REMOVED
    return move, mistake


def _shows_x_and_y_right(move: Move) -> bool:
    row, col = move.turn.cell
    return bool(move.gone) and (col, row) not in move.gone and move.is_judged and not move.mistake


def _edges_that_wrap(wrong: Sequence[Move], moves: Sequence[Move]) -> bool:
    """Return whether each wrong move had its colour across an edge where no right one had."""
    right = [move for move in moves if move.is_judged and not move.mistake]
    sound = set[Situation]().union(*map(_edges_baited, right))
    return all(_edges_baited(move) - sound for move in wrong)


def _edges_baited(move: Move) -> set[Situation]:
    return {each for each in move.situations if each.sort is Sort.ACROSS}


def judge_crashes(moves: Sequence[Move]) -> Findings:
    """Put the first crash down to the stage that seems to have been under way."""
    crashes = [move for move in moves if move.turn.crash and not move.is_last]
    # A fault that a small board shows is easier to see and to mend, so it comes first.
    is_wrong_when_small = any(move.is_wrong and not move.game.opening.is_large for move in moves)
    if not crashes or (is_wrong_when_small and all(m.game.opening.is_large for m in crashes)):
        return {}
    crash = crashes[0].turn.crash
    assert crash
    same = [move for move in crashes if move.turn.crash and move.turn.crash.place == crash.place]
    move = min(same, key=lambda each: each.number)
    assert move.turn.crash
    finding = crashed(move.turn.crash, When.AFTER_A_CLICK).shown_by(move)
    stage = _stage_under_way(same)
    if _only_follow_wrong_moves(crashes, moves) and stage in _judge_mistakes(moves):
        return {}  # that stage's own mistake comes first
    return {stage: replace(finding, weight=len(moves))}


def _only_follow_wrong_moves(crashes: Sequence[Move], moves: Sequence[Move]) -> bool:
    return {move.game for move in crashes} <= {move.game for move in moves if move.is_wrong}


def _stage_under_way(crashes: Sequence[Move]) -> Requirement:
    if not all(move.gone for move in crashes):
        return R4
    turn, gone = crashes[0].turn, crashes[0].gone
    before = turn.before.board
    last = turn.after.board if turn.after else before
    landed = last != before and has_landed(before, gone, last)
    if (landed and all(map(all, last))) or turn.draws >= len(gone):
        return R7
    if turn.draws or (landed and NO_FALL not in crashes[0].situations):
        return R6
    always_falls = all(NO_FALL not in move.situations for move in crashes)
    return R5 if always_falls and changed(before, last) >= gone else R4
