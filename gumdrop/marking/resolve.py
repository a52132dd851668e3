"""Decides which requirement each failure costs and which doubts stand, and gives eight findings."""

from dataclasses import dataclass, field, replace

from gumdrop.marking.judging.judge import Judgement
from gumdrop.marking.model.findings import (
    Cause,
    Doubt,
    Failure,
    Finding,
    Findings,
    Pass,
    Reason,
    Unclear,
    found,
)
from gumdrop.marking.model.mistakes import LIKE_AN_EXTRA, Mistake
from gumdrop.marking.model.requirements import R2, R5, R6, R7, R8, STAGES, Requirement
from gumdrop.marking.model.results import Verdict

# A mend settles no doubt of these kinds. It would only take away what the student meant to do.
_BEYOND_PROOF = {
    Reason.OBSTACLE,
    Reason.STANDING_FAULT,
    Reason.CHANCE,
    Reason.OWN_RULE,
    Reason.OWN_LIMIT,
    Reason.UNFINISHED_EXTRA,
}
_LOSS_IN = {R5: Mistake.SPOILED_FALL, R6: Mistake.OVERWRITTEN}
_SHARE_UNSEEN = 0.25


@dataclass(frozen=True)
class Inquiry:
    """A failure that the judge found, and what came of looking into it."""

    seen_as: Requirement
    finding: Finding
    copy: int  # in which it was found
    is_distorted: bool = False  # that copy lacks some code, or does not show the board it holds
    has_code_of_ours: bool = False
    served: Requirement | None = None  # by the faulty code
    is_witnessed: bool = False  # its code was watched as it did that wrong thing
    cause: Cause | None = None
    mended_passes: frozenset[Requirement] = frozenset()  # with the fault out of the way


@dataclass
class Evidence:
    copies: list[Judgement]  # the student's own code first, and then each with one more change
    inquiries: list[Inquiry] = field(default_factory=list)
    unwritten: Findings = field(default_factory=dict)


def resolve(evidence: Evidence) -> Findings:
    charged: Findings = {}
    for inquiry in evidence.inquiries:
        requirement, doubts = blame(inquiry), _standing_doubts(inquiry, evidence)
        has_passed = any(requirement in each.passes for each in evidence.copies[: inquiry.copy + 1])
        if requirement not in charged and not (doubts and has_passed):
            cause = None if doubts else inquiry.cause or inquiry.finding.cause
            charged[requirement] = replace(
                _in_the_terms_of(requirement, inquiry.finding),
                doubts=doubts,
                cause=cause,
                behind=_out_of_the_way(charged, evidence, inquiry.copy),
            )
    findings = {
        each: charged.get(each) or _best_seen(each, evidence, charged) for each in Requirement
    }
    for requirement, finding in evidence.unwritten.items():
        if findings[requirement].verdict is Verdict.UNSURE:
            findings[requirement] = finding
    return findings


def blame(inquiry: Inquiry) -> Requirement:
    """Go by what the faulty code serves, unless the failure could not look like that one's."""
    seen_as, served, finding = inquiry.seen_as, inquiry.served, inquiry.finding
    if served is None:
        return seen_as
    if finding.crash:
        return served
    look_alike = {seen_as, served} <= set(STAGES) or (seen_as, served) == (R8, R7)
    return served if look_alike else seen_as


def _out_of_the_way(charged: Findings, evidence: Evidence, number: int) -> tuple[Requirement, ...]:
    """Return the faults that a changed copy no longer has."""
    copy = evidence.copies[number]
    standing = {(name, copy.findings[name].kind) for name in copy.faults}
    gone = (name for name, each in charged.items() if (name, each.kind) not in standing)
    return tuple(gone) if number else ()


def _in_the_terms_of(stage: Requirement, finding: Finding) -> Finding:
    """What looked like too much removed was lost in the fall or the refill, if that is to blame."""
    if finding.fields.get("mistake") not in LIKE_AN_EXTRA or stage not in _LOSS_IN:
        return finding
    return replace(finding, fields={"mistake": _LOSS_IN[stage]})


def is_seen_enough(finding: Finding) -> bool:
    """Return whether a stage or the score was right in nearly all that a wrong move allows."""
    if finding.kind is not Unclear.SEEN_IN_PART or finding.game:
        return False
    missing = finding.fields["missing"]
    is_vital = any(each in finding.fields.get("vital", ()) for each in missing)
    return not is_vital and _SHARE_UNSEEN * finding.fields["needed"] > len(missing)


