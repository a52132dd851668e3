"""What the checker has to say about one function, for the grader to pass on."""

import threading

from gumdrop.marking.functions.marking import Policy, mark
from gumdrop.marking.intake.submission import Submission


def hint_for(submission: Submission, their_name: str, stop: threading.Event) -> str:
    """Return a line on the student's function of that name, or "" unless the checker fails it."""
    for check in mark(submission, Policy(), stop).checks:
        failure = check.failure
        if failure and failure.call.startswith(f"{their_name}("):
            return failure.hint or f"{failure.call}: {failure.summary}."
    return ""
