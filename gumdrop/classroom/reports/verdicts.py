"""verdicts.json, for other programs and for the next run, which may play only part of the class."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.stamps import Stamp, read_stamp, stamp_of
from gumdrop.errors import UserError
from gumdrop.marking.output.terminal import warn
from gumdrop.marking.plain_data import as_plain, from_plain
from gumdrop.marking.results import REQUIREMENTS

VERSION = 1  # a reader must pass over fields that it does not know, so new ones do not raise it

# These fields of an Entry are stored under their own names.
_AS_THEY_ARE = ["student", "file", "key", "fingerprint", "site", "return_name", "return_suffix"]
_AS_THEY_ARE += ["is_late", "played", "code"]


@dataclass(frozen=True)
class Earlier:
    entries: list[Entry] = field(default_factory=list)
    stamps: dict[str, Stamp] = field(default_factory=dict)
    points: Mapping[str, float] = field(default_factory=dict)
    rubric_file: str = ""


def to_bytes(marks: Sequence[Mark], private_notes: Mapping[str, Sequence[str]]) -> bytes:
    rubric = marks[0].rubric
    start = json.dumps({"version": VERSION, "points": rubric.points, "rubric": rubric.file})
    lines = [json.dumps(_packed(mark, private_notes[mark.key]), default=as_plain) for mark in marks]
    text = start.removesuffix("}") + ', "submissions": [\n' + ",\n".join(lines) + "\n]}\n"
    return text.encode("ascii")


def read(path: Path) -> Earlier:
    if not path.is_file():
        return Earlier()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] > VERSION:
            raise UserError(f"{path} was written by a newer gumdrop-grade. Use that one.")
        stamps = filter(None, (read_stamp(each["stamp"]) for each in stored["submissions"]))
        return Earlier(
            list(map(_unpacked, stored["submissions"])),
            {each.key: each for each in stamps},
            dict(stored["points"]),
            stored.get("rubric", ""),
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        warn(f"{path} is damaged. Students who are not played now keep only their marks.")
        return Earlier()


def _packed(mark: Mark, private_notes: Sequence[str]) -> dict[str, Any]:
    entry = mark.entry
    return {
        "student": entry.student,
        "id": entry.student_id,
        "file": entry.file,
        "requirements": {each: mark.verdict(each) for each in REQUIREMENTS},
        "lines": {each: mark.verdict(each) for each in mark.rubric.own_lines},
        "adjustment": mark.edits.adjustment,
        "points": mark.total,
        "comment": mark.edits.comment,
        "notes": [*entry.notes, *private_notes],
        "challenges": entry.outcome.challenges,
        "found": {
            each: {name: value for name, value in vars(finding).items() if name != "replay"}
            for each, finding in entry.outcome.findings.items()
        },
        "feedback_notes": entry.notes,
        "stamp": str(stamp_of(mark)),
        **{name: getattr(entry, name) for name in _AS_THEY_ARE},
    }


def _unpacked(stored: dict[str, Any]) -> Entry:
    fields = {name: stored[name] for name in _AS_THEY_ARE if name in stored}
    fields["outcome"] = {"findings": stored["found"], "challenges": stored.get("challenges", [])}
    fields.update(student_id=stored["id"], notes=stored["feedback_notes"])
    return from_plain(Entry, fields)