def may_hide(name: Requirement, fault: Finding, other: Requirement) -> bool:
    """Return whether a fault in one requirement could keep another from being seen."""
    if fault.crash or fault.kind in (Failure.ENDS_AT_ONCE, Failure.ENDS_FAR_SHORT):
        return True
    return other is R8 if name in (R2, R7) else name is not R8


def may_be_proved(finding: Finding) -> bool:
    return not any(doubt.reason in _BEYOND_PROOF for doubt in finding.doubts)


def _standing_doubts(inquiry: Inquiry, evidence: Evidence) -> tuple[Doubt, ...]:
    """What we refused, changed or could not mend may be the cause of a failure."""
    doubts = list(inquiry.finding.doubts)
    if obstacle := evidence.copies[inquiry.copy].transcript.misleading_obstacle:
        doubts.append(Doubt(Reason.OBSTACLE, obstacle))
    if inquiry.is_distorted:
        doubts.append(Doubt(Reason.STANDING_FAULT if inquiry.seen_as < R7 else Reason.OTHER_FAULT))
    elif inquiry.has_code_of_ours and inquiry.seen_as is R7:
        doubts.append(Doubt(Reason.OTHER_FAULT))

    if inquiry.is_witnessed:
        doubts = [each for each in doubts if each.reason in _BEYOND_PROOF]
    elif inquiry.cause:
        # The stages of a move look alike, so one is proved at fault only once all of them work.
        is_proof = inquiry.seen_as not in STAGES or inquiry.mended_passes.issuperset(STAGES)
        standing = _BEYOND_PROOF if is_proof else {*_BEYOND_PROOF, Reason.OTHER_FAULT}
        doubts = [each for each in doubts if each.reason in standing]
    elif R8 in inquiry.mended_passes:  # it ends rightly on our score, so its own was wrong
        doubts = [each for each in doubts if each.reason is not Reason.UNKNOWN_SCORE]
    return tuple(sorted(doubts, key=lambda each: each.reason not in _BEYOND_PROOF))


def _best_seen(requirement: Requirement, evidence: Evidence, charged: Findings) -> Finding:
    """A requirement that nothing is charged to passes if any copy was seen to meet it."""
    copies = evidence.copies
    for number, copy in enumerate(copies):
        if requirement in copy.passes:
            behind = _out_of_the_way(charged, evidence, number)
            return replace(copy.findings[requirement], behind=behind)
    crash_is_anothers = any(each.crash for each in charged.values())
    for copy in copies if crash_is_anothers and requirement in STAGES else ():
        finding = copy.apart_from_crashes.get(requirement)
        if finding and isinstance(finding.kind, Pass):
            return finding
    seen = [copy.findings[requirement] for copy in copies if requirement in copy.findings]
    unclear = [each for each in seen if isinstance(each.kind, Unclear)]
    shown = [each for each in unclear if each.game]
    if shown:
        return shown[-1]
    in_part = unclear[-1] if unclear else None
    if charged.keys() & STAGES and (
        enough := next(filter(is_seen_enough, reversed(unclear)), None)
    ):
        seen_in = enough.fields["needed"] - len(enough.fields["missing"])
        return found(Pass.AS_FAR_AS_IT_CAN, needed=seen_in)
    hiding = [name for name, each in charged.items() if may_hide(name, each, requirement)]
    standing = {blame(each) for each in evidence.inquiries if each.seen_as in copies[-1].faults}
    in_the_way = [each for each in hiding if each in standing]
    for other in in_the_way or ([] if in_part else hiding):
        hidden = found(Unclear.HIDDEN, by=other, verdict=charged[other].verdict, in_part=in_part)
        return replace(hidden, game=charged[other].game, turn=charged[other].turn)
    return _why_unseen(requirement, copies[-1], in_part)


def _why_unseen(requirement: Requirement, copy: Judgement, in_part: Finding | None) -> Finding:
    if obstacle := copy.transcript.misleading_obstacle:
        stopped = [each for each in copy.findings.values() if each.kind is Unclear.CANNOT_BE_PLAYED]
        return stopped[0] if stopped else found(Unclear.NOT_PLAYED_FAR_ENOUGH, obstacle=obstacle)
    if in_part:
        return in_part
    for finding in copy.findings.values():
        if isinstance(finding.kind, Unclear) and finding.game:
            return finding
    if refused := copy.transcript.games[0].opening.refused:
        return found(Unclear.ANSWERS_REFUSED, questions=[refused])
    return found(Unclear.NO_SCORE_FOUND if requirement is R7 and copy.moves else Unclear.NOT_SEEN)
