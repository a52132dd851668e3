"""Finds its way round Moodle's grading worksheet or Canvas's gradebook.

Moodle's headings follow the teacher's language, so where they are not English the columns are
known by what they hold.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.sheets import Sheet, heading, read_sheet
from gumdrop.errors import UserError
from gumdrop.marking.points import number_in

ASSIGNMENT_HEADING = re.compile(r"(.*\S)\s*\((\d+)\)")
_CANVAS_IDENTITY = {"sis user id", "sis login id", "integration id", "root account", "section"}
_PARTICIPANT = re.compile(r"(\D*)(\d+)(\D*)")
_GROUP = re.compile(r"gr(ou|u|oe|ü)p{1,2}[aeio]?|skupina|ryhmä|группа|グループ|小组|그룹")
_DATE_OR_DASH = re.compile(r"-|.*\d[:.h]\d\d.*")
_STATUS_JOINT = re.compile(r"\s-(?=\s|$)")  # as in "Submitted for grading - 1 hour late -  - "


@dataclass(frozen=True)
class Person:
    row: int
    id: str
    name: str  # "Participant 12" while marking is blind
    grade: str  # the cell as it was downloaded
    maximum: str  # the same, or "" if the sheet does not say
    groups: tuple[str, ...] = ()  # the cells among which Moodle has their group
    status: tuple[str, ...] = ()  # the parts of Moodle's
    has_submitted: bool | None = None  # only Moodle tells
    modified: str = ""  # when Moodle last changed their grade or feedback

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})"

    @property
    def lateness(self) -> str:
        """Moodle's own words. Other parts with a number, such as an extension, have a colon."""
        parts = [part for part in self.status if re.search(r"\d", part) and ":" not in part]
        return parts[0] if parts else ""


@dataclass(frozen=True)
class Gradebook:
    path: Path
    site: str
    sheet: Sheet
    people: Sequence[Person]
    identity_columns: Sequence[int]
    grade_column: int | None  # Canvas's has none until an assignment is chosen
    modified_column: int | None = None  # Moodle's, which it needs back
    has_groups: bool = False
    is_blind: bool = False
    assignments: Mapping[str, int] = field(default_factory=dict)  # Canvas's columns, by number
    digest: str = ""  # of the file
    saved: float = 0.0  # the file's time

    @property
    def assignment(self) -> str:
        """Canvas's number for the column that is to be filled."""
        return next((n for n, each in self.assignments.items() if each == self.grade_column), "")

    @property
    def grade_heading(self) -> str:
        assert self.grade_column is not None
        return self.sheet.rows[0][self.grade_column].strip()


def read(path: Path, content: bytes, names: Collection[str], saved: float) -> Gradebook:
    book = _in_sheet(path, read_sheet(path, content, names))
    return replace(book, digest=digest(content), saved=saved)


def _in_sheet(path: Path, sheet: Sheet) -> Gradebook:
    # The sites take neither a title above the headings, nor empty rows, nor rows of other lengths.
    rows = [row for row in sheet.rows if any(map(str.strip, row))]
    top = next((n for n, row in enumerate(rows) if sum(map(bool, row)) >= 3), len(rows))
    width = max(map(len, rows), default=0)
    sheet.rows = [row + [""] * (width - len(row)) for row in rows[top:]]

    headings = list(map(heading, sheet.rows[0])) if sheet.rows else []
    if "id" in headings and (
        "student" in headings or any(map(ASSIGNMENT_HEADING.fullmatch, headings))
    ):
        return _canvas(path, sheet, headings)
    if (identifier := _identifier_column(sheet, headings)) is not None:
        return _Worksheet(path, sheet, headings, identifier).as_gradebook()
    raise UserError(
        f"{path} is neither Moodle's grading worksheet nor Canvas's gradebook, "
        "or it has no students. Download it again, and give it as it is."
    )


def _canvas(path: Path, sheet: Sheet, headings: list[str]) -> Gradebook:
    titles = {n: ASSIGNMENT_HEADING.fullmatch(each) for n, each in enumerate(headings)}
    assignments = {title[2]: n for n, title in titles.items() if title}
    if not assignments:
        raise UserError(f"{path} has no assignment. Make it in Canvas, then export it again.")
    number = headings.index("id")
    named = [headings.index("student")] if "student" in headings else range(number)
    people = [
        Person(n, row[number].strip(), ", ".join(row[each] for each in named), "", "")
        for n, row in enumerate(sheet.rows)
        if n and row[number].strip()
    ]
    # In English they can be told from columns of the teacher's notes, which an import would change.
    if "section" in headings:
        identity = [n for n, each in enumerate(headings) if each in _CANVAS_IDENTITY]
    else:
        identity = list(range(min(assignments.values())))
    identity = sorted({*named, number, *identity})
    return Gradebook(path, "canvas", sheet, people, identity, None, assignments=assignments)


