"""upload.csv. It holds no more than the site needs, so that an import changes nothing else."""

import re
from collections import defaultdict
from datetime import datetime, timezone

from gumdrop.classroom.gradebooks.canvas_column import NOT_TO_BE_GRADED
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.roster import Grade, Roster
from gumdrop.classroom.gradebooks.site_grades import GradeThen, Standing, cell_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.sheets import Sheet
from gumdrop.marking.points import as_number, figure, number_in
from gumdrop.marking.safe_text import as_cell

_ENGLISH_DATE = re.compile(
    r"(?:[\d\s,:-]|[AP]M|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|"
    r"May|June|July|August|September|October|November|December)*",
    re.ASCII | re.IGNORECASE,
)


class GradeUpload:
    def __init__(self, roster: Roster, book: Gradebook) -> None:
        self._roster, self._book = roster, book
        self.lists: dict[str, list[str]] = defaultdict(list)  # what to tell, under headings
        self.written: dict[str, GradeThen] = {}  # for the record, by the student's id
        self._rows: list[list[str]] = []
        self.agreed = 0
        for mark in roster.marks:
            self._list_match(mark)
        for person in book.people:
            self._add(person)
        if not all(person.maximum for person in book.people):
            self.lists["Not scaled"].append("the gradebook has no Points Possible row")
        self.filled = len(self._rows)

    def to_bytes(self) -> bytes:
        book, headings = self._book, self._book.sheet.rows[0]
        top = [*self._identity(headings), book.grade_heading]
        if book.modified_column is not None:
            top.append(headings[book.modified_column].strip())
        # Canvas tells a semicolon for itself. Moodle's form starts on the comma.
        delimiter = ";" if book.site == "canvas" and book.sheet.delimiter == ";" else ","
        return Sheet([top, *self._rows], delimiter, book.sheet.has_bom).to_bytes()

    def _identity(self, downloaded: list[str]) -> list[str]:
        return [as_cell(downloaded[column].strip()) for column in self._book.identity_columns]

    def _add(self, person: Person) -> None:
        grade, standing = self._roster.grade_of(person), self._roster.standing_of(person)
        name, sites, ours = self._name(person), cell_of(person), None
        if grade is None:
            self._list_why_blank(person)
        elif standing is Standing.TO_SEND:
            ours = grade.given
            self._send(person, grade)
        elif standing is Standing.AGREED:
            ours = grade.given
            self.agreed += 1
        elif standing is Standing.SITES:  # one in dispute is listed among the questions
            both = f"{name}: {sites or 'no grade'} there, {figure(grade.given)} here"
            if sites.upper() in NOT_TO_BE_GRADED:
                self.lists["Left as it is, being excused or not assigned"].append(both)
            else:
                self.lists["Left as it was set on the site"].append(both)
        if sites or ours is not None:
            is_sent = standing is Standing.TO_SEND
            self.written[person.id] = GradeThen(ours, is_sent, sites, person.modified)

    def _send(self, person: Person, grade: Grade) -> None:
        name = self._name(person)
        cell = as_number(grade.given, bool(re.search(r",\d\d?$", person.maximum.strip())))
        if grade.given < grade.earned:
            capped = f"{name}: {figure(grade.earned)} to {cell}"
            self.lists["Capped, as Moodle drops a grade above the maximum"].append(capped)
        if number_in(person.grade) not in (None, grade.given):
            self.lists["An earlier grade changes"].append(f"{name}: {cell_of(person)} to {cell}")
        if grade.given == 0:
            is_moodle = self._book.site == "moodle"
            heading = "Zeros, which a Moodle after 5.1 may skip" if is_moodle else "Zeros"
            self.lists[heading].append(name)
        row = [*self._identity(self._book.sheet.rows[person.row]), cell]
        if self._book.modified_column is not None:
            row.append(self._date_for_moodle(person.modified))
        self._rows.append(row)

    def _date_for_moodle(self, modified: str) -> str:
        """Moodle skips a grade that it has changed since this date, and reads only English ones.

        The time of the download guards the same changes as the date that it cannot read.
        """
        if _ENGLISH_DATE.fullmatch(modified):
            return modified
        return datetime.fromtimestamp(self._book.saved, timezone.utc).isoformat(timespec="seconds")

    def _name(self, person: Person) -> str:
        is_nameless = self._book.is_blind and person.status
        return f"{person.name} ({person.status[0]})" if is_nameless else person.name

    def _list_why_blank(self, person: Person) -> None:
        marks, name = self._roster.marks_of(person), self._name(person)
        left = f"{name} (keeps {cell_of(person)})" if cell_of(person) else name
        if not marks and self._roster.site and self._roster.site.has_had_ours(person):
            self.lists["Left blank, though an earlier upload.csv had a grade for them"].append(left)
        elif not marks and person.has_submitted:
            self.lists["Left blank, though the worksheet has a submission of theirs"].append(left)
        elif not marks:
            self.lists["Left blank, with no submission"].append(left)
        elif len(marks) > 1:
            both = " and ".join(mark.name for mark in marks)
            self.lists["Left blank, with more than one submission"].append(f"{left}: {both}")
        elif self._roster.mark_for(person, marks[0]).is_held:
            self.lists["Left blank, held for your answer"].append(left)
        else:
            unsure = ", ".join(marks[0].unsure) or "whose it is"
            self.lists["Left blank, still unsure"].append(f"{left}: {unsure}")

    def _list_match(self, mark: Mark) -> None:
        match = self._roster.match(mark)
        if mark.is_left_out:
            self.lists["Left out by you"].append(mark.name)
            return
        if not match.people and not match.question:
            self.lists["Not found in the gradebook"].append(mark.name)
        if match.owners and not mark.entry.student_id:
            how = "by the id in marks.csv" if mark.student_id else "by name alone"
            self.lists[f"Matched {how}"].append(f"{mark.name} as {match.owners[0].name}")
        if mark.entry.site and any(owner.has_submitted is False for owner in match.owners):
            heading = "No submission in the worksheet, so it is old or another assignment's"
            self.lists[heading].append(mark.name)
        for partner in match.partners:
            self.lists["Partners, who get the same grade"].append(
                f"{partner.name} with {mark.name}"
            )
        for person, why in match.offers.items():
            heading = 'Offered, for you to put in "shared with" (or write nobody there)'
            self.lists[heading].append(f"{mark.name}: {person.label}, {why}")
        if match.is_replaced:
            self.lists["Not used, as its student has another's grade"].append(mark.name)
