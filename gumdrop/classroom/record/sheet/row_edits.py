"""Turns the cells that were changed in one row of marks.csv into decisions."""

import contextlib
import dataclasses
import re
import unicodedata
from collections.abc import Sequence

from gumdrop.classroom.marks.columns import (
    ADJUSTMENT,
    DAYS_LATE,
    ID,
    MADE,
    NOTES,
    POINTS,
    SHARED_WITH,
    editable,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.edits import FREE_TEXT, looks_like_a_slip, tidied, worth_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.sheet.marks_file import MARKS, Row, loose
from gumdrop.classroom.record.sheet.written_rows import GAME_CHANGED, Taken, WrittenRow
from gumdrop.errors import UserError
from gumdrop.marking.points import figure, number_in
from gumdrop.marking.safe_text import as_cell, from_cell


class RowEdits:
    def __init__(
        self,
        book: Classbook,
        row: Row,
        written: WrittenRow,
        *,
        was_last_read: bool,
        older: Sequence[WrittenRow] = (),
    ) -> None:
        """was_last_read tells that we have not replaced the sheet since we read this row in it.

        older has the rows that it may also be a copy of, if it has lost its stamp.
        """
        self._book, self._row, self._written = book, row, written
        self._was_last_read, self._older = was_last_read, older
        self._mark = book.roster().rows[written.key]
        rubric = self._mark.rubric
        since_added = {c: worth_of(c, rubric) for c in editable(rubric) if c != ID}
        self._worths = {**since_added, **written.worths}

    def take(self) -> None:
        edits = {
            column: text for column in self._worths if (text := self._edit(column)) is not None
        }
        decisions = list(filter(None, map(self._decision, edits, edits.values())))
        made = {each.column: each for each in self._book.decide(decisions, MARKS)}
        taken = dict(self._written.taken)
        for column, text in edits.items():
            if column not in made:
                taken[column] = Taken(text, self._mark.history.latest(column))
            elif made[column].is_question:
                taken[column] = Taken(text, self._before(column).decision)
            else:
                taken[column] = Taken(text, made[column].id)
        if self._keep_old_marks():
            taken[NOTES] = Taken("", 0)
        if taken != self._written.taken:
            written = dataclasses.replace(self._written, taken=taken)
            self._book.record.keep_sheet_row(written.stamp, written.key, written)

    def stray_text(self) -> list[str]:
        """Return what was typed in the grader's own columns, which are written afresh."""
        return [
            f'{self._mark.name}, {column}: "{self._row[column]}"'
            for column in ("file", NOTES)
            if self._written.cells.get(column) is not None
            and not _words(self._row[column]) <= _words(self._written.cells[column])
        ]

    def _before(self, column: str) -> Taken:
        """Return the cell as we last saw it."""
        written = self._written
        as_written = Taken(written.cells.get(column, ""), written.latest.get(column, 0))
        return written.taken.get(column, as_written)

    def _edit(self, column: str) -> str | None:
        """Return what the cell has been changed to, if it has."""
        cell, written = self._row.get(column), self._written
        if cell is None or self._holds(column, self._before(column).text):
            return None
        if self._holds(column, written.cells.get(column, "")):
            # It is back as we wrote it. That says nothing, once someone else has decided.
            is_still_theirs = self._mark.history.latest(column) == self._before(column).decision
            return written.cells.get(column, "") if is_still_theirs else None
        try:
            text = tidied(column, cell, self._worths[column])
        except UserError as error:
            raise self._row.error(str(error)) from None
        is_the_graders = column in written.found and column not in written.taken
        if is_the_graders and (not text or (column == POINTS and text in self._sums())):
            return None
        if column not in written.cells and column in self._mark.rubric.points:
            return None if text == self._mark.unmarked(column).value else text
        return text

    def _decision(self, column: str, text: str) -> Decision | None:
        written, history = self._written, self._mark.history
        is_back = column in written.taken and text == written.cells.get(column, "")
        if is_back and column in written.found:
            text = ""
        decision = Decision(written.key, column, text, written.version, self._worths[column])
        if column == SHARED_WITH:
            newest = str(self._book.record.newest_version())
            decision = dataclasses.replace(decision, condition=newest)
        standing = history.standing.get(column)
        if column not in history.questions and _say_the_same(decision, standing):
            return None
        is_a_clash = history.latest(column) != self._before(column).decision
        # It may have been changed back, or this copy may be from before it was changed at all.
        may_be_stale = is_back and not self._was_last_read
        if standing and any(self._holds(column, row.cells.get(column, "")) for row in self._older):
            may_be_stale = True
        is_question = is_a_clash or may_be_stale or self._is_a_slip(decision)
        return dataclasses.replace(decision, is_question=is_question)

    def _is_a_slip(self, decision: Decision) -> bool:
        asked = self._mark.history.questions.get(decision.column, [])
        is_confirmed = any(each.text == decision.text for each in asked)
        has_counted = not self._written.stamp.startswith(("v3/", "added/"))  # in an earlier release
        is_odd = looks_like_a_slip(decision.column, decision.text, decision.worth)
        mark = self._book.roster().shared_mark_under(self._mark) or self._mark
        return (is_odd or mark.canvas_may_repeat(decision)) and not (is_confirmed or has_counted)

    def _holds(self, column: str, text: str) -> bool:
        """Return whether the cell has that text, but for what a spreadsheet does unasked."""
        cell, as_written = self._row[column], from_cell(as_cell(text).strip())
        if column not in FREE_TEXT:
            with contextlib.suppress(UserError):
                cell = tidied(column, cell, self._worths[column])
        elif column == ID or number_in(cell) is not None:
            return loose(cell) == loose(text) or number_in(cell) == number_in(text) is not None
        cell, as_written = " ".join(cell.split()), " ".join(as_written.split())
        if self._row.has_lost_letters:
            return bool(re.fullmatch("".join(map(_what_may_be_left_of, as_written)), cell))
        return cell == as_written

    def _sums(self) -> list[str]:
        """Return the points that are no edit. One who changes a mark may well add up again."""
        mark = self._mark
        typed = [each for each in mark.history.standing.values() if each.column.startswith(MADE)]
        for column in *mark.rubric.points, ADJUSTMENT, DAYS_LATE:
            with contextlib.suppress(UserError):  # that is told of its own cell
                typed.append(mark.decision(column, self._row[column]))
        rubric, versions = self._book.roster().rubric, {mark.version: mark.entry}
        total = Mark(versions, rubric, History(typed), lateness=mark.lateness).total
        written = [row.cells[POINTS] for row in self._older if POINTS in row.found]
        return written if total is None else [*written, figure(total)]

    def _keep_old_marks(self) -> bool:
        """Deleting the note on a changed game keeps the marks that the row still shows."""
        written, notes = self._written, self._row.get(NOTES)
        was_noted = GAME_CHANGED in self._before(NOTES).text
        if not was_noted or notes is None or GAME_CHANGED in notes:
            return False
        roster = self._book.roster()
        mark = roster.rows[written.key]
        if mark.version == written.version:
            self._book.decide(roster.carried_over(mark), MARKS)
        return True


def _say_the_same(new: Decision, standing: Decision | None) -> bool:
    if standing is None or not standing.text:
        return not new.text
    return (new.text, new.worth, new.version) == (standing.text, standing.worth, standing.version)


def _what_may_be_left_of(letter: str) -> str:
    """Return a pattern. An encoding that lacks a letter has ?, or the letter with no accent."""
    if letter.isascii():
        return re.escape(letter)
    bare = re.escape(letter + unicodedata.normalize("NFKD", letter)[0])
    return f"[{bare}?]" if ord(letter) <= 0xFFFF else r"\?\??"  # an emoji is two to Windows


def _words(text: str) -> set[str]:
    return set(re.findall(r"(?<!\S)[A-Za-z]+(?!\S)", text))
