"""The last cell of a row of marks.csv, which says whose row it is and what the grader wrote in it.

A cell that differs from its stamp is the instructor's. The stamp is in the row, so it stays true
when rows are sorted, or an older copy of the file is put back. For example:

    v1/3fa9c2d104be/77ab12cd90ef/PPFuPPPP/70

That is the format's version, the student's key, their code's fingerprint, the first letter of
each verdict that was found, and the points. A small letter, or x for the points, means that
the cell is already the instructor's.
"""

import re
from dataclasses import dataclass

from gumdrop.marking.marks.marks import Mark, figure
from gumdrop.marking.results import REQUIREMENTS, Verdict

THEIR_TOTAL = "x"

_STAMP = re.compile(r"v1/([0-9a-f]+)/([0-9a-f]*)/([PFUpfu]{8})/([0-9.]*|x)")
_VERDICTS = {"P": Verdict.PASSED, "F": Verdict.FAILED, "U": Verdict.UNSURE}


@dataclass(frozen=True)
class Stamp:
    key: str
    fingerprint: str
    letters: str
    total: str

    def __str__(self) -> str:
        return f"v1/{self.key}/{self.fingerprint}/{self.letters}/{self.total}"

    def found(self, requirement: str) -> Verdict:
        return _VERDICTS[self._letter(requirement).upper()]

    def is_theirs(self, requirement: str) -> bool:
        return self._letter(requirement).islower()

    def _letter(self, requirement: str) -> str:
        return self.letters[list(REQUIREMENTS).index(requirement)]


def stamp_of(mark: Mark) -> Stamp:
    letters = {each: mark.found(each).name[0] for each in REQUIREMENTS}
    letters.update({each: letters[each].lower() for each in mark.edits.decided})
    total = "" if mark.total is None else figure(mark.total)
    total = total if mark.edits.total is None else THEIR_TOTAL
    return Stamp(mark.entry.key, mark.entry.fingerprint, "".join(letters.values()), total)


def read_stamp(cell: str) -> Stamp | None:
    match = _STAMP.fullmatch(cell.strip())
    return Stamp(*match.groups()) if match else None
