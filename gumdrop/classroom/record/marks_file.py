"""marks.csv: reading the instructor's edits from it, and writing it again around them."""

import dataclasses
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from gumdrop.classroom.marks.columns import (
    ADJUSTMENT,
    COMMENT,
    NOTES,
    POINTS,
    SHARED_WITH,
    STAMP,
    columns_for,
)
from gumdrop.classroom.marks.edits import GAME_CHANGED, VERDICT_WORDS, Edits
from gumdrop.classroom.marks.entries import Entry, key_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.record.renames import Renames
from gumdrop.classroom.record.stamps import THEIR_TOTAL, Stamp, is_newer, read_stamp, stamp_of
from gumdrop.classroom.sheets import heading, new_sheet, read_sheet
from gumdrop.errors import UserError
from gumdrop.marking.points import as_number, number_in
from gumdrop.marking.results import REQUIREMENTS, Finding, Outcome, Verdict
from gumdrop.marking.safe_text import as_cell, from_cell

_NOT_PLAYED = "It was not played in this run."


class MarksFile:
    """The sheet keeps the instructor's order of rows and columns, and all that they have added."""

    def __init__(self, path: Path, rubric: Rubric, names: Sequence[str]) -> None:
        self._path, self._rubric = path, rubric
        ours = columns_for(rubric)
        self._sheet = read_sheet(path, names) if path.is_file() else new_sheet(ours)
        rows = self._sheet.rows
        self._top = max(range(len(rows)), key=lambda n: len(_places(ours, rows[n])), default=0)
        present = _places(ours, rows[self._top] if rows else [])
        if absent := [name for name in ("student", *REQUIREMENTS) if name not in present]:
            raise UserError(
                f"{path} has no column called {absent[0]}, so its edits cannot be read. "
                "Put that heading or an earlier copy back, or move the file away to start afresh."
            )
        width = max(map(len, rows))
        added = [name for name in ours if name not in present]
        for number, row in enumerate(rows):
            row += [""] * (width - len(row)) + (added if number == self._top else [""] * len(added))
        self._columns = _places(ours, rows[self._top])
        self._row_of: dict[str, int] = {}  # by key

    def merge(
        self, graded: Sequence[Entry], earlier: Sequence[Entry], stamps: Mapping[str, Stamp]
    ) -> list[Mark]:
        """Return a mark for each row, and for each student just graded.

        stamps has those of the last run, by key, for rows that have lost their own.
        """
        known = {entry.key: entry for entry in (*earlier, *graded)}
        renames = Renames(graded, earlier)
        by_name = defaultdict(list)
        for entry in known.values():
            by_name[_loose(entry.student)].append(entry)
        rows = range(self._top + 1, len(self._sheet.rows))
        own_stamps = {row: self._stamp(row) for row in rows}
        times = Counter(stamp.key for stamp in own_stamps.values() if stamp)

        marks: dict[str, Mark] = {}
        first_keys: dict[str, str] = {}
        for row, stamp in own_stamps.items():
            namesakes = by_name[_loose(self._cell(row, "student"))]
            found = self._whose(row, stamp, known, namesakes, bool(stamp and times[stamp.key] > 1))
            if found is None:
                continue
            last = stamp if stamp and stamp.key == found.key else stamps.get(found.key)
            entry = renames.now(found, found.student_id or self._cell(row, "id"))
            mark = Mark(entry, self._rubric, self._edits(row, entry, last))
            # An earlier release gave a renamed student a second row. The one with edits counts.
            above = marks.setdefault(entry.key, mark)
            is_second_name = first_keys.setdefault(entry.key, found.key) != found.key
            can_merge = is_second_name and Edits() in (above.edits, mark.edits)
            if above.edits != mark.edits and not can_merge:
                raise self._error(row, f"{entry.student} has a different row above. Delete one.")
            if above is mark or above.edits == Edits():
                marks[entry.key], self._row_of[entry.key] = mark, row
        new = [Mark(entry, self._rubric) for entry in graded if entry.key not in marks]
        return [*marks.values(), *new]

    def to_bytes(self, marks: Sequence[Mark], private_notes: Mapping[str, Sequence[str]]) -> bytes:
        sheet = self._sheet
        seen = {cell for row in sheet.rows for cell in row if re.fullmatch(r"-?\d+[.,]\d+", cell)}
        comma = any("," in cell for cell in seen) if seen else sheet.delimiter == ";"
        filled: dict[int, list[str]] = {}
        for mark in marks:
            row = self._row_of.get(mark.key, len(sheet.rows) + len(filled))
            cells = list(sheet.rows[row]) if row < len(sheet.rows) else [""] * len(sheet.rows[0])
            for name, value in _cells(mark, private_notes[mark.key]).items():
                text = as_cell(value) if isinstance(value, str) else as_number(value, comma)
                cells[self._columns[name]] = text
            filled[row] = cells
        stamped = {row for row in range(self._top + 1, len(sheet.rows)) if self._cell(row, STAMP)}
        rows = {n: row for n, row in enumerate(sheet.rows) if n not in stamped} | filled
        written = dataclasses.replace(sheet, rows=[rows[n] for n in sorted(rows)], has_bom=True)
        if sheet.delimiter == "\t":  # Excel splits at tabs only in UTF-16
            return written.to_bytes().decode("utf-8-sig").encode("utf-16")
        return written.to_bytes()

    def _cell(self, row: int, column: str) -> str:
        return from_cell(self._sheet.rows[row][self._columns[column]].strip())

    def _error(self, row: int, text: str) -> UserError:
        return UserError(f"{self._path}, row {row + 1}: {text} The file has not been changed.")

    def _stamp(self, row: int) -> Stamp | None:
        cell = self._cell(row, STAMP)
        stamp = read_stamp(cell)
        if stamp or not cell:
            return stamp
        if is_newer(cell):
            raise self._error(row, "it was written by a newer gumdrop-grade. Use that one.")
        raise self._error(row, f'"{STAMP}" holds "{cell[:60]}". Put it back, or empty that cell.')

    def _whose(
        self,
        row: int,
        stamp: Stamp | None,
        known: Mapping[str, Entry],
        namesakes: Sequence[Entry],
        copied: bool,
    ) -> Entry | None:
        """Return the entry for a row, or None if it is no student's, such as one of averages."""
        name, number = self._cell(row, "student"), self._cell(row, "id")
        named = [each for each in namesakes if _loose(each.student_id) in ("", _loose(number))]
        named = named if number else list(namesakes)
        if stamp and stamp.key in known and not any(each.key == stamp.key for each in named):
            if named and not copied:
                raise self._error(
                    row,
                    f'"{STAMP}" belongs to another student, as when only some columns are sorted. '
                    "Undo that; or, if the marks are beside the right names, delete that column.",
                )
            stamp = None if copied else stamp
        if stamp and stamp.key in known:
            return known[stamp.key]
        if len(named) > 1:
            raise self._error(row, f"several students are called {name}. Fill in the id.")
        if named:
            return named[0]

        cells = [self._cell(row, each).casefold() for each in REQUIREMENTS]
        if not (stamp or VERDICT_WORDS.keys() & cells or (name and number)):
            return None
        findings = {
            line: Finding(stamp.found(line) if stamp else Verdict.UNSURE, _NOT_PLAYED)
            for line in (stamp.letters if stamp else REQUIREMENTS)
        }
        key = stamp.key if stamp and not copied else key_of(name, number)
        code = stamp.fingerprint if stamp else ""
        return Entry(key, name, "", self._cell(row, "file"), Outcome(findings), fingerprint=code)

    def _edits(self, row: int, entry: Entry, stamp: Stamp | None) -> Edits:
        """Return what the row holds, less what the grader wrote there itself."""
        typed = Edits(student_id="" if entry.student_id else self._cell(row, "id"))
        try:
            for column in *self._rubric.points, POINTS, ADJUSTMENT, COMMENT, SHARED_WITH, NOTES:
                typed = typed.with_cell(column, self._cell(row, column), self._rubric)
        except UserError as error:
            raise self._error(row, str(error)) from None

        last = stamp_of(Mark(entry, self._rubric))
        if stamp:  # the rubric may have gained lines since
            last = dataclasses.replace(stamp, letters={**last.letters, **stamp.letters})
        decided = {
            line: value
            for line, value in typed.decided.items()
            if last.is_theirs(line) or value is not last.found(line)
        }
        edits = dataclasses.replace(typed, decided=decided, total=None)

        written = (self._stamp(row) or last).total  # a copied row has the points of its source
        sums = (number_in(written), Mark(entry, self._rubric, edits).total)
        if written == THEIR_TOTAL or typed.total not in sums:
            edits = dataclasses.replace(edits, total=typed.total)

        changed = typed.game_changed or last.fingerprint != entry.fingerprint
        return dataclasses.replace(edits, game_changed=changed and edits.are_about_the_game)


