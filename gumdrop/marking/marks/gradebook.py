"""Finds its way round Moodle's grading worksheet or Canvas's gradebook.

Moodle's headings follow the teacher's language, so where they are not English the columns are
known by what they hold.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.marks.sheets import Sheet, heading, number_in, read_sheet

_ASSIGNMENT = re.compile(r"(.*\S)\s*\((\d+)\)")
_PARTICIPANT = re.compile(r"(\D*)(\d+)(\D*)")
_GROUP = re.compile(r"gr(ou|u|oe|ü)p{1,2}[aeio]?|skupina|ryhmä|группа|グループ|小组|그룹")


@dataclass(frozen=True)
class Person:
    row: int
    id: str
    name: str
    maximum: str  # the cell as it is, or "" if the sheet does not say
    details: Sequence[str] = ()  # the cells among which Moodle has their group


@dataclass(frozen=True)
class Gradebook:
    site: str
    sheet: Sheet
    grade_column: int
    people: Sequence[Person]
    has_groups: bool = False


def read(path: Path, assignment: str | None, names: Collection[str]) -> Gradebook:
    if not path.is_file():
        raise UserError(f"There is no file called {path}.")
    sheet = read_sheet(path, names)
    # The sites take neither a title above the headings, nor empty rows, nor rows of other lengths.
    rows = [row for row in sheet.rows if any(map(str.strip, row))]
    top = next((n for n, row in enumerate(rows) if sum(map(bool, row)) >= 3), len(rows))
    width = max(map(len, rows), default=0)
    sheet.rows = [row + [""] * (width - len(row)) for row in rows[top:]]

    headings = list(map(heading, sheet.rows[0])) if sheet.rows else []
    if "id" in headings and ("student" in headings or any(map(_ASSIGNMENT.fullmatch, headings))):
        return _canvas(path, sheet, headings, assignment)
    if (identifier := _identifier_column(sheet, headings)) is not None:
        return _moodle(path, sheet, headings, identifier)
    raise UserError(
        f"{path} is neither Moodle's grading worksheet nor Canvas's gradebook, "
        "or it has no students. Download it again, and give it as it is."
    )


def _canvas(path: Path, sheet: Sheet, headings: list[str], assignment: str | None) -> Gradebook:
    titles = {n: match for n, h in enumerate(headings) if (match := _ASSIGNMENT.fullmatch(h))}
    if not titles:
        raise UserError(f"{path} has no assignment. Make it in Canvas, then export it again.")
    wanted = heading(assignment or "gumdrop")
    chosen = [n for n, title in titles.items() if wanted in (title[0], title[1], title[2])]
    chosen = chosen or [n for n, title in titles.items() if wanted in title[0]]
    chosen = chosen or ([] if assignment else list(titles))
    if len(chosen) != 1:
        listed = "".join(f"\n  {sheet.rows[0][n]}" for n in titles)
        raise UserError(f"Say with --assignment which column of {path} to fill in:{listed}")

    (column,), number = chosen, headings.index("id")
    below = list(enumerate(sheet.rows))[1:]
    possible = [row[column] for _, row in below if not row[number].strip()]
    maximum = next((cell for cell in possible if number_in(cell) is not None), "")
    if number_in(maximum) == 0:
        raise UserError(f"{sheet.rows[0][column]} is worth 0 points. Set its points in Canvas.")
    named = [headings.index("student")] if "student" in headings else range(number)
    people = [
        Person(n, row[number].strip(), " ".join(row[each] for each in named), maximum)
        for n, row in below
        if row[number].strip()
    ]
    return Gradebook("canvas", sheet, column, people)


def _identifier_column(sheet: Sheet, headings: list[str]) -> int | None:
    """Find the column that reads "Participant 123" all the way down, in whatever language."""
    if "identifier" in headings and len(sheet.rows) > 1:
        return headings.index("identifier")
    matches = [_PARTICIPANT.fullmatch(row[0].strip()) for row in sheet.rows[1:]]
    wordings = {match and (match[1] + match[3]).strip() for match in matches}
    return 0 if len(wordings) == 1 and all(wordings) else None


def _moodle(path: Path, sheet: Sheet, headings: list[str], identifier: int) -> Gradebook:
    below = list(enumerate(sheet.rows))[1:]

    def holds_the_maximum(column: int) -> bool:
        values = {number_in(row[column]) for _, row in below}
        before = [row[column - 1].strip() for _, row in below]
        grades = all(cell in ("", "-") or number_in(cell) is not None for cell in before)
        return len(values) == 1 and all(values) and grades

    if {"grade", "maximum grade"} <= set(headings):
        grade, maximum = headings.index("grade"), headings.index("maximum grade")
    elif found := list(filter(holds_the_maximum, range(identifier + 2, len(headings)))):
        grade, maximum = found[-1] - 1, found[-1]
    else:
        raise UserError(
            f"{path} has no Grade column with a Maximum Grade beside it. "
            "The assignment must be graded in points, not on a scale."
        )

    name = headings.index("full name") if "full name" in headings else identifier + 1
    groups = [n for n, each in enumerate(headings) if _GROUP.fullmatch(each)]
    details = groups or range(name + 1, grade)
    people = []
    for n, row in below:
        if number := _PARTICIPANT.fullmatch(row[identifier].strip()):
            if not number_in(row[maximum]):
                raise UserError(f'{path}: the maximum grade of {row[name]} is "{row[maximum]}".')
            people.append(Person(n, number[2], row[name], row[maximum], [row[d] for d in details]))
    return Gradebook("moodle", sheet, grade, people, bool(groups))
