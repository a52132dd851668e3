"""Chooses the column of Canvas's gradebook that is to be filled."""

import dataclasses
from collections.abc import Collection

from gumdrop.classroom.gradebooks.gradebook import ASSIGNMENT_HEADING, Gradebook
from gumdrop.classroom.sheets import heading
from gumdrop.errors import UserError
from gumdrop.marking.points import number_in

NOT_TO_BE_GRADED = ("EX", "N/A")  # excused, and not given this assignment
_NO_GRADE = ("", "-")


def called(book: Gradebook, wanted: str) -> list[int]:
    """Return the columns that a title, a part of one, or a number may mean."""
    wanted = heading(wanted)
    titles = {column: heading(book.sheet.rows[0][column]) for column in book.assignments.values()}
    exact = [
        column
        for column, title in titles.items()
        if (parts := ASSIGNMENT_HEADING.fullmatch(title)) and wanted in (title, *parts.groups())
    ]
    return exact or [column for column, title in titles.items() if wanted in title]


def chosen(
    book: Gradebook, wanted: str, ours: Collection[tuple[str, str, float]] = ()
) -> Gradebook:
    """Return the book with its grades. ours has each assignment, student and grade that we sent."""
    columns = called(book, wanted or "gumdrop")
    if not wanted and not columns:
        columns = list(book.assignments.values())
    if len(columns) != 1:
        raise _ask_which(book, "")
    filled = _with_column(book, columns[0])
    grades = [(person.id, number_in(person.grade)) for person in filled.people]
    theirs = [
        grade
        for student, grade in grades
        if grade is not None and (filled.assignment, student, grade) not in ours
    ]
    if theirs and not wanted:
        raise _ask_which(
            book, f"{filled.grade_heading} already holds grades, so it is not guessed. "
        )
    return filled


def _ask_which(book: Gradebook, reason: str) -> UserError:
    listed = "".join(f"\n  {book.sheet.rows[0][column]}" for column in book.assignments.values())
    return UserError(
        f"{reason}Say with --assignment which column of {book.path} to fill in:{listed}"
    )


def _with_column(book: Gradebook, column: int) -> Gradebook:
    rows, students = book.sheet.rows, {person.row for person in book.people}
    above = [row[column] for number, row in enumerate(rows) if number and number not in students]
    maximum = next((cell for cell in above if number_in(cell) is not None), "")
    title = rows[0][column]
    if number_in(maximum) == 0:
        raise UserError(f"{title} is worth 0 points. Set its points in Canvas.")
    people = [
        dataclasses.replace(person, grade=rows[person.row][column], maximum=maximum)
        for person in book.people
    ]
    for cell in (person.grade.strip() for person in people):
        if number_in(cell) is None and cell.upper() not in (*_NO_GRADE, *NOT_TO_BE_GRADED):
            raise UserError(
                f'{title} holds "{cell[:40]}", so it is not graded in points, and Canvas would '
                "drop or misread ours. Set it to show points, then export the gradebook again."
            )
    return dataclasses.replace(book, people=people, grade_column=column)
