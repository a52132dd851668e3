"""What the checker adds to a finding of the grader's that blames one of the seven functions."""

import threading
from dataclasses import replace

from gumdrop.marking.functions.checking import Policy, check
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.findings import Failure
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.model.syntax import suggested_as

_SWAPPED_ELSEWHERE = (
    "{function} is right, so look at its call and at the drawing. "
    "The column gives x, and the row gives y."
)
_TOO_SMALL = (
    "Only a region of {smallest} or more may go, so one neighbour is not enough. "
    "Count the whole region before you remove it."
)


def with_advice(
    finding: WordedFinding,
    submission: Submission,
    rules: Rules,
    stop: threading.Event,
    tells_the_mend: bool,
) -> WordedFinding:
    ours = suggested_as(finding.function)
    if finding.is_only_seen or not ours:
        return finding
    is_swapped = ours == "make_empty_board" and finding.kind == Failure.SIZE_SWAPPED.name
    needs_more = ours == "has_identical_neighbor" and rules.smallest_region > 2 and not finding.hint
    if rules != ASSIGNMENT and not (is_swapped or needs_more):  # the checker knows no others
        return finding

    checked = check(submission, Policy(), stop).findings[ours]
    if checked.verdict is Verdict.PASSED and not checked.sentence:
        # A change there can make up for a fault that is somewhere else.
        if is_swapped:
            return _without_blame(finding, _SWAPPED_ELSEWHERE.format(function=finding.function))
        if needs_more:
            return _without_blame(finding, _TOO_SMALL.format(smallest=rules.smallest_region))
    if checked.function != finding.function or not checked.comparison:
        return finding
    hint = checked.hint or f"{checked.comparison.call}: {checked.sentence}."
    if not tells_the_mend and ". " in hint:
        hint = hint[: hint.index(". ") + 1]
    return replace(finding, hint=f"{hint} {finding.hint}".strip())


def _without_blame(finding: WordedFinding, hint: str) -> WordedFinding:
    return replace(finding, function="", place="", file="", line=0, hint=hint)
