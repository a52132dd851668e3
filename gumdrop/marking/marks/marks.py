"""A student's mark: what the grader found, and over that what the instructor decided."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gumdrop.marking.marks.entries import Entry
from gumdrop.marking.results import REQUIREMENTS, Verdict

POINTS_EACH = 10.0
MOST_NAMED = 5

Weights = Mapping[str, float]


@dataclass(frozen=True)
class Edits:
    decided: Mapping[str, Verdict | float] = field(default_factory=dict)  # a verdict, or points
    total: float | None = None
    comment: str = ""
    student_id: str = ""  # for a file that came without one
    game_changed: bool = False  # since these were made


@dataclass(frozen=True)
class Mark:
    entry: Entry
    weights: Weights
    edits: Edits = field(default_factory=Edits)

    @property
    def student_id(self) -> str:
        return self.entry.student_id or self.edits.student_id

    @property
    def name(self) -> str:
        return (
            f"{self.entry.student} ({self.student_id})" if self.student_id else self.entry.student
        )

    def found(self, requirement: str) -> Verdict:
        return self.entry.outcome.findings[requirement].verdict

    def verdict(self, requirement: str) -> Verdict:
        """Return the verdict that counts. Anything short of the full points has failed."""
        decided = self.edits.decided.get(requirement, self.found(requirement))
        if isinstance(decided, Verdict):
            return decided
        return Verdict.PASSED if decided >= self.weights[requirement] else Verdict.FAILED

    def word(self, requirement: str) -> str:
        in_part = 0 < self.earned(requirement) < self.weights[requirement]
        return "partly" if in_part else self.verdict(requirement).value

    def earned(self, requirement: str) -> float:
        if isinstance(decided := self.edits.decided.get(requirement), float):
            return decided
        return self.weights[requirement] * (self.verdict(requirement) is Verdict.PASSED)

    def having(self, verdict: Verdict) -> list[str]:
        return [each for each in REQUIREMENTS if self.verdict(each) is verdict]

    def is_overruled(self, requirement: str) -> bool:
        return self.verdict(requirement) is not self.found(requirement)

    @property
    def out_of(self) -> float:
        return sum(self.weights.values())

    @property
    def total(self) -> float | None:
        """The points, or None while something is unsure."""
        if self.edits.total is not None or self.having(Verdict.UNSURE):
            return self.edits.total
        return round(sum(map(self.earned, REQUIREMENTS)), 2)

    @property
    def passed(self) -> bool:
        return bool(self.having(Verdict.PASSED)) and not self.having(Verdict.FAILED)

    @property
    def is_perfect(self) -> bool:
        return len(self.having(Verdict.PASSED)) == len(REQUIREMENTS)

    def remarks(self) -> list[tuple[list[str], str]]:
        """Return each thing to say about what did not pass, with the requirements it is about."""
        said = defaultdict(list)
        for requirement, finding in self.entry.outcome.findings.items():
            if self.verdict(requirement) is finding.verdict is not Verdict.PASSED:
                said[finding.verdict, finding.sentence].append(requirement)
        return [(requirements, sentence) for (_, sentence), requirements in said.items()]


def figure(points: float) -> str:
    """Return points as people write them.

    >>> figure(80.0), figure(200 / 3)
    ('80', '66.67')
    """
    return f"{points:.2f}".rstrip("0").rstrip(".")


def private_notes(marks: Sequence[Mark]) -> dict[str, list[str]]:
    """Return, by key, the notes that are for the instructor and never for the student."""
    alike = defaultdict(list)
    for mark in marks:
        alike[mark.entry.fingerprint].append(mark)
    notes: dict[str, list[str]] = {}
    for mark in marks:
        own = notes[mark.entry.key] = []
        own += [
            f"You set {each}; the grader found it {mark.found(each).value}."
            for each in mark.edits.decided
            if mark.is_overruled(each) and mark.found(each) is not Verdict.UNSURE
        ]
        if mark.edits.total is not None:
            own.append("You set the points.")
        same = alike[mark.entry.fingerprint]
        if mark.entry.fingerprint and len(same) > 1:
            names = [other.name for other in same[: MOST_NAMED + 1] if other is not mark]
            more = len(same) - 1 - len(names[:MOST_NAMED])
            listed = ", ".join(names[:MOST_NAMED]) + (f" and {more} more" if more else "")
            own.append(f"The code is identical to that of {listed}.")
    return notes
