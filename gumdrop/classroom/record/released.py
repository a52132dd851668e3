"""Starts the record from a folder that has none: one with marks.csv 1 or 2, and verdicts.json 1.

There a row's stamp itself says what the grader wrote in it:

    v2/3fa9c2d104be/77ab12cd90ef/PPFuPPPP/74/header:P/comments:u

That is the format's version, the student's key, their code's fingerprint, the first letter of
each verdict that was found, the points, and a letter for each of the rubric's own lines, which
version 1 lacks. A small letter, or x for the points, means that the cell is the instructor's.

Only that is put in the record here. The edits are then read as those of any sheet are.
"""

import dataclasses
import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from gumdrop.classroom.gradebooks.gradebook import ASSIGNMENT_HEADING
from gumdrop.classroom.gradebooks.site_grades import GradeThen, PastUpload
from gumdrop.classroom.marks.blind import StandIns
from gumdrop.classroom.marks.columns import ID, NOTES, POINTS, STAMP, editable
from gumdrop.classroom.marks.edits import worth_of
from gumdrop.classroom.marks.entries import NOT_PLAYED, Entry, key_of
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.record.renames import KnownStudents
from gumdrop.classroom.record.settings import Settings, read_file
from gumdrop.classroom.record.sheet.marks_file import MARKS, MarksFile, Row, loose
from gumdrop.classroom.record.sheet.written_rows import GAME_CHANGED, WrittenRow
from gumdrop.classroom.record.store import Record
from gumdrop.classroom.record.versions import Version
from gumdrop.classroom.sheets import heading, read_sheet
from gumdrop.errors import UserError
from gumdrop.marking.model.results import REQUIREMENTS, Outcome, Verdict
from gumdrop.marking.plain_data import from_plain
from gumdrop.marking.points import number_in

_STAMP = re.compile(
    r"v[12]/(?P<key>[0-9a-f]+)/(?P<fingerprint>[0-9a-f]*)/(?P<eight>[PFUpfu]{8})"
    r"/(?P<total>[0-9.]*|x)(?P<own>(?:/[^/:]+:[PFUpfu])*)"
)
_VERDICTS = {"P": Verdict.PASSED, "F": Verdict.FAILED, "U": Verdict.UNSURE}


class ReleasedFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._stored: dict[str, Any] = {}
        entries = self._read_verdicts()
        path, names = folder / MARKS, [entry.student for entry in entries.values()]
        rows = MarksFile(path, path.read_bytes(), names).rows if path.is_file() else []
        self._rows = [(row, stamp) for row in rows if (stamp := _STAMP.fullmatch(row[STAMP]))]
        # A student whose row had been deleted was dropped.
        unstamped = {loose(row["student"]) for row in rows if not row[STAMP]}
        self._entries: dict[str, Entry] = {}
        for row, stamp in self._rows:
            entry = entries.get(stamp["key"]) or _from_the_row(row, stamp)
            self._entries.setdefault(entry.key, entry)
        for entry in entries.values():
            if loose(entry.student) in unstamped:
                self._entries.setdefault(entry.key, entry)
        self._keys = self._merged_keys()
        self.versions = [_version(self._entries[key]) for key in dict.fromkeys(self._keys.values())]
        self.uploaded = self._read_upload()

    def settings(self, given: Settings, forgotten: Collection[str]) -> Settings:
        """Return those of its last run. It knows its rubric by name only, and its library not."""
        rubric, name = None, self._stored.get("rubric")
        if name and (given.rubric or Path(name).is_file()):
            rubric = given.rubric or read_file(Path(name))
        elif name and "rubric" not in forgotten:
            raise UserError(
                f"{self._folder} was graded with --rubric {name}, which is not here. "
                "Give it this once, or give --forget rubric."
            )
        usual = Settings(rubric).full_rubric.points
        then = self._stored.get("points", {})
        points = {
            line: then[line] for line in REQUIREMENTS if then.get(line, usual[line]) != usual[line]
        }
        column = self.uploaded.assignment if self.uploaded else ""
        return Settings(
            rubric=rubric,
            points=points or None,
            library=given.library,
            assignment=column or None,
            timeout=given.timeout,
        )

    def put_in(self, record: Record, rubric: Rubric) -> None:
        numbers = {version.entry.key: record.add_version(version) for version in self.versions}
        for row, stamp in self._rows:
            if record.sheet_row(row[STAMP], WrittenRow):
                continue  # it is a copy of a row above
            entry, key = self._entries[stamp["key"]], self._keys[stamp["key"]]
            is_same_game = stamp["fingerprint"] == self._entries[key].fingerprint
            version = numbers[key] if is_same_game and GAME_CHANGED not in row[NOTES] else 0
            written = self._as_written(stamp, entry, key, version, rubric)
            record.keep_sheet_row(written.stamp, key, written)
        stamped = {self._keys[stamp["key"]] for _, stamp in self._rows}
        for stored in self._stored.get("submissions", []):  # for rows that have lost their stamps
            key, last = stored.get("key"), _STAMP.fullmatch(stored.get("stamp", ""))
            if last and key in numbers and key not in stamped:
                written = self._as_written(last, self._entries[key], key, numbers[key], rubric)
                record.keep_sheet_row(last[0], key, written)
        if self.uploaded:
            record.add_upload(self.uploaded)

    def _as_written(
        self, stamp: re.Match[str], entry: Entry, key: str, version: int, rubric: Rubric
    ) -> WrittenRow:
        letters = _letters(stamp)
        found = {line: _VERDICTS[each].value for line, each in letters.items() if each.isupper()}
        if stamp["total"] != "x":
            found[POINTS] = stamp["total"]
        cells = {
            "student": entry.student,
            ID: entry.student_id,
            **dict.fromkeys(letters, ""),
            **found,
        }
        worths = {column: worth_of(column, rubric) for column in editable(rubric)}
        worths |= {
            line: worth for line, worth in self._stored.get("points", {}).items() if line in letters
        }
        if entry.student_id:
            del worths[ID]
        return WrittenRow(stamp[0], key, version, cells, worths, found=tuple(found))

    def _merged_keys(self) -> dict[str, str]:
        """marks.csv 1 gave a student a second row when their name was revealed."""
        stand_ins = StandIns(self._entries.values())
        named = [entry for entry in self._entries.values() if not stand_ins.has_one(entry)]
        known = KnownStudents(map(_version, named))
        return {key: known.key_of(_version(entry)) or key for key, entry in self._entries.items()}

    def _read_verdicts(self) -> dict[str, Entry]:
        path = self._folder / "verdicts.json"
        try:
            stored = json.loads(path.read_bytes())
            if stored["version"] > 1:
                raise UserError(f"{path} was written by a newer gumdrop-grade. Use that one.")
            entries = list(map(_from_verdicts, stored["submissions"]))
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return {}  # the stamps have enough for the marks
        self._stored = stored
        return {entry.key: entry for entry in entries}

    def _read_upload(self) -> PastUpload | None:
        """Beside marks.csv 1 it is the whole gradebook, so its grades need not be ours."""
        path = self._folder / "upload.csv"
        if not (self.versions and "rubric" in self._stored and path.is_file()):
            return None
        top, *rows = read_sheet(path, path.read_bytes()).rows or [[]]
        headings = list(map(heading, top))
        if "id" in headings and (title := ASSIGNMENT_HEADING.fullmatch(headings[-1])):
            assignment, who, grade = title[2], headings.index("id"), -1
        else:
            assignment, who, grade = "", 0, -2
        rows = [row for row in rows if len(row) == len(headings) > 2]
        grades = {re.sub(r"\D", "", row[who]): GradeThen(number_in(row[grade])) for row in rows}
        return PastUpload(assignment, "", grades)


def _from_verdicts(stored: Mapping[str, Any]) -> Entry:
    findings = {name: _with_its_line(each) for name, each in stored["found"].items()}
    outcome = {"findings": findings, "challenges": stored.get("challenges", [])}
    renamed = {"student_id": stored["id"], "notes": stored["feedback_notes"], "outcome": outcome}
    return _with_its_kind(from_plain(Entry, {**stored, **renamed}))


def _with_its_line(finding: Mapping[str, Any]) -> Mapping[str, Any]:
    """Those releases stored a finding's file and line only as the start of its place."""
    place = re.match(r"(.+?), line (\d+)", finding.get("place", ""))
    return {**finding, "file": place[1], "line": int(place[2])} if place else finding


def _from_the_row(row: Row, stamp: re.Match[str]) -> Entry:
    unknown = NOT_PLAYED.findings["R1"]
    findings = {
        line: dataclasses.replace(unknown, verdict=_VERDICTS[letter.upper()])
        for line, letter in _letters(stamp).items()
    }
    entry = Entry(stamp["key"], row["student"], "", row["file"], Outcome(findings))
    return _with_its_kind(dataclasses.replace(entry, fingerprint=stamp["fingerprint"]))


def _with_its_kind(entry: Entry) -> Entry:
    is_a_file = bool(entry.site) or entry.key == key_of(entry.student, "")
    return dataclasses.replace(entry, is_by_hand=not is_a_file)


def _letters(stamp: re.Match[str]) -> dict[str, str]:
    eight = dict(zip(REQUIREMENTS, stamp["eight"], strict=True))
    return eight | dict(re.findall(r"/(.+?):(.)", stamp["own"]))


def _version(entry: Entry) -> Version:
    numbers = re.findall(r"_([^_]+)", entry.return_name) if entry.site == "canvas" else []
    return Version(dataclasses.replace(entry, date=float(numbers[1]) if len(numbers) == 2 else 0.0))