def _identifier_column(sheet: Sheet, headings: list[str]) -> int | None:
    """Find the column that reads "Participant 123" all the way down, in whatever language."""
    if "identifier" in headings and len(sheet.rows) > 1:
        return headings.index("identifier")
    matches = [_PARTICIPANT.fullmatch(row[0].strip()) for row in sheet.rows[1:]]
    wordings = {match and (match[1] + match[3]).strip() for match in matches}
    return 0 if len(wordings) == 1 and all(wordings) else None


class _Worksheet:
    """The columns of Moodle's."""

    def __init__(self, path: Path, sheet: Sheet, headings: list[str], identifier: int) -> None:
        self._path, self._sheet, self._headings = path, sheet, headings
        self._identifier = identifier
        self._rows = {
            n: row
            for n, row in enumerate(sheet.rows)
            if n and _PARTICIPANT.fullmatch(row[identifier].strip())
        }
        self._grade, self._maximum = self._grade_and_maximum()
        between = range(identifier + 1, self._grade)
        self._status = self._called("status", list(filter(self._holds_a_status, between)))
        self._name = self._called("full name", [n for n in between[:1] if n != self._status])
        self._named_groups = [n for n, each in enumerate(headings) if _GROUP.fullmatch(each)]
        self._groups = self._named_groups or [n for n in between if n != self._name]

        dates = list(filter(self._holds_dates, range(self._maximum + 1, len(headings))))
        self._modified = self._called("last modified (grade)", dates[-1:])
        self._submitted = self._called("last modified (submission)", dates[:-1])
        if self._modified is None:
            raise UserError(
                f"{path} has no column Last modified (grade), and Moodle needs it back. "
                "Download the worksheet again, and give it as it is."
            )

    def as_gradebook(self) -> Gradebook:
        return Gradebook(
            self._path,
            "moodle",
            self._sheet,
            [self._person(n, row) for n, row in self._rows.items()],
            [n for n in (self._identifier, self._name) if n is not None],
            self._grade,
            self._modified,
            has_groups=bool(self._named_groups),
            is_blind=self._name is None,
        )

    def _person(self, number: int, row: list[str]) -> Person:
        name = row[self._identifier if self._name is None else self._name].strip()
        if not number_in(row[self._maximum]):
            raise UserError(f'{self._path}: the maximum grade of {name} is "{row[self._maximum]}".')
        status = "" if self._status is None else row[self._status]
        return Person(
            number,
            re.sub(r"\D", "", row[self._identifier]),
            name,
            row[self._grade],
            row[self._maximum],
            tuple(row[n] for n in self._groups),
            tuple(filter(None, map(str.strip, _STATUS_JOINT.split(status)))),
            None if self._submitted is None else row[self._submitted].strip() not in ("", "-"),
            "" if self._modified is None else row[self._modified],
        )

    def _called(self, english: str, likely: Sequence[int]) -> int | None:
        if english in self._headings:
            return self._headings.index(english)
        return likely[0] if likely else None

    def _cells(self, column: int) -> list[str]:
        return [row[column].strip() for row in self._rows.values()]

    def _grade_and_maximum(self) -> tuple[int, int]:
        if {"grade", "maximum grade"} <= set(self._headings):
            return self._headings.index("grade"), self._headings.index("maximum grade")
        columns = range(self._identifier + 2, len(self._headings))
        if found := list(filter(self._holds_the_maximum, columns)):
            return found[-1] - 1, found[-1]
        raise UserError(
            f"{self._path} has no Grade column with a Maximum Grade beside it. "
            "The assignment must be graded in points, not on a scale."
        )

    def _holds_the_maximum(self, column: int) -> bool:
        values = set(map(number_in, self._cells(column)))
        before = self._cells(column - 1)
        follows_grades = all(cell in ("", "-") or number_in(cell) is not None for cell in before)
        return len(values) == 1 and all(values) and follows_grades

    def _holds_a_status(self, column: int) -> bool:
        if column == self._identifier + 1 == self._grade - 1:
            return True  # every worksheet has one, so this has no names
        return all(map(_STATUS_JOINT.search, self._cells(column)))

    def _holds_dates(self, column: int) -> bool:
        return all(map(_DATE_OR_DASH.fullmatch, self._cells(column)))
