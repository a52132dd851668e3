"""verdicts.json, for other programs."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.plain_data import as_plain

VERSION = 1  # a reader must pass over fields that it does not know, so new ones do not raise it


def to_bytes(
    marks: Sequence[Mark], rubric: Rubric, private_notes: Mapping[str, Sequence[str]]
) -> bytes:
    start = json.dumps({"version": VERSION, "points": rubric.points, "rubric": rubric.file})
    lines = [json.dumps(_packed(mark, private_notes[mark.key]), default=as_plain) for mark in marks]
    text = start.removesuffix("}") + ', "submissions": [\n' + ",\n".join(lines) + "\n]}\n"
    return text.encode("ascii")


def _packed(mark: Mark, private_notes: Sequence[str]) -> dict[str, Any]:
    entry = mark.entry
    return {
        "student": entry.student,
        "id": entry.student_id,
        "file": entry.file,
        "requirements": {each: mark.verdict(each) for each in REQUIREMENTS},
        "lines": {each: mark.verdict(each) for each in mark.rubric.own_lines},
        "adjustment": mark.edits.adjustment,
        "mistakes": [price.name for price in mark.mistakes],
        "late": mark.late_charge.points,
        "points": mark.total,
        "comment": mark.edits.comment,
        "notes": [*entry.notes, *private_notes],
        "challenges": entry.outcome.challenges,
        "found": {
            each: {
                name: value for name, value in vars(mark.finding(each)).items() if name != "replay"
            }
            for each in REQUIREMENTS
        },
    }
