"""Puts a decision into words."""

from datetime import datetime

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.class_decisions import YES
from gumdrop.classroom.marks.columns import (
    CANVAS_DEDUCTS,
    CHOSEN_FOR,
    CLASS,
    FILE,
    LEFT_OUT,
    LINE,
    MADE,
    NOT_MADE,
    OWN_MISTAKE,
    PRICE,
    SHARED_COMMENT,
    SITE_GRADE,
    UNDO,
    ZERO,
    subject_of,
)
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.edits import text_under
from gumdrop.classroom.marks.line_comments import number_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure


def whose(decision: Decision, roster: Roster) -> str:
    return "The class" if decision.key == CLASS else roster.rows[decision.key].name


def called(column: str) -> str:
    subject = subject_of(column)
    if column.startswith(LINE):
        return f"the comment on line {number_of(column)}"
    if column.startswith(MADE):
        return f"the mistake in {subject}"
    if column.startswith(PRICE):
        return f'the price of "{subject}"'
    if column.startswith(SHARED_COMMENT):
        return f'the comment on "{subject}"'
    return f'the mistake "{subject}"' if column.startswith(OWN_MISTAKE) else column


def _for_the_class(decision: Decision, roster: Roster) -> str:
    column, text = decision.column, text_under(decision, roster.rubric)
    if column == CANVAS_DEDUCTS:
        return f"Canvas {'deducts' if text == YES else 'does not deduct'} for lateness"
    if column.startswith(ZERO):
        person = roster.directory.with_id(subject_of(column)) if roster.directory else None
        return f"{'' if text else 'no '}zero for {person.label if person else subject_of(column)}"
    if column.startswith(OWN_MISTAKE):
        return f"{called(column)} {'added' if text == YES else 'removed'}"
    return f'{called(column)} is "{text}"' if text else f"{called(column)} withdrawn"


def described(decision: Decision, roster: Roster) -> str:
    column = decision.column
    asked = ", to be confirmed" if decision.is_question else ""
    if column == UNDO:
        return f"step {decision.text} undone"
    if decision.key == CLASS:
        return _for_the_class(decision, roster) + asked
    row = roster.rows[decision.key]
    if column == FILE:
        return f"{value(decision, row)} counts{asked}"
    if column.startswith(MADE):
        if decision.text not in ("", NOT_MADE):
            return f'given "{decision.text}"{asked}'
        line = subject_of(column)
        if decision.text:
            return f"taken out of {called(column)}{asked}"
        return f"{called(column)} as found" if line in row.rubric.points else f'cleared of "{line}"'
    if column == LEFT_OUT:
        return "left out" if decision.text else "put back in"
    if column.startswith(CHOSEN_FOR):
        return "chosen among several submissions"
    if column.startswith(SITE_GRADE):
        return f"{decision.text} grade"
    own = f"{row.entry.student}'s own " if roster.shared_mark_under(row) else ""
    return f"{own}{called(column)} {value(decision, row) if decision.text else 'taken back'}{asked}"


def value(decision: Decision, row: Mark) -> str:
    if decision.column == FILE:
        return file_called(row, int(decision.text or row.version))
    if (now := text_under(decision, row.rubric)) != decision.text:
        return f'"{now}", typed as {decision.text} of {figure(decision.worth)}'
    if decision.text:
        return f'"{decision.text}"'
    if decision.column in row.rubric.points:
        return f"the grader's {row.found(decision.column).value}"
    return "nothing"


def file_number(mark: Mark, version: int) -> str:
    return f"file {sorted(mark.versions).index(version) + 1}"


def file_called(mark: Mark, version: int) -> str:
    name, entry = file_number(mark, version), mark.versions[version]
    if entry.site == "canvas" or entry.date <= 0:
        return name
    return f"{name} ({datetime.fromtimestamp(entry.date):%d %b %Y, %H:%M})"


def origin(decision: Decision, more: str = "") -> str:
    return f" ({decision.marker}, in {decision.source}{more})" if decision.id else ""
