"""A student's mark: what the grader found, and over that what the instructor decided."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.classroom.marks.edits import Edits
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.marking.results import REQUIREMENTS, Finding, Verdict

WORDS = ["passed", "partly", "failed", "none", "unsure"]

_TO_FILL_IN = Finding(Verdict.UNSURE, "A person marks this line.")


@dataclass(frozen=True)
class Mark:
    """Its methods take the name of a line of the rubric, such as "R4" or "header"."""

    entry: Entry
    rubric: Rubric
    edits: Edits = field(default_factory=Edits)

    @property
    def key(self) -> str:
        return self.entry.key

    @property
    def student_id(self) -> str:
        return self.entry.student_id or self.edits.student_id

    @property
    def name(self) -> str:
        student = self.entry.student
        return f"{student} ({self.student_id})" if self.student_id else student

    def finding(self, line: str) -> Finding:
        return self.entry.findings.get(line, _TO_FILL_IN)

    def found(self, line: str) -> Verdict:
        return self.finding(line).verdict

    def verdict(self, line: str) -> Verdict:
        """Return the verdict that counts. Anything short of the full points has failed."""
        decided = self.edits.decided.get(line, self.found(line))
        if isinstance(decided, Verdict):
            return decided
        return Verdict.PASSED if decided >= self.rubric.points[line] else Verdict.FAILED

    def word(self, line: str) -> str:
        if 0 < self.earned(line) < self.rubric.points[line]:
            return "partly"
        if line in self.rubric.extra_credit and self.verdict(line) is Verdict.FAILED:
            return "none"  # it is no mistake to go without
        return self.verdict(line).value

    def earned(self, line: str) -> float:
        if isinstance(decided := self.edits.decided.get(line), float):
            return decided
        return self.rubric.points[line] if self.verdict(line) is Verdict.PASSED else 0.0

    def is_overruled(self, line: str) -> bool:
        return self.verdict(line) is not self.found(line)

    @cached_property
    def unsure(self) -> list[str]:
        return [line for line in self.rubric.points if self.verdict(line) is Verdict.UNSURE]

    @property
    def so_far(self) -> float:
        points = sum(map(self.earned, self.rubric.points)) + self.edits.adjustment
        return max(0.0, round(points, 2))

    @cached_property
    def total(self) -> float | None:
        """The points, or None while something is unsure."""
        if self.edits.total is not None or self.unsure:
            return self.edits.total
        return self.so_far

    @property
    def passed(self) -> bool:
        verdicts = set(map(self.verdict, REQUIREMENTS))
        return Verdict.PASSED in verdicts and Verdict.FAILED not in verdicts

    @property
    def is_perfect(self) -> bool:
        return all(self.verdict(each) is Verdict.PASSED for each in REQUIREMENTS)

    def remarks(self) -> list[tuple[list[str], Finding]]:
        """Return each finding that did not pass and still stands, with all that it is about."""
        alike = defaultdict(list)
        for line in self.rubric.points:
            if self.word(line) not in ("passed", "none") and not self.is_overruled(line):
                found = self.finding(line)
                cause = found.function, found.place, found.hint
                alike[found.verdict, found.sentence, cause].append(line)
        return [(lines, self.finding(lines[0])) for lines in alike.values()]

    def notes(self) -> list[str]:
        """Return the notes for the student, but for those that a line of the rubric has said."""
        said = {self.finding(line).sentence for line in self.rubric.own_lines}
        return [note for note in self.entry.notes if note not in said]


class Tally:
    """How a class stands."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        settled = [mark for mark in marks if mark.total is not None]
        self.unsettled = len(marks) - len(settled)
        self.perfect = sum(mark.is_perfect for mark in settled)
        self.mistaken = len(settled) - self.perfect
        self._marks = marks

    def words(self, line: str) -> list[tuple[str, int]]:
        counts = Counter(mark.word(line) for mark in self._marks)
        return [(word, counts[word]) for word in WORDS if counts[word]]
