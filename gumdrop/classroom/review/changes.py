"""The changes that the review makes to a class's marks."""

import dataclasses
from collections.abc import Iterable, Sequence

from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.gradebooks.matches import NOBODY
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.marks.marks import Mark
from gumdrop.errors import UserError
from gumdrop.marking.results import Verdict


def mark_with(key: str, marks: Sequence[Mark]) -> Mark:
    for mark in marks:
        if mark.key == key:
            return mark
    raise UserError("That student is no longer in marks.csv.")


def version_of(mark: Mark, column: str) -> str:
    """Return what a page sends back with an edit, to show which value it means to replace."""
    return digest(repr(mark.edits.value(column)))


def set_cell(key: str, column: str, text: str, was: str, marks: list[Mark]) -> list[Mark]:
    mark = mark_with(key, marks)
    if version_of(mark, column) != was:
        raise UserError(
            f'"{column}" has been changed in marks.csv since this page was loaded, and that edit '
            "is kept. Reload the page to see it."
        )
    edited = dataclasses.replace(mark, edits=mark.edits.with_cell(column, text, mark.rubric))
    return [edited if each is mark else each for each in marks]


def with_mistake(marks: Sequence[Mark], mistake: str) -> list[Mark]:
    """Return those who made it, but for any whom the instructor has cleared."""

    def made_it(mark: Mark) -> bool:
        lines = [line for line in mark.rubric.points if mark.finding(line).mistake == mistake]
        return any(mark.verdict(line) is not Verdict.PASSED for line in lines)

    return list(filter(made_it, marks)) if mistake else []


def comment_on_mistake(mistake: str, text: str, marks: list[Mark]) -> list[Mark]:
    """Add a line to the comments that they already have."""
    keys, text = {mark.key for mark in with_mistake(marks, mistake)}, text.strip()

    def commented(mark: Mark) -> Mark:
        if mark.key not in keys or text in mark.edits.comment.split("\n"):
            return mark
        comment = f"{mark.edits.comment}\n{text}".strip()
        return dataclasses.replace(mark, edits=dataclasses.replace(mark.edits, comment=comment))

    return list(map(commented, marks))


def shared_with(partners: Iterable[Person]) -> str:
    """Return the cell that names them."""
    return " + ".join(person.label for person in partners) or NOBODY
