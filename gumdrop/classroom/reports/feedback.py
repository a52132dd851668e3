"""feedback.zip: each student's feedback, under the name by which their site takes it back."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable

from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.gradebooks.matches import is_default_group
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.upload import Grade, grade_for
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports import pages, text
from gumdrop.classroom.reports.listing import faulty_lines
from gumdrop.marking.intake.sites import Owner
from gumdrop.marking.points import figure
from gumdrop.marking.safe_text import distinct, file_stem, printable_lines

_BY_HAND = "Feedback that the site cannot take, so pass it on from feedback.zip yourself"
_HELD_BACK = "Feedback held back until the mark is settled"


class Feedback:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._files: list[tuple[str, str, bytes]] = []  # how the name starts and ends; content
        self.lists: dict[str, list[str]] = defaultdict(list)  # what to tell, under headings
        for mark in roster.marks:
            if roster.matches[mark.key].is_replaced:
                continue
            if roster.is_settled(mark):
                self._add(mark)
            else:
                self.lists[_HELD_BACK].append(mark.name)
        self.count = len(self._files)

    def to_bytes(self) -> bytes:
        stems = distinct(f"{start}feedback" for start, _, _ in self._files)
        named = zip(stems, self._files, strict=True)
        return _zipped((stem + suffix, content) for stem, (_, suffix, content) in named)

    def _add(self, mark: Mark) -> None:
        entry, match = mark.entry, self._roster.matches[mark.key]
        others = self._roster.recipients_of(mark)
        if self._can_go_back(mark):
            self._add_for_its_site(mark)
            others = [person for person in others if person not in match.owners]
        elif not match.people:
            self._add_by_hand(mark, f"{entry.student} {mark.student_id}")
        for person in others:
            self._add_for(person, mark)

    def _can_go_back(self, mark: Mark) -> bool:
        """The sites go by the number alone, so one that is not borne out could reach a stranger."""
        entry, match = mark.entry, self._roster.matches[mark.key]
        if not entry.site or is_default_group(mark):
            return False
        if match.owners and set(match.owners).isdisjoint(self._roster.recipients_of(mark)):
            return False
        if entry.site == "canvas" and match.owners:
            return match.owners[0].id.lstrip("0") == entry.student_id.lstrip("0")
        return bool(match.owners or not self._roster.book or not mark.edits.shared_with)

    def _add_for_its_site(self, mark: Mark) -> None:
        start, suffix = mark.entry.return_name, mark.entry.return_suffix
        # Canvas shows the feedback under the name of the student's own file.
        if mark.entry.site == "moodle" or suffix == ".html":
            self._files.append((start, ".html", self._page(mark)))
        elif suffix in (".py", ".txt"):
            self._files.append((start, suffix, self._commented_code(mark)))
        elif suffix == ".zip":
            self._files.append((start, suffix, _zipped([("feedback.html", self._page(mark))])))
        else:
            self._add_by_hand(mark, self._roster.name_of(mark))

    def _add_for(self, person: Person, mark: Mark) -> None:
        """Add it for one who has no file on the site. Among groups, their number is a group's."""
        book = self._roster.book
        if book and book.site == "moodle" and not self._roster.has_groups:
            start = Owner(person.name, person.id, "moodle").return_name
            self._files.append((start, ".html", self._page(mark)))
        else:
            self._add_by_hand(mark, f"{person.name} {person.id}")

    def _add_by_hand(self, mark: Mark, name: str) -> None:
        self._files.append((f"{file_stem(name)}_", ".html", self._page(mark)))
        if self._roster.book or any(each.entry.site for each in self._roster.marks):
            self.lists[_BY_HAND].append(name.strip())

    def _grade(self, mark: Mark) -> Grade:
        book, people = self._roster.book, self._roster.matches[mark.key].people
        if book and people:
            return grade_for(mark, people[0], book)
        assert mark.total is not None
        return Grade(mark.total, mark.rubric.out_of, mark.total)

    def _page(self, mark: Mark) -> bytes:
        name = self._roster.name_of(mark)
        return pages.render("feedback.html", mark=mark, name=name, grade=self._grade(mark))

    def _commented_code(self, mark: Mark) -> bytes:
        """Return the student's own program, which still runs, with the feedback as comments."""
        grade = self._grade(mark)
        title = f"Feedback for {self._roster.name_of(mark)}"
        score = f"Grade: {figure(grade.given)} / {figure(grade.maximum)}"
        said = printable_lines("\n".join([title, score, "", *text.breakdown(mark)]))
        # The first line comes before any of theirs that names another encoding.
        lines = ["# coding: utf-8", *(f"# {line}".rstrip() for line in said.split("\n")), ""]
        file, code = next(iter(mark.entry.code.items()), ("", ""))
        faults = faulty_lines(mark, file)
        for number, line in enumerate(code.split("\n"), start=1):
            failed = [each for each in faults.get(number, ()) if mark.word(each) != "passed"]
            if failed and not line.endswith("\\"):
                line += f"  # <-- line {number}: see {', '.join(failed)} above"
            lines.append(line)
        return "\n".join(lines).encode("utf-8", errors="replace")


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The entries carry no date, so that the same feedback makes the same zip."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
