"""Whose each row of marks.csv is, once it has been sorted, copied, or has lost its stamp."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from gumdrop.classroom.marks.columns import ID, POINTS, SHARED_WITH, STAMP, editable
from gumdrop.classroom.marks.edits import VERDICT_WORDS, worth_of
from gumdrop.classroom.marks.entries import by_hand, key_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.sheet.marks_file import Row, loose
from gumdrop.classroom.record.sheet.written_rows import VERSION, WrittenRow, row_for
from gumdrop.classroom.record.versions import Version
from gumdrop.marking.model.results import REQUIREMENTS


class RowOwners:
    def __init__(self, book: Classbook, rows: Sequence[Row]) -> None:
        self._book, self._record = book, book.record
        self._times = Counter(row[STAMP] for row in rows)
        self._by_name: dict[str, list[Mark]] = defaultdict(list)
        for mark in book.roster().rows.values():
            self._by_name[loose(mark.entry.student)].append(mark)

    def by_stamp(self, row: Row) -> WrittenRow | None:
        """Return what the row was written as, unless it is a copy made for someone else."""
        written = self._stamped(row)
        if written is None or _names_the_same(row, written):
            return written
        if self._times[row[STAMP]] > 1:
            return None
        if any(mark.key != written.key for mark in self._named(row)):
            raise row.error(
                f'"{STAMP}" belongs to another student, as when only some columns are sorted. '
                "Undo that; or, if the marks are beside the right names, delete that column."
            )
        return written

    def by_name(self, row: Row) -> WrittenRow | None:
        """Return what to compare a row with, or None if it is no student's, such as an average."""
        has_marks = any(row[column] for column in (*REQUIREMENTS, POINTS))
        named = self._named(row)
        with_files = [mark for mark in named if not mark.entry.is_by_hand]
        added = [mark for mark in named if mark.entry.is_by_hand]
        # A row with no marks in it adds to a student's grade, and does not replace it.
        named = (with_files or added) if has_marks or not row[ID] else added
        if len(named) > 1:
            raise row.error(f"several students are called {row['student']}. Fill in the id.")
        if named:
            return self._last_written(named[0])
        has_a_verdict = any(row[line].casefold() in VERDICT_WORDS for line in REQUIREMENTS)
        if row[STAMP] or has_a_verdict or (row["student"] and row[ID]):
            return self._add(row)
        return None

    def _stamped(self, row: Row) -> WrittenRow | None:
        stamp = row[STAMP]
        written = self._record.sheet_row(stamp, WrittenRow) if stamp else None
        if written or not stamp:
            return written
        version = re.match(r"v(\d{1,9})/\w+/", stamp)
        if not version:
            raise row.error(f'"{STAMP}" holds "{stamp[:60]}". Put it back, or empty that cell.')
        if int(version[1]) > VERSION:
            raise row.error("it was written by a newer gumdrop-grade. Use that one.")
        if int(version[1]) == VERSION:
            raise row.error(
                "this folder's record did not write it, so it may be another class's. Move the "
                f'file away; or, to take its marks as they stand, delete its column "{STAMP}".'
            )
        return None  # it is an older copy of a sheet that an earlier release wrote

    def _named(self, row: Row) -> list[Mark]:
        namesakes, number = self._by_name[loose(row["student"])], loose(row[ID])
        return [
            mark
            for mark in namesakes
            if not number or loose(mark.student_id) == number or not _has_a_fixed_id(mark)
        ]

    def _last_written(self, mark: Mark) -> WrittenRow:
        rows = self._record.sheet_rows_of(mark.key, WrittenRow)
        return rows[-1] if rows else row_for(mark, self._book.roster(), [], "")

    def _add(self, row: Row) -> WrittenRow:
        """Add a student for a row that the instructor has added, and return it as if blank."""
        roster, name = self._book.roster(), row["student"]
        key = key_of(name, row[ID])
        while key in roster.rows:
            key = key_of(key, "")
        self._record.add_version(Version(by_hand(key, name)))
        mark = self._book.roster().rows[key]
        if row[ID]:
            self._book.decide([mark.decision(ID, row[ID])], row.path.name)
        mark = self._book.roster().rows[key]
        self._by_name[loose(name)].append(mark)

        cells = {"student": name, ID: row[ID], POINTS: ""}
        if source := self._stamped(row):  # a copied row has its source's sum and partners
            cells[SHARED_WITH] = source.cells.get(SHARED_WITH, "")
            cells[POINTS] = source.cells[POINTS] if POINTS in source.found else ""
        version = (self._book.roster().shared_mark_under(mark) or mark).version
        worths = {column: worth_of(column, mark.rubric) for column in editable(mark.rubric)}
        latest = {ID: mark.history.latest(ID)}
        written = WrittenRow(f"added/{key}", key, version, cells, worths, latest, (POINTS,))
        self._record.keep_sheet_row(written.stamp, key, written)
        return written


def _has_a_fixed_id(mark: Mark) -> bool:
    """A plain file's row may be given an id. In any other, a new id means another student."""
    return bool(mark.entry.student_id or (mark.entry.is_by_hand and mark.student_id))


def _names_the_same(row: Row, written: WrittenRow) -> bool:
    is_same_id = ID in written.worths or loose(row[ID]) in ("", loose(written.cells[ID]))
    return is_same_id and loose(row["student"]) == loose(written.cells["student"])
