"""marks.csv: reading the instructor's edits from it, and writing it again around them."""

import dataclasses
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.marks.entries import Entry, key_of
from gumdrop.marking.marks.marks import Edits, Mark, Weights, figure, private_notes
from gumdrop.marking.marks.sheets import as_number, heading, new_sheet, number_in, read_sheet
from gumdrop.marking.marks.stamps import THEIR_TOTAL, Stamp, read_stamp, stamp_of
from gumdrop.marking.results import REQUIREMENTS, Finding, Outcome, Verdict
from gumdrop.marking.safe_text import as_cell, from_cell

NOTES, STAMP = "grader's notes", "do not edit"
COLUMNS = ["student", "id", "file", *REQUIREMENTS, "points", "out of", "comment", NOTES, STAMP]
GAME_CHANGED = "THE GAME HAS CHANGED since you marked it. Look again, then delete this note."

_WORDS = {
    **dict.fromkeys(("passed", "pass", "p", "ok", "yes", "y", "true"), Verdict.PASSED),
    **dict.fromkeys(("failed", "fail", "f", "no", "n", "false"), Verdict.FAILED),
    **dict.fromkeys(("unsure", "u", "?"), Verdict.UNSURE),
}


class MarksFile:
    """The sheet keeps the instructor's order of rows and columns, and all that they have added."""

    def __init__(self, path: Path, names: Sequence[str]) -> None:
        self._path = path
        self._sheet = read_sheet(path, names) if path.is_file() else new_sheet(COLUMNS)
        rows = self._sheet.rows
        self._top = max(range(len(rows)), key=lambda n: len(_columns_in(rows[n])), default=0)
        self._columns = _columns_in(rows[self._top] if rows else [])
        if absent := [name for name in ("student", *REQUIREMENTS) if name not in self._columns]:
            raise UserError(
                f"{path} has no column called {absent[0]}, so its edits cannot be read. "
                "Put that heading or an earlier copy back, or move the file away to start afresh."
            )
        width = max(map(len, rows))
        added = [name for name in COLUMNS if name not in self._columns]
        for number, row in enumerate(rows):
            row += [""] * (width - len(row)) + (added if number == self._top else [""] * len(added))
        self._columns = _columns_in(rows[self._top])
        self._row_of: dict[str, int] = {}  # by key

    def merge(
        self,
        graded: Sequence[Entry],
        earlier: Sequence[Entry],
        stamps: Mapping[str, Stamp],
        weights: Weights,
    ) -> list[Mark]:
        """Return a mark for each row, and for each student just graded.

        stamps has those of the last run, by key, for rows that have lost their own.
        """
        known = {entry.key: entry for entry in (*earlier, *graded)}
        by_name = defaultdict(list)
        for entry in known.values():
            by_name[_loose(entry.student)].append(entry)
        rows = range(self._top + 1, len(self._sheet.rows))
        own_stamps = {row: self._stamp(row) for row in rows}
        times = Counter(stamp.key for stamp in own_stamps.values() if stamp)

        marks: dict[str, Mark] = {}
        for row, stamp in own_stamps.items():
            namesakes = by_name[_loose(self._cell(row, "student"))]
            found = self._whose(row, stamp, known, namesakes, bool(stamp and times[stamp.key] > 1))
            if found is None:
                continue
            key = found.key
            last = stamp if stamp and stamp.key == key else stamps.get(key)
            mark = Mark(found, weights, self._edits(row, found, last, weights))
            if marks.setdefault(key, mark) != mark:
                raise self._error(row, f"{found.student} has a different row above. Delete one.")
            self._row_of.setdefault(key, row)
        return [*marks.values(), *(Mark(e, weights) for e in graded if e.key not in marks)]

    def to_bytes(self, marks: Sequence[Mark]) -> bytes:
        sheet, notes = self._sheet, private_notes(marks)
        seen = {cell for row in sheet.rows for cell in row if re.fullmatch(r"\d+[.,]\d+", cell)}
        comma = any("," in cell for cell in seen) if seen else sheet.delimiter == ";"
        filled: dict[int, list[str]] = {}
        for mark in marks:
            row = self._row_of.get(mark.entry.key, len(sheet.rows) + len(filled))
            cells = list(sheet.rows[row]) if row < len(sheet.rows) else [""] * len(sheet.rows[0])
            for name, value in _cells(mark, notes[mark.entry.key]).items():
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
        if not cell or (stamp := read_stamp(cell)):
            return stamp if cell else None
        if re.match(r"v(?!1/)\d+/", cell):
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

        has_verdict = any(self._cell(row, each).casefold() in _WORDS for each in REQUIREMENTS)
        if not (stamp or has_verdict or (name and number)):
            return None
        sentence = "It was not played in this run."
        findings = {
            each: Finding(stamp.found(each) if stamp else Verdict.UNSURE, sentence)
            for each in REQUIREMENTS
        }
        key = stamp.key if stamp and not copied else key_of(name, number)
        code = stamp.fingerprint if stamp else ""
        return Entry(key, name, "", self._cell(row, "file"), Outcome(findings), fingerprint=code)

    def _edits(self, row: int, entry: Entry, stamp: Stamp | None, weights: Weights) -> Edits:
        last = stamp or stamp_of(Mark(entry, weights))
        decided = {}
        for each in REQUIREMENTS:
            value = self._decision(row, each, weights[each])
            if value is not None and (last.is_theirs(each) or value is not last.found(each)):
                decided[each] = value

        cell = self._cell(row, "points")
        total = number_in(cell)
        if cell and (total is None or total < 0):
            raise self._error(row, f'points holds "{cell[:60]}". Write a number, or nothing.')
        written = (self._stamp(row) or last).total  # a copied row has the points of its source
        sums = (number_in(written), Mark(entry, weights, Edits(decided)).total)
        if total in sums and written != THEIR_TOTAL:
            total = None

        comment = self._cell(row, "comment").replace("\r\n", "\n")
        changed = last.fingerprint != entry.fingerprint or GAME_CHANGED in self._cell(row, NOTES)
        changed = changed and bool(decided or comment or total is not None)
        return Edits(decided, total, comment, self._cell(row, "id"), changed)

    def _decision(self, row: int, requirement: str, weight: float) -> Verdict | float | None:
        cell = self._cell(row, requirement)
        if not cell or cell.casefold() in _WORDS:
            return _WORDS.get(cell.casefold())
        points = number_in(cell.removesuffix("%"))
        if points is not None and cell.endswith("%"):
            points = round(points * weight / 100, 2)
        if points is None or not 0 <= points <= weight:
            allowed = f"passed, failed, unsure, or points from 0 to {figure(weight)}"
            raise self._error(row, f'{requirement} holds "{cell[:60]}". Write {allowed}.')
        return points


