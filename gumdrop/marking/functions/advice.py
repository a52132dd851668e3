"""What the checker has to say about one function, for the grader to pass on."""

import threading

from gumdrop.marking.functions.checking import Policy, check
from gumdrop.marking.intake.submission import Submission


def hint_for(submission: Submission, their_name: str, stop: threading.Event) -> str:
    """Return a line on the student's function of that name, or "" unless the checker fails it."""
    for finding in check(submission, Policy(), stop).findings.values():
        if finding.function == their_name and finding.comparison:
            return finding.hint or f"{finding.comparison.call}: {finding.sentence}."
    return ""
