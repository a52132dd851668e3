"""Adds a download to the record. An old download never takes the place of a newer one."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from gumdrop.classroom.marks.blind import StandIns
from gumdrop.classroom.marks.columns import FILE
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.renames import KnownStudents
from gumdrop.classroom.record.versions import Files, Version
from gumdrop.marking.intake.sites import Owner

SOURCE = "a download"


class Arrivals:
    def __init__(self, book: Classbook, given: Sequence[tuple[Version, Files]]) -> None:
        self._book, self._record = book, book.record
        self.keys: set[str] = set()  # of the students given
        self.resubmitted: list[str] = []
        self.passed_over: list[str] = []  # whose file is older than the one that counts
        self._stand_ins = StandIns(version.entry for version, _ in given)
        # One plain file is a student's own check, or one that the instructor has picked out.
        self._is_own_file = len(given) == 1 and not given[0][0].entry.site
        while given:
            given = self._add_one_for_each_student(given)

    def _add_one_for_each_student(
        self, given: Sequence[tuple[Version, Files]]
    ) -> list[tuple[Version, Files]]:
        """Return the rest, which are from further downloads."""
        self._roster, versions = self._book.roster(), self._record.versions()
        self._versions: dict[str, dict[int, Version]] = defaultdict(dict)
        for version in versions:
            self._versions[version.entry.key][version.id] = version
        known, added, rest = KnownStudents(versions), set(), []
        for version, files in given:
            key = known.key_of(version) or version.entry.key
            if key in added:
                rest.append((version, files))
            elif key in self._versions:
                self._add_to(self._roster.rows[key], self._named_alike(key, version), files)
            else:
                self._record.add_version(version, files)
                known.add(version)
            added.add(key)
        self.keys |= added
        return rest

    def _named_alike(self, key: str, new: Version) -> Version:
        """Give all of a student's versions their latest name. A stand-in replaces no name."""
        versions = self._versions[key]
        named = versions[self._roster.rows[key].version].entry
        if not (named.site and self._stand_ins.has_one(new.entry)):
            named = new.entry
        for version in list(versions.values()):
            renamed = _renamed(version, key, named)
            if renamed != version and version.entry.site:
                versions[version.id] = renamed
                self._record.update_version(renamed)
        return _renamed(new, key, named)

    def _add_to(self, mark: Mark, new: Version, files: Files) -> None:
        versions = self._versions[mark.key]
        counting = versions[mark.version]
        same = next((v for v in (counting, *versions.values()) if v.is_the_same_as(new)), None)
        is_older = 0 < new.date < counting.date and not self._is_own_file
        if same is counting:
            if not (is_older and counting.has_files):
                self._record.update_version(dataclasses.replace(new, id=counting.id), files)
        elif self._is_own_file and not mark.history.decisions:
            self._record.remove_version(counting.id)  # nothing refers to it
            self._record.add_version(new, files)
        elif same is None:
            number = self._record.add_version(new, files)
            if is_older and new.entry.site == "canvas":
                self.passed_over.append(mark.key)
            else:
                is_in_doubt = _is_of_an_earlier_release(counting) and not self._is_surely_later(new)
                self._let_it_count(mark, number, is_question=is_older or is_in_doubt)
        elif self._is_own_file or new.date > max(same.date, counting.date):
            self._record.update_version(dataclasses.replace(new, id=same.id), files)
            self._let_it_count(mark, same.id, is_question=not self._is_surely_later(new))
        else:
            if not same.has_files:
                self._record.update_version(dataclasses.replace(new, id=same.id), files)
            self.passed_over.append(mark.key)

    def _is_surely_later(self, new: Version) -> bool:
        """An earlier file with a later date may be an old download that was copied or rezipped."""
        is_at_their_desk = not (new.entry.site or self._roster.book)
        return self._is_own_file or is_at_their_desk or new.entry.site == "canvas"

    def _let_it_count(self, mark: Mark, version: int, *, is_question: bool) -> None:
        decision = Decision(mark.key, FILE, str(version), mark.version, is_question=is_question)
        self._book.decide([decision], SOURCE)
        if not is_question:
            self.resubmitted.append(mark.key)


def _is_of_an_earlier_release(version: Version) -> bool:
    """Those kept no date and no earlier file, so another file may as well be an older one."""
    return bool(version.entry.fingerprint) and not version.has_files


def _renamed(version: Version, key: str, named: Entry) -> Version:
    entry = dataclasses.replace(version.entry, key=key)
    if (entry.student, entry.student_id) != (named.student, named.student_id):
        file_number = f"{version.date:.0f}" if entry.site == "canvas" and version.date else ""
        owner = Owner(named.student, named.student_id, entry.site, file_number)
        entry = dataclasses.replace(
            entry, student=owner.name, student_id=owner.id, return_name=owner.return_name
        )
    return dataclasses.replace(version, entry=entry)
