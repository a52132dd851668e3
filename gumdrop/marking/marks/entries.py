"""What the grader found for one student, with the notes that carry no marks."""

import hashlib
import re
import threading
from dataclasses import dataclass

from gumdrop.marking.intake.sources import functions_in
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.marks.player import Player
from gumdrop.marking.results import Outcome

# Some editors put a line or two of their own, and some students their imports, before a header.
_NO_HEADER_YET = re.compile(r"\s*$|#!|#.*coding[:=]|(import|from)\s")
_COMMENT = re.compile(r"""\s*(#|[rRuU]?["'])""")


@dataclass(frozen=True)
class Entry:
    key: str  # knows the student in every run, whatever Excel does to their name
    student: str
    student_id: str
    file: str
    outcome: Outcome
    notes: tuple[str, ...] = ()
    fingerprint: str = ""  # of the code
    site: str = ""
    return_name: str = ""
    played: str = ""  # the name of the kept result, which has the replays


def key_of(student: str, student_id: str) -> str:
    return _digest(f"{student}\n{student_id}")


def grade(submission: Submission, player: Player, stop: threading.Event) -> Entry:
    outcome, played = player.outcome_of(submission, stop)
    return Entry(
        key_of(submission.student, submission.student_id),
        submission.student,
        submission.student_id,
        submission.main.name,
        outcome,
        (*_notes_on_style(submission), *outcome.notes, *submission.notes),
        _fingerprint(submission),
        submission.site,
        submission.return_name,
        played,
    )


def _notes_on_style(submission: Submission) -> list[str]:
    if submission.problem:
        return []
    notes = []
    functions = sum(len(functions_in(text)) for text in submission.sources.values())
    if functions < 3:
        notes.append("It has fewer than three functions.")
    lines = submission.sources[submission.main].split("\n")
    if not _COMMENT.match(next((line for line in lines if not _NO_HEADER_YET.match(line)), "")):
        notes.append("It has no header comment.")
    return notes


def _fingerprint(submission: Submission) -> str:
    """Names of files, blank lines and spaces at the ends of lines make no difference."""
    texts = sorted(
        "\n".join(filter(None, map(str.rstrip, text.split("\n"))))
        for text in submission.sources.values()
    )
    return _digest("\0".join(texts)) if any(texts) else ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", errors="replace")).hexdigest()[:12]
