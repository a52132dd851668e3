"""Tells a grade that has changed here from one that a person has changed on the site.

We are never told which upload.csv went up, or whether any did. So the record has each one that was
written, and a grade on the site is ours only if one of them can account for it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gumdrop.classroom.gradebooks.canvas_column import NOT_TO_BE_GRADED
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.marking.points import figure, number_in

SECONDS_IN_A_SITTING = 3600
SEND_OURS, KEEP_THEIRS = "send our", "keep the site's"


class Standing(Enum):
    AGREED = "the site has our grade"
    TO_SEND = "it has changed only here"
    SITES = "it has changed only on the site"
    IN_DISPUTE = "it has changed in both places"


@dataclass(frozen=True)
class GradeThen:
    """One student, at the time when an upload.csv was written."""

    ours: float | None  # the grade, if it was in the file or the site had it already
    is_sent: bool = True  # it was in the file
    sites: str = ""  # their cell in the gradebook
    modified: str = ""


@dataclass(frozen=True)
class PastUpload:
    """One upload.csv."""

    assignment: str  # Canvas's number for it
    gradebook: str  # a digest of the one that it was made from
    rows: Mapping[str, GradeThen]  # by the student's id
    time: float = field(default=0.0, compare=False)

    @property
    def sent(self) -> dict[str, float]:
        rows = self.rows.items()
        return {student: row.ours for student, row in rows if row.is_sent and row.ours is not None}


class _Past(NamedTuple):
    number: int  # of the file, counting from the first that was written
    row: GradeThen
    is_from_this_gradebook: bool


def needs_a_fresh_export(now: PastUpload, earlier: Sequence[PastUpload], exported: float) -> bool:
    """Return whether Canvas may have had grades, and changed them, since its gradebook's export.

    Unlike Moodle, it would let the new file write over those changes.
    """
    since = [each for each in earlier if each.sent and each.time > exported]
    if not since or since[-1].sent == now.sent:
        return False
    return now.time - since[0].time > SECONDS_IN_A_SITTING


def cell_of(person: Person) -> str:
    cell = person.grade.strip()
    return "" if cell == "-" else cell


class SiteGrades:
    def __init__(self, book: Gradebook, uploads: Sequence[PastUpload]) -> None:
        self._past: dict[str, list[_Past]] = defaultdict(list)  # by the student's id
        self._had_a_grade: set[str] = set()
        uploads = [each for each in uploads if each.assignment == book.assignment]
        for number, upload in enumerate(uploads, start=1):
            for student, row in upload.rows.items():
                if row.ours is not None:
                    self._past[student].append(_Past(number, row, upload.gradebook == book.digest))
                if row.sites:
                    self._had_a_grade.add(student)
        # One file of each of these sets has gone up.
        self._evidence = set(filter(None, map(self._files_that_explain, book.people)))

    def standing(self, person: Person, ours: float, answer: Decision | None) -> Standing:
        cell = cell_of(person)
        if number_in(cell) == ours:
            # If another was sent since this gradebook was downloaded, that may be there now.
            is_in_doubt = any(
                e.is_from_this_gradebook and e.row.is_sent for e in self._past[person.id]
            )
            return Standing.TO_SEND if is_in_doubt else Standing.AGREED
        if cell.upper() in NOT_TO_BE_GRADED:
            return Standing.SITES
        if answer and answer.condition == self.condition(answer.text, person, ours):
            return Standing.TO_SEND if answer.text == SEND_OURS else Standing.SITES
        if not cell and person.id not in self._had_a_grade:
            return Standing.TO_SEND

        may_be_there = self._may_be_on_the_site(person)
        grades = {row.ours for row in may_be_there}
        if number_in(cell) in grades and not self._was_put_back(person, may_be_there):
            return Standing.TO_SEND
        # If the site has an older grade of ours, the newer one may never have arrived.
        has_arrived = not self._files_that_explain(person) or not may_be_there[0].is_sent
        return Standing.SITES if grades == {ours} and has_arrived else Standing.IN_DISPUTE

    def has_had_ours(self, person: Person) -> bool:
        return bool(self._past[person.id])

    def condition(self, answer: str, person: Person, ours: float) -> str:
        """Return what a person's answer rests on: the grade that lost must not change again."""
        if answer == KEEP_THEIRS:
            return figure(ours)
        return f"{cell_of(person)} {person.modified} {self._last_agreed(person)}"

    def _files_that_explain(self, person: Person) -> frozenset[int]:
        """Return those that sent the grade which the site has now."""
        grade, past = number_in(person.grade), self._past[person.id]
        return frozenset(
            each.number for each in past if each.row.is_sent and each.row.ours == grade
        )

    def _last_agreed(self, person: Person) -> int:
        return max(
            (each.number for each in self._past[person.id] if not each.row.is_sent), default=0
        )

    def _may_be_on_the_site(self, person: Person) -> list[GradeThen]:
        """Return their last row that is known to have gone up, and all since."""
        past = self._past[person.id]
        numbers = {each.number for each in past}
        gone_up = [min(files) for files in self._evidence if files <= numbers]
        start = max([self._last_agreed(person), *gone_up])
        return [each.row for each in past if each.number >= start]

    def _was_put_back(self, person: Person, rows: Sequence[GradeThen]) -> bool:
        """Return whether Moodle has touched the grade since we sent another, yet it is the same."""
        sent_over_it = [row for row in rows if row.is_sent and row.sites == cell_of(person)]
        others = [row for row in sent_over_it if row.ours != number_in(row.sites)]
        return any(row.modified != person.modified for row in others)
