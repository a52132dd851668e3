"""Takes the edits from marks.csv, and writes it again from the record."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.columns import STAMP, columns_for, editable
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.sheet.marks_file import MARKS, MarksFile, Row
from gumdrop.classroom.record.sheet.row_edits import RowEdits
from gumdrop.classroom.record.sheet.row_owners import RowOwners
from gumdrop.classroom.record.sheet.written_rows import WrittenRow, row_for
from gumdrop.errors import UserError
from gumdrop.marking.output import outputs

Notes = Callable[[Roster], Mapping[str, Sequence[str]]]  # it gives each row's, by key


@dataclass(frozen=True)
class _Seen:
    """What the record knows of the file as a whole."""

    content: bytes = b""  # as last read or written, which has the instructor's own columns
    stamps: tuple[str, ...] = ()  # those in it, if it was last read and not written since
    written: tuple[str, ...] = ()  # a digest of each sheet that we wrote


class SheetView:
    def __init__(self, book: Classbook) -> None:
        self._book, self._record = book, book.record
        self._path = book.folder / MARKS
        self._state_when_read: object = None
        self.stray_text: list[str] = []  # typed where it is not kept
        self.is_locked = False

    def take_edits(self) -> None:
        """This costs next to nothing while the file has not been saved again."""
        state = self._state()
        if state != self._state_when_read:
            with self._book.transaction():
                content = self._content()
                if content and content != self._seen().content:
                    self._read(content)
            self._state_when_read = state

    def write(self, notes: Notes) -> None:
        """A sheet that is locked stays as it is. Its edits are read all the same."""
        while True:
            state = self._state()
            # The record must know the new rows before a spreadsheet can.
            with self._book.transaction():
                content = self._rewritten(self._content() or self._seen().content, notes)
            with self._book.transaction():
                if self._state() == state:  # or it was saved meanwhile, and must be read again
                    self._replace(content)
                    return

    def _replace(self, content: bytes) -> None:
        self.is_locked = False
        try:
            outputs.remove_drafts_of(self._path)
            if content != self._content():
                outputs.write(self._path, content)
        except (UserError, PermissionError):
            self.is_locked = True
            return
        written = dict.fromkeys([*self._seen().written, digest(content)])
        self._record.keep("sheet", _Seen(content, (), tuple(written)))

    def _read(self, content: bytes) -> tuple[MarksFile, dict[int, WrittenRow]]:
        """Take its edits. Return it, and what each student's row was written as, by number."""
        seen = self._seen()
        marks = self._book.roster().rows.values()
        known = [
            text for mark in marks for text in (mark.entry.student, *mark.edits.comment.split())
        ]
        sheet = MarksFile(self._path, content, known)
        is_as_we_wrote_it = digest(content) in seen.written and not seen.stamps
        owners = RowOwners(self._book, sheet.rows)
        stamped = {row.number: owners.by_stamp(row) for row in sheet.rows}

        placed: dict[int, WrittenRow] = {}
        first_rows: dict[str, Row] = {}  # by stamp
        # Added rows come last, since a partner's may rest on an edit of the pair's.
        for row in sorted(sheet.rows, key=lambda row: stamped[row.number] is None):
            written = stamped[row.number] or owners.by_name(row)
            if written is None:
                continue
            placed[row.number] = written
            first = first_rows.setdefault(written.stamp, row)
            if first is not row:
                self._refuse_if_different(row, first, written)
            elif not is_as_we_wrote_it:
                self._take(row, written, seen, has_its_stamp=bool(stamped[row.number]))
        if not is_as_we_wrote_it:
            self._record.keep(
                "sheet", dataclasses.replace(seen, content=content, stamps=tuple(first_rows))
            )
        return sheet, placed

    def _take(self, row: Row, written: WrittenRow, seen: _Seen, *, has_its_stamp: bool) -> None:
        older = [] if has_its_stamp else self._record.sheet_rows_of(written.key, WrittenRow)
        was_last_read = written.stamp in seen.stamps
        edits = RowEdits(self._book, row, written, was_last_read=was_last_read, older=older[:-1])
        edits.take()
        self.stray_text += [text for text in edits.stray_text() if text not in self.stray_text]

    def _refuse_if_different(self, row: Row, first: Row, written: WrittenRow) -> None:
        if any(row[column] != first[column] for column in written.worths):
            raise row.error(
                f"{row['student']} has a different row, number {first.number + 1}. Delete one. "
                f'For an adjustment or comment of their own, leave its marks and "{STAMP}" empty.'
            )

    def _rewritten(self, content: bytes, notes: Notes) -> bytes:
        sheet, placed = self._read(content)
        roster, rubric = self._book.roster(), self._book.settings().full_rubric
        class_id, said = self._record.kept("class", str) or "", notes(roster)
        rows = {
            key: row_for(mark, roster, said[key], class_id)
            for key, mark in roster.rows.items()
            if not mark.is_blank
        }
        for row in rows.values():
            self._record.keep_sheet_row(row.stamp, row.key, row)
        cells = {key: row.cells for key, row in rows.items()}
        in_place = {number: cells.pop(placed[number].key, None) for number in sorted(placed)}
        once_ours = {column for row in placed.values() for column in row.worths}
        dropped = once_ours - set(editable(rubric))
        return sheet.to_bytes(columns_for(rubric), in_place, list(cells.values()), dropped)

    def _seen(self) -> _Seen:
        return self._record.kept("sheet", _Seen) or _Seen()

    def _content(self) -> bytes:
        return self._path.read_bytes() if self._path.is_file() else b""

    def _state(self) -> object:
        status = self._path.stat() if self._path.is_file() else None
        return status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
