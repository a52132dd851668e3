"""Judges R7, from the score that a game shows or else keeps."""

from collections.abc import Sequence

from gumdrop.marking.judging import doubts
from gumdrop.marking.judging.basics import on_evidence, within_reach
from gumdrop.marking.model.findings import Doubt, Failure, Finding, Pass, Reason, found
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.moves import Move
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.model.scores import (
    Gain,
    Gauge,
    gains_by,
    scoring_moves,
    suspected_gauge,
    wrong_gains,
)
from gumdrop.marking.model.situations import (
    ADDS_UP,
    EARNS_NOTHING,
    Situation,
    Sort,
    needed_for_score,
    of_size,
)


def judge_score(gauge: Gauge, moves: Sequence[Move], rules: Rules) -> Finding:
    removes_lone_ones = any(move.is_wrong and not move.gone for move in moves)
    if removes_lone_ones:  # that is R4's fault
        moves = [move for move in moves if move.gone]
    gains = list(gains_by(gauge, scoring_moves(moves)))
    wrong, lucky = wrong_gains(gauge, moves)
    if wrong:
        finding = _failure(gauge, wrong, gains, moves, rules)
        return finding.doubted(doubts.about_gains(wrong, gains, has_luck=bool(lucky)))
    seen = {each for gain in gains for each in _evidence_from(gain)}
    needed = within_reach(needed_for_score(rules), seen, moves)
    if removes_lone_ones:
        needed.discard(EARNS_NOTHING)
    vital = {ADDS_UP, *(of_size(start) for start, _ in rules.tiers)}
    return on_evidence(
        needed, seen, Pass.SCORES, gauge=gauge, lucky=lucky, sizes=_sizes_in(needed), vital=vital
    )


def judge_a_lost_score(moves: Sequence[Move], rules: Rules) -> Finding | None:
    """No number follows the right score. So one of them may be a wrong score."""
    gauge = suspected_gauge(moves)
    finding = judge_score(gauge, moves, rules) if gauge else None
    if finding and isinstance(finding.kind, Failure):
        return finding.doubted(Doubt(Reason.UNKNOWN_SCORE))
    return finding


def _sizes_in(situations: set[Situation]) -> list[int]:
    return sorted(each.details[0] for each in situations if each.sort is Sort.SIZE)


def _evidence_from(gain: Gain) -> set[Situation]:
    if gain.excess:
        return set()
    if not gain.move.gone:
        return {EARNS_NOTHING}
    size = of_size(len(gain.move.gone))
    return {size, ADDS_UP} if gain.before else {size}


def _failure(
    gauge: Gauge, wrong: Sequence[Gain], gains: Sequence[Gain], moves: Sequence[Move], rules: Rules
) -> Finding:
    gain = min(wrong, key=lambda each: (bool(each.before), len(each.move.gone), each.move.number))
    finding = found(_kind(wrong, gains, rules), gauge=gauge, gain=gain).shown_by(gain.move)
    removes_wrongly = any(move.is_wrong and not move.removed_rightly for move in moves)
    knows_what_went = any(
        (each.move.change and each.move.change.new_color) or each.move.mistake is Mistake.GAPS
        for each in wrong
    )
    if removes_wrongly and not knows_what_went:
        return finding.doubted(Doubt(Reason.STANDING_FAULT))
    if removes_wrongly and all(each.excess > 0 for each in wrong) and 2 * len(wrong) < len(gains):
        return finding.doubted(Doubt(Reason.OTHER_FAULT))  # its search may count a cell twice
    return finding


def _kind(wrong: Sequence[Gain], gains: Sequence[Gain], rules: Rules) -> Failure:
    sizes = {len(gain.move.gone) for gain in wrong}
    starts = [start for start, _ in rules.tiers[1:]]
    if all(gain.after == gain.before for gain in gains):
        return Failure.SCORE_NEVER_CHANGES
    if sizes == {0}:
        return Failure.LONE_GUMDROP_SCORES
    if all(gain.after == gain.due for gain in wrong):
        return Failure.SCORE_DOES_NOT_ADD_UP
    if sizes <= {*starts, *(start - 1 for start in starts)}:
        return Failure.THRESHOLD_IS_OFF
    if all((gain.after - gain.before) * len(gain.move.gone) == gain.due for gain in wrong):
        return Failure.NOT_MULTIPLIED
    return Failure.WRONG_POINTS
