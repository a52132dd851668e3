"""What the grader found in one version of a student's files, with the notes that carry no marks."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

from gumdrop.classroom.marks.code_facts import CodeFacts
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import Outcome, WordedFinding, all_unsure

NOT_PLAYED = all_unsure("No game was played for this row.")


@dataclass(frozen=True)
class Entry:
    key: str  # knows the student in every run, whatever the site or Excel does to their name
    student: str
    student_id: str
    file: str
    outcome: Outcome
    notes: tuple[str, ...] = ()
    fingerprint: str = ""  # of the code
    site: str = ""
    return_name: str = ""
    return_suffix: str = ".py"  # of the file that Canvas will show the feedback as
    is_late: bool = False  # as Canvas's download tells; Moodle's worksheet has its own words
    played: str = ""  # the name of the kept result, which has the replays
    code: Mapping[str, str] = field(default_factory=dict)  # by file, the main one first
    file_names: tuple[str, ...] = ()  # of all that was handed in
    date: float = 0.0  # higher for a later one, or 0 if unknown; on Canvas, the file's number
    is_by_hand: bool = False  # it is a row that a person added, and has no file

    @property
    def facts(self) -> CodeFacts:
        return _facts_of(*self.code.values())

    @cached_property
    def findings(self) -> Mapping[str, WordedFinding]:
        """Those of play, and those of the code, by the name of the rubric's line."""
        in_code = self.facts.findings(self.outcome.challenges) if self.code else {}
        return {**in_code, **self.outcome.findings}


def key_of(student: str, student_id: str) -> str:
    return digest(f"{student}\n{student_id}")


def by_hand(key: str, name: str, student_id: str = "") -> Entry:
    return Entry(key, name, student_id, "", NOT_PLAYED, is_by_hand=True)


def entry_for(submission: Submission, outcome: Outcome = NOT_PLAYED, played: str = "") -> Entry:
    paths = sorted(submission.sources, key=lambda path: path != submission.main)
    folder = submission.main.parent
    code = {str(path.relative_to(folder)): submission.sources[path] for path in paths}
    on_style = _facts_of(*code.values()).notes() if code else []
    names = {*submission.file_names, *(path.name for path in paths)}
    return Entry(
        key=key_of(submission.student, submission.student_id),
        student=submission.student,
        student_id=submission.student_id,
        file=submission.main.name,
        outcome=outcome,
        notes=(*on_style, *outcome.notes, *submission.notes),
        fingerprint=_fingerprint(submission),
        site=submission.site,
        return_name=submission.return_name,
        return_suffix=submission.return_suffix,
        is_late=submission.is_late,
        played=played,
        code=code,
        file_names=tuple(sorted(names)),
        date=submission.date,
    )


@cache
def _facts_of(*texts: str) -> CodeFacts:
    return CodeFacts(texts)


def _fingerprint(submission: Submission) -> str:
    """Names of files, blank lines and spaces at the ends of lines make no difference."""
    texts = sorted(
        "\n".join(filter(None, map(str.rstrip, text.split("\n"))))
        for text in submission.sources.values()
    )
    return digest("\0".join(texts)) if any(texts) else ""


def digest(content: str | bytes) -> str:
    data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:12]