def _columns_in(row: Sequence[str]) -> dict[str, int]:
    headings = [heading(cell).replace("\u2019", "'") for cell in row]
    return {name: headings.index(heading(name)) for name in COLUMNS if heading(name) in headings}


def _loose(name: str) -> str:
    """Return what is sure to be left of a name or an id once Excel has saved it."""
    name = unicodedata.normalize("NFC", " ".join(name.split())).lstrip("'0")
    return name.encode("cp1252", errors="replace").decode("cp1252").casefold()


def _cells(mark: Mark, private: Sequence[str]) -> dict[str, str | float]:
    remarks = [f"{' '.join(which)}: {finding.sentence}" for which, finding in mark.remarks()]
    notes = [*remarks, *private, *mark.entry.notes]
    if mark.edits.game_changed:
        notes.insert(0, GAME_CHANGED)
    verdicts = {each: mark.edits.decided.get(each, mark.found(each)) for each in REQUIREMENTS}
    return {
        "student": mark.entry.student,
        "id": mark.student_id,
        "file": mark.entry.file,
        **{each: v.value if isinstance(v, Verdict) else v for each, v in verdicts.items()},
        "points": "" if mark.total is None else mark.total,
        "out of": mark.out_of,
        "comment": mark.edits.comment,
        # An Excel that splits at ; would otherwise cut a row short here.
        NOTES: " ".join(" | ".join(notes).replace(";", ",").split()),
        STAMP: str(stamp_of(mark)),
    }
