"""feedback.zip: each student's feedback, under the name by which their site takes it back."""

import dataclasses
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence

from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.gradebooks.matches import is_default_group
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import Standing, cell_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports import pages
from gumdrop.classroom.reports.letter import Letter
from gumdrop.marking.intake.sites import Owner
from gumdrop.marking.safe_text import distinct, file_stem

_BY_HAND = "Feedback that the site cannot take, so pass it on from feedback.zip yourself"
_HELD_BACK = "Feedback held back until the mark is settled"
_BY_CANVAS = "Feedback that Canvas passes on to every member of the group"


class Feedback:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._files: list[tuple[str, str, bytes]] = []  # how the name starts and ends; content
        self.lists: dict[str, list[str]] = defaultdict(list)  # what to tell, under headings
        self._is_for_a_site = bool(roster.book) or any(each.entry.site for each in roster.marks)
        for mark in roster.marks:
            if roster.match(mark).is_replaced:
                continue
            standings = map(roster.standing_of, roster.recipients_of(mark))
            if roster.is_settled(mark) and {None, Standing.IN_DISPUTE}.isdisjoint(standings):
                self._add(mark)
            else:
                self.lists[_HELD_BACK].append(mark.name)
        for person in filter(roster.is_given_zero, roster.book.people if roster.book else ()):
            grade = roster.grade_of(person)
            if grade and roster.standing_of(person) is not Standing.SITES:
                page = pages.render("nothing.html", name=person.name, maximum=grade.maximum)
                self._add_for(person, page)
        self.count = len(self._files)

    def to_bytes(self) -> bytes:
        stems = distinct(f"{start}feedback" for start, _, _ in self._files)
        named = zip(stems, self._files, strict=True)
        return _zipped((stem + suffix, content) for stem, (_, suffix, content) in named)

    def _add(self, mark: Mark) -> None:
        entry, match = mark.entry, self._roster.match(mark)
        others = self._roster.recipients_of(mark)
        if self._can_go_back(mark):
            is_a_canvas_group = self._roster.is_a_canvas_groups(mark)
            is_for_a_group = len(match.owners) > 1 or is_a_canvas_group
            reached = match.people if is_a_canvas_group else match.owners
            alone = reached[0] if reached and not is_for_a_group else None
            self._add_for_its_site(self._letter(mark, alone), reached)
            # What is said to one member must not reach the rest of the group.
            told = [p for p in reached if alone or not self._roster.own_part_of(p)]
            others = [person for person in others if person not in told]
        elif not match.people:
            self._add_by_hand(self._letter(mark, None).page(), f"{entry.student} {mark.student_id}")
        for person in others:
            self._add_for(person, self._letter(mark, person).page())

    def _can_go_back(self, mark: Mark) -> bool:
        """The sites go by the number alone, so one that is not borne out could reach a stranger."""
        entry, match = mark.entry, self._roster.match(mark)
        if not entry.site or is_default_group(mark):
            return False
        if match.owners and set(match.owners).isdisjoint(self._roster.recipients_of(mark)):
            return False
        if entry.site == "canvas" and not _takes_feedback_on_canvas(mark):
            return False
        if entry.site == "canvas" and match.owners:
            return match.owners[0].id.lstrip("0") == entry.student_id.lstrip("0")
        return bool(match.owners or not self._roster.book or not mark.edits.shared_with)

    def _add_for_its_site(self, letter: Letter, reached: Sequence[Person]) -> None:
        entry = letter.mark.entry
        start, suffix = entry.return_name, entry.return_suffix
        # Canvas shows the feedback under the name of the student's own file.
        if entry.site == "moodle" or suffix == ".html":
            self._files.append((start, ".html", letter.page()))
        elif suffix == ".zip":
            self._files.append((start, suffix, _zipped([("feedback.html", letter.page())])))
        else:
            self._files.append((start, suffix, letter.commented_code()))
        if entry.site == "canvas" and len(reached) > 1:
            self.lists[_BY_CANVAS].append(f"{entry.student}: {letter.name}")

    def _add_for(self, person: Person, page: bytes) -> None:
        """Add it for one who has no file on the site. Among groups, their number is a group's."""
        book = self._roster.book
        if book and book.site == "moodle" and not self._roster.has_groups:
            start = Owner(person.name, person.id, "moodle").return_name
            self._files.append((start, ".html", page))
        else:
            self._add_by_hand(page, f"{person.name} {person.id}")

    def _add_by_hand(self, page: bytes, name: str) -> None:
        self._files.append((f"{file_stem(name)}_", ".html", page))
        if self._is_for_a_site:
            self.lists[_BY_HAND].append(name.strip())

    def _letter(self, mark: Mark, person: Person | None) -> Letter:
        roster = self._roster
        name, people = roster.name_of(mark), roster.match(mark).people
        mark = roster.mark_for(person, mark) if person else mark
        grade = roster.scaled(mark, person or next(iter(people), None))
        assert grade
        sites = cell_of(person) if person and roster.standing_of(person) is Standing.SITES else ""
        return Letter(dataclasses.replace(mark, is_blind=False), name, grade, sites)


def _takes_feedback_on_canvas(mark: Mark) -> bool:
    """Canvas ignores a name with no file's number in it, as a text or a link has."""
    entry = mark.entry
    has_a_files_number = re.search(r"_[^_]+_\d+_$", entry.return_name) is not None
    return has_a_files_number and entry.return_suffix in (".py", ".txt", ".zip", ".html")


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The entries carry no date, so that the same feedback makes the same zip."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
