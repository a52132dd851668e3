"""A student's mark: what the grader found, and over that what the instructor decided."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gumdrop.marking.marks.entries import Entry
from gumdrop.marking.results import REQUIREMENTS, Finding, Verdict

POINTS_EACH = 10.0
MOST_NAMED = 5
WORDS = ["passed", "partly", "failed", "unsure"]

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
        return self.weights[requirement] if self.verdict(requirement) is Verdict.PASSED else 0.0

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

    def remarks(self) -> list[tuple[list[str], Finding]]:
        """Return each finding that did not pass and still stands, with all that it is about."""
        alike = defaultdict(list)
        findings = self.entry.outcome.findings
        for name, found in findings.items():
            if found.verdict is not Verdict.PASSED and not self.is_overruled(name):
                cause = found.function, found.place, found.hint
                alike[found.verdict, found.sentence, cause].append(name)
        return [(names, findings[names[0]]) for names in alike.values()]


class Tally:
    """How a class stands."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        self.unsettled = sum(mark.total is None for mark in marks)
        self.perfect = sum(mark.is_perfect for mark in marks)
        self.mistaken = len(marks) - self.unsettled - self.perfect
        self.words = {}
        for name in REQUIREMENTS:
            counts = Counter(mark.word(name) for mark in marks)
            self.words[name] = [(word, counts[word]) for word in WORDS if counts[word]]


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
