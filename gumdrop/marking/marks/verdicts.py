"""verdicts.json, for other programs and for the next run, which may play only part of the class."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gumdrop.errors import UserError
from gumdrop.marking.marks.entries import Entry
from gumdrop.marking.marks.marks import Mark, Weights, private_notes
from gumdrop.marking.marks.plain_data import as_plain, from_plain
from gumdrop.marking.marks.stamps import Stamp, read_stamp, stamp_of
from gumdrop.marking.reports.terminal import warn
from gumdrop.marking.results import REQUIREMENTS, Finding, Outcome

VERSION = 1


@dataclass(frozen=True)
class Earlier:
    entries: list[Entry] = field(default_factory=list)
    stamps: dict[str, Stamp] = field(default_factory=dict)
    weights: Weights = field(default_factory=dict)


def to_bytes(marks: Sequence[Mark]) -> bytes:
    private = private_notes(marks)
    lines = [json.dumps(_packed(mark, private[mark.entry.key]), default=as_plain) for mark in marks]
    start = json.dumps({"version": VERSION, "points": marks[0].weights}).removesuffix("}")
    return (f'{start}, "submissions": [\n' + ",\n".join(lines) + "\n]}\n").encode("ascii")


def read(path: Path) -> Earlier:
    if not path.is_file():
        return Earlier()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise UserError(f"{path} was written by a newer gumdrop-grade. Use that one.")
        stamps = filter(None, (read_stamp(each["stamp"]) for each in stored["submissions"]))
        entries = list(map(_unpacked, stored["submissions"]))
        return Earlier(entries, {each.key: each for each in stamps}, dict(stored["points"]))
    except (ValueError, LookupError, TypeError, AttributeError):
        warn(f"{path} is damaged. Students who are not played now keep only their marks.")
        return Earlier()


def _packed(mark: Mark, private: Sequence[str]) -> dict[str, Any]:
    entry = mark.entry
    return {
        "student": entry.student,
        "id": entry.student_id,
        "file": entry.file,
        "requirements": {each: mark.verdict(each).value for each in REQUIREMENTS},
        "points": mark.total,
        "comment": mark.edits.comment,
        "notes": [*entry.notes, *private],
        "found": {
            each: {name: value for name, value in vars(finding).items() if name != "replay"}
            for each, finding in entry.outcome.findings.items()
        },
        "feedback_notes": entry.notes,
        "key": entry.key,
        "fingerprint": entry.fingerprint,
        "site": entry.site,
        "return_name": entry.return_name,
        "played": entry.played,
        "stamp": str(stamp_of(mark)),
    }


def _unpacked(stored: dict[str, Any]) -> Entry:
    findings = {each: from_plain(Finding, stored["found"][each]) for each in REQUIREMENTS}
    return Entry(
        stored["key"],
        stored["student"],
        stored["id"],
        stored["file"],
        Outcome(findings),
        tuple(stored["feedback_notes"]),
        stored["fingerprint"],
        stored["site"],
        stored["return_name"],
        stored.get("played", ""),
    )
