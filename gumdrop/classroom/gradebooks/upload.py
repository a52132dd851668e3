"""upload.csv. It holds no more than the site needs, so that an import changes nothing else."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.sheets import Sheet, read_sheet
from gumdrop.errors import UserError
from gumdrop.marking.points import as_number, figure, number_in, rounded
from gumdrop.marking.safe_text import as_cell


@dataclass(frozen=True)
class Grade:
    """A total on the gradebook's scale."""

    earned: float
    maximum: float
    given: float  # what the site is sent


def grade_for(mark: Mark, person: Person, book: Gradebook) -> Grade:
    assert mark.total is not None
    maximum = number_in(person.maximum) or mark.rubric.out_of
    earned = rounded(mark.total / mark.rubric.out_of * maximum, maximum)
    # Moodle skips a grade above the maximum without a word. Canvas takes it.
    return Grade(earned, maximum, min(earned, maximum) if book.site == "moodle" else earned)


class Upload:
    def __init__(self, roster: Roster, book: Gradebook) -> None:
        self._roster, self._book = roster, book
        self.lists: dict[str, list[str]] = defaultdict(list)  # what to tell, under headings
        self._rows = []
        for mark in roster.marks:
            self._list_match(mark)
        for person in book.people:
            if grade := self._grade(person):
                self._rows.append(self._row(book.sheet.rows[person.row], grade))
        if not all(person.maximum for person in book.people):
            self.lists["Not scaled"].append("the gradebook has no Points Possible row")
        self.filled = len(self._rows)

    def to_bytes(self) -> bytes:
        sheet = self._book.sheet
        headings = self._row(sheet.rows[0], sheet.rows[0][self._book.grade_column])
        delimiter = ";" if sheet.delimiter == ";" else ","  # the two that both sites read
        return Sheet([headings, *self._rows], delimiter, sheet.has_bom).to_bytes()

    def needs_a_fresh_worksheet(self, earlier: Path) -> bool:
        """Return whether other grades were written before, and Moodle's dates have not moved."""
        book, column = self._book, self._book.modified_column
        if column is None or not earlier.is_file() or earlier.read_bytes() == self.to_bytes():
            return False
        wanted = book.identity_columns[0], column
        try:
            headings, *rows = read_sheet(earlier).rows
            who, when = (headings.index(book.sheet.rows[0][n]) for n in wanted)
            then = {(row[who], row[when]) for row in rows}
        except (UserError, ValueError, IndexError):  # it is from another gradebook
            return False
        return bool(then) and then <= {(row[wanted[0]], row[column]) for row in book.sheet.rows}

    def _row(self, downloaded: list[str], grade: str) -> list[str]:
        row = [*(as_cell(downloaded[n]) for n in self._book.identity_columns), grade]
        if self._book.modified_column is not None:
            row.append(downloaded[self._book.modified_column])
        return row

    def _grade(self, person: Person) -> str:
        """Return a person's cell, or list why they have none."""
        marks, before = self._roster.marks_of(person), person.grade.strip()
        name = person.name
        if self._book.is_blind and person.status:
            name += f" ({person.status[0]})"
        left = f"{name} (keeps {before})" if before else name
        if not marks:
            self.lists["Left blank, with no submission"].append(left)
        elif len(marks) > 1:
            both = " and ".join(mark.name for mark in marks)
            self.lists["Left blank, with more than one submission"].append(f"{left}: {both}")
        elif not self._roster.is_settled(marks[0]):
            unsure = ", ".join(marks[0].unsure) or "whose it is"
            self.lists["Left blank, still unsure"].append(f"{left}: {unsure}")
        else:
            grade = grade_for(marks[0], person, self._book)
            cell = as_number(grade.given, bool(re.search(r",\d\d?$", person.maximum.strip())))
            if grade.given < grade.earned:
                capped = f"{name}: {figure(grade.earned)} to {cell}"
                self.lists["Capped, as Moodle drops a grade above the maximum"].append(capped)
            if before not in ("", "-") and number_in(before) != grade.given:
                self.lists["An earlier grade changes"].append(f"{name}: {before} to {cell}")
            return cell
        return ""

    def _list_match(self, mark: Mark) -> None:
        match = self._roster.matches[mark.key]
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
            self.lists["Not used, as its student shares another's grade"].append(mark.name)