def _places(columns: Collection[str], row: Sequence[str]) -> dict[str, int]:
    headings = [heading(cell).replace("\u2019", "'") for cell in row]
    return {name: headings.index(heading(name)) for name in columns if heading(name) in headings}


def _loose(name: str) -> str:
    """Return what is sure to be left of a name or an id once Excel has saved it."""
    name = unicodedata.normalize("NFC", " ".join(name.split())).lstrip("'0")
    return name.encode("cp1252", errors="replace").decode("cp1252").casefold()


def _cells(mark: Mark, private_notes: Sequence[str]) -> dict[str, str | float]:
    remarks = [f"{' '.join(lines)}: {finding.sentence}" for lines, finding in mark.remarks()]
    notes = [*remarks, *private_notes, *mark.notes()]
    if mark.edits.game_changed:
        notes.insert(0, GAME_CHANGED)
    verdicts = {line: mark.edits.decided.get(line, mark.found(line)) for line in mark.rubric.points}
    return {
        "student": mark.entry.student,
        "id": mark.student_id,
        "file": mark.entry.file,
        **{line: v.value if isinstance(v, Verdict) else v for line, v in verdicts.items()},
        POINTS: "" if mark.total is None else mark.total,
        "out of": mark.rubric.out_of,
        COMMENT: mark.edits.comment,
        ADJUSTMENT: mark.edits.adjustment or "",
        SHARED_WITH: mark.edits.shared_with,
        # An Excel that splits at ; would otherwise cut a row short here.
        NOTES: " ".join(" | ".join(notes).replace(";", ",").split()),
        STAMP: str(stamp_of(mark)),
    }
