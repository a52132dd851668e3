"""The last cell of a row of marks.csv, which says whose row it is and what the grader wrote in it.

A cell that differs from its stamp is the instructor's. The stamp is in the row, so it stays true
when rows are sorted, or an older copy of the file is put back. For example:

    v2/3fa9c2d104be/77ab12cd90ef/PPFuPPPP/74/header:P/comments:u

That is the format's version, the student's key, their code's fingerprint, the first letter of
each verdict that was found, the points, and a letter for each of the rubric's own lines, which
version 1 lacks. A small letter, or x for the points, means that the cell is already the
instructor's.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure
from gumdrop.marking.results import REQUIREMENTS, Verdict

VERSION = 2
THEIR_TOTAL = "x"

_STAMP = re.compile(
    r"v[12]/([0-9a-f]+)/([0-9a-f]*)/([PFUpfu]{8})/([0-9.]*|x)((?:/[^/:]+:[PFUpfu])*)"
)
_VERDICTS = {"P": Verdict.PASSED, "F": Verdict.FAILED, "U": Verdict.UNSURE}


@dataclass(frozen=True)
class Stamp:
    key: str
    fingerprint: str
    letters: Mapping[str, str]  # by the name of the line
    total: str

    def __str__(self) -> str:
        eight = "".join(self.letters[each] for each in REQUIREMENTS)
        own = [f"{line}:{each}" for line, each in self.letters.items() if line not in REQUIREMENTS]
        return "/".join([f"v{VERSION}", self.key, self.fingerprint, eight, self.total, *own])

    def found(self, line: str) -> Verdict:
        return _VERDICTS[self.letters[line].upper()]

    def is_theirs(self, line: str) -> bool:
        return self.letters[line].islower()


def stamp_of(mark: Mark) -> Stamp:
    letters = {line: mark.found(line).name[0] for line in mark.rubric.points}
    letters.update({line: letters[line].lower() for line in mark.edits.decided})
    total = "" if mark.total is None else figure(mark.total)
    total = total if mark.edits.total is None else THEIR_TOTAL
    return Stamp(mark.key, mark.entry.fingerprint, letters, total)


def read_stamp(cell: str) -> Stamp | None:
    match = _STAMP.fullmatch(cell.strip())
    if not match:
        return None
    key, fingerprint, eight, total, own = match.groups()
    letters = dict(zip(REQUIREMENTS, eight, strict=True)) | dict(re.findall(r"/(.+?):(.)", own))
    return Stamp(key, fingerprint, letters, total)


def is_newer(cell: str) -> bool:
    version = re.match(r"v(\d{1,9})/", cell)
    return bool(version and int(version[1]) > VERSION)
