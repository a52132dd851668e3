"""Tells by the sites' own files whether a download is of the assignment that a folder holds.

Moodle gives each student a new number in every assignment, but a group keeps its own. On Canvas a
student keeps theirs, while each file and each gradebook column has a new one.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations
from pathlib import Path

from gumdrop.classroom.gradebooks import canvas_column, names
from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.marks.blind import StandIns
from gumdrop.classroom.record.renames import KnownStudents
from gumdrop.classroom.record.versions import Version
from gumdrop.errors import UserError


class Likeness(IntEnum):
    ANOTHER = 0
    CANNOT_TELL = 1
    HARMLESS = 2  # nothing shows it to be another, and adding it could misplace no grade
    THE_SAME = 3


@dataclass(frozen=True)
class Assignment:
    """What a folder holds, or what a run was given."""

    versions: Sequence[Version] = ()
    book: Gradebook | None = None
    column: str = ""  # of Canvas's gradebook: a title or a number
    has_decisions: bool = False

    @property
    def sites(self) -> set[str]:
        sites = {version.entry.site for version in self.versions if version.entry.site}
        return sites or ({self.book.site} if self.book else set())


def likeness(held: Assignment, given: Assignment) -> Likeness:
    if held.sites and given.sites and held.sites.isdisjoint(given.sites):
        return Likeness.ANOTHER
    shared = _Shared(held, given)
    if shared.has_the_same_files():
        return Likeness.THE_SAME
    if given.book and gradebook_objection(held, given.book, given.column):
        return Likeness.ANOTHER
    if not given.versions:
        return Likeness.THE_SAME if held.sites else Likeness.HARMLESS
    if given.book and not held.book and not held.sites:
        return _by_students_alone(held, given, shared)  # the gradebook says nothing of the folder

    book = given.book or held.book
    from_the_site = [version.entry for version in given.versions if version.entry.site]
    if book and from_the_site:
        directory = Directory(book)
        if directory.objection_to(from_the_site):
            # One alone may have joined the course since the gradebook was downloaded.
            return Likeness.ANOTHER if len(from_the_site) > 1 else Likeness.CANNOT_TELL
        is_of_groups = directory.is_of_groups(entry.student for entry in from_the_site)
        if book.site == "moodle" and not is_of_groups:
            return Likeness.THE_SAME
        return Likeness.CANNOT_TELL
    return _by_students_alone(held, given, shared)


def gradebook_objection(held: Assignment, book: Gradebook, column: str) -> str:
    """Return why a gradebook is not of this assignment, or nothing if it may be."""
    directory = Directory(book)
    if held.book and held.book.site == book.site == "moodle":
        if not directory.has_the_people_of(held.book):
            return f"{book.path} does not have the numbers that this class's worksheet has."
    elif held.column and book.site == "canvas":
        wanted = canvas_column.called(book, column or held.column)
        if book.assignments.get(held.column) not in wanted:
            return f"This class is graded in Canvas's assignment number {held.column}."
    return directory.objection_to([version.entry for version in held.versions])


def refuse_a_mixture(downloads: Mapping[Path, Assignment], is_the_same: bool | None) -> None:
    """Compare the downloads of one command. Those of different sections share no student."""
    for (one, first), (other, second) in permutations(downloads.items(), 2):
        found = likeness(first, Assignment(second.versions))
        is_in_doubt = found is Likeness.CANNOT_TELL and _Shared(first, second).namesakes
        if found is Likeness.ANOTHER or (is_in_doubt and not is_the_same):
            advice = "If they are, add --same-assignment." if is_in_doubt else "Give one at a time."
            raise UserError(f"{one} and {other} do not look to be of one assignment. {advice}")


def _by_students_alone(held: Assignment, given: Assignment, shared: "_Shared") -> Likeness:
    if len(shared.strangers) > max(1, len(shared.namesakes)):
        return Likeness.ANOTHER
    if len(given.versions) == 1:
        site = given.versions[0].entry.site
        if not site or (site == "moodle" and shared.namesakes):
            return Likeness.HARMLESS
    # Nothing of the folder's could reach an upload: it holds a trial, or these same plain files.
    students = {version.entry.key for version in held.versions}
    is_bare = not (held.sites or held.has_decisions)
    if is_bare and len(students) in (1, len(shared.namesakes)):
        return Likeness.HARMLESS
    return Likeness.CANNOT_TELL


class _Shared:
    """The given submissions that have the key or the number of one in the folder."""

    def __init__(self, held: Assignment, given: Assignment) -> None:
        self._given = [each for each in given.versions if each.entry.site] or given.versions
        self._held: dict[str, list[Version]] = defaultdict(list)
        for version in held.versions:
            self._held[version.entry.key].append(version)
        known = KnownStudents(held.versions)
        stand_ins = [StandIns(each.entry for each in side.versions) for side in (held, given)]
        self.namesakes: list[Version] = []
        self.strangers: list[Version] = []  # with another's number
        self._unchanged = 0
        for new in self._given:
            if not (earlier := self._held.get(known.key_of(new) or "")):
                continue
            old = earlier[-1].entry
            is_blind = stand_ins[0].has_one(old) or stand_ins[1].has_one(new.entry)
            is_same_key = old.key == new.entry.key
            if is_blind or is_same_key or names.agree(new.entry.student, old.student):
                self.namesakes.append(new)
                self._unchanged += any(_is_the_same_file(each, new) for each in earlier)
            else:
                self.strangers.append(new)

    def has_the_same_files(self) -> bool:
        """Half must be, since a student who takes the course again may hand in the same file."""
        if not self._unchanged:
            return False
        could_be = len(self.namesakes) + len(self.strangers)
        if not self._given[0].entry.site:  # plain files have no numbers to go with their names
            could_be = min(len(self._given), len(self._held))
        return 2 * self._unchanged >= could_be


def _is_the_same_file(old: Version, new: Version) -> bool:
    if new.entry.site == "canvas" and new.date:
        return old.date == new.date
    return old.is_the_same_as(new)
