"""The output folder, which carries a class's marks from one run to the next."""

from collections.abc import Sequence
from pathlib import Path

from gumdrop.marking.marks import upload, verdicts
from gumdrop.marking.marks.entries import Entry
from gumdrop.marking.marks.gradebook import Gradebook
from gumdrop.marking.marks.marks import Mark, Weights, figure
from gumdrop.marking.marks.marks_file import MarksFile
from gumdrop.marking.reports import outputs
from gumdrop.marking.reports.terminal import warn

REPORT, MARKS, VERDICTS = "report.html", "marks.csv", "verdicts.json"
FEEDBACK, UPLOAD = "feedback.zip", "upload.csv"


def files_in(folder: Path, with_upload: bool) -> list[Path]:
    names = [REPORT, MARKS, VERDICTS, FEEDBACK]
    if with_upload:
        names.append(UPLOAD)
    return [folder / name for name in names]


class Folder:
    def __init__(self, path: Path, weights: Weights) -> None:
        self._path, self._weights = path, weights
        self._earlier = verdicts.read(path / VERDICTS)
        self._read_marks([])  # a slip in marks.csv should show before the class is played

    def _read_marks(self, graded: Sequence[Entry]) -> list[Mark]:
        earlier = self._earlier
        names = [entry.student for entry in (*earlier.entries, *graded)]
        self._sheet = MarksFile(self._path / MARKS, names)
        return self._sheet.merge(graded, earlier.entries, earlier.stamps, self._weights)

    def marks_with(self, graded: Sequence[Entry]) -> list[Mark]:
        """Return the whole class's marks. The sheet may have been edited during the run."""
        return self._read_marks(graded)

    def write(self, marks: Sequence[Mark], book: Gradebook | None) -> list[str]:
        """Write every file, and return what there is to say about them."""
        from gumdrop.marking.reports import pages  # Gradescope has no folder, and no Jinja2

        outputs.write(self._path / MARKS, self._sheet.to_bytes(marks))
        outputs.write(self._path / VERDICTS, verdicts.to_bytes(marks))
        outputs.write(self._path / REPORT, pages.report(marks))
        outputs.write(self._path / FEEDBACK, pages.feedback_zip(marks))
        said = [f"In {self._path}: {REPORT}, {MARKS}, {VERDICTS} and {FEEDBACK}."]
        if book:
            filled = upload.fill_in(book, marks)
            outputs.write(self._path / UPLOAD, filled.content)
            said.append(f"{UPLOAD} has grades for {filled.filled} of {len(book.people)} students.")
            for title, names in filled.lists.items():
                said += [f"{title}:", *(f"  {name}" for name in names)]
        return said

    def warn_of_surprises(self, marks: Sequence[Mark], has_gradebook: bool) -> None:
        for mark in marks:
            if mark.edits.game_changed:
                warn(f"{mark.name}: the game has changed since you marked it. Your edits are kept.")
        before = self._earlier.weights
        if changed := [f"{r}={figure(n)}" for r, n in before.items() if self._weights.get(r) != n]:
            warn(f"The points differ from the last run's, which had --points {','.join(changed)}.")
        if (self._path / UPLOAD).exists() and not has_gradebook:
            warn(f"{UPLOAD} is from an earlier run. Give --gradebook to bring it up to date.")
        for other in "marks.xlsx", "marks.xls", "marks.ods", "marks.numbers":
            if (self._path / other).exists():
                warn(f"Edits in {other} are not read. Save it as {MARKS}.")
        if any((self._path / lock).exists() for lock in (f".~lock.{MARKS}#", f"~${MARKS}")):
            warn(f"{MARKS} seems to be open. Edits that are not saved yet were not read.")
