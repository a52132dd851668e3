"""The output folder, which carries a class's marks from one run to the next."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gumdrop.classroom.gradebooks import steps
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.upload import Upload
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.record.marks_file import MarksFile
from gumdrop.classroom.record.player import kept_outcome
from gumdrop.classroom.reports import verdicts
from gumdrop.classroom.reports.private_notes import private_notes
from gumdrop.marking.output import outputs
from gumdrop.marking.points import figure
from gumdrop.marking.results import REQUIREMENTS

REPORT, MARKS, VERDICTS = "report.html", "marks.csv", "verdicts.json"
FEEDBACK, UPLOAD = "feedback.zip", "upload.csv"


def files_in(folder: Path, with_upload: bool) -> list[Path]:
    names = [REPORT, MARKS, VERDICTS, FEEDBACK]
    if with_upload:
        names.append(UPLOAD)
    return [folder / name for name in names]


@dataclass
class Handover:
    """What there is to say about the files to upload."""

    files: dict[str, str] = field(default_factory=dict)  # what each holds, by name
    lists: dict[str, list[str]] = field(default_factory=dict)  # by heading
    steps: Sequence[str] = ()
    warning: str = ""


class Folder:
    """marks.csv is the one record, so every method reads it afresh."""

    def __init__(self, path: Path, rubric: Rubric, book: Callable[[], Gradebook | None]) -> None:
        self.path, self._rubric, self._book = path, rubric, book
        self._earlier = verdicts.read(path / VERDICTS)
        self._graded: Sequence[Entry] = ()
        self._read_marks()  # a slip in marks.csv should show before the class is played

    def take_in(self, graded: Sequence[Entry]) -> None:
        self._graded = graded
        keys = {entry.key for entry in graded}
        entries = self._earlier.entries
        for number, entry in enumerate(entries):
            if entry.key not in keys and (with_replays := kept_outcome(self.path, entry.played)):
                entries[number] = dataclasses.replace(entry, outcome=with_replays)

    def read(self) -> Roster:
        return Roster(self._read_marks()[1], self._book())

    def update_marks(self, change: Callable[[list[Mark]], list[Mark]] = list) -> Roster:
        """Write marks.csv again, with a change to what it holds at this moment."""
        sheet, marks = self._read_marks()
        roster = Roster(change(marks), self._book())
        outputs.write(self.path / MARKS, sheet.to_bytes(roster.marks, private_notes(roster)))
        return roster

    def write_records(self) -> Roster:
        roster = self.update_marks()
        outputs.write(self.path / VERDICTS, verdicts.to_bytes(roster.marks, private_notes(roster)))
        return roster

    def write_report(self, roster: Roster) -> None:
        # Here and below, since Gradescope has no folder, and none of the packages for pages.
        from gumdrop.classroom.reports import pages

        outputs.write(self.path / REPORT, pages.report(roster))

    def write_uploads(self, roster: Roster) -> Handover:
        from gumdrop.classroom.reports.feedback import Feedback

        handover = Handover()
        if book := roster.book:
            upload = Upload(roster, book)
            if upload.needs_a_fresh_worksheet(self.path / UPLOAD):
                handover.warning = steps.STALE_WORKSHEET
            outputs.write(self.path / UPLOAD, upload.to_bytes())
            handover.files[UPLOAD] = f"grades for {upload.filled} of {len(book.people)} students"
            handover.lists.update(upload.lists)
            handover.steps = steps.FOR_SITE[book.site]
        elif any(mark.entry.site == "moodle" for mark in roster.marks):
            handover.warning = steps.GRADES_FIRST

        for mark in roster.marks:
            if question := roster.matches[mark.key].question:
                heading = 'For you to settle, with "shared with"'
                handover.lists.setdefault(heading, []).append(f"{mark.name}: {question}")
        feedback = Feedback(roster)
        outputs.write(self.path / FEEDBACK, feedback.to_bytes())
        handover.files[FEEDBACK] = f"{feedback.count} file{'' if feedback.count == 1 else 's'}"
        handover.lists.update(feedback.lists)
        return handover

    def surprises(self, roster: Roster) -> list[str]:
        """Return what may make the marks other than the instructor expects."""
        said = []
        before, now = self._earlier, self._rubric
        changed = [r for r in REQUIREMENTS if before.points.get(r, now.points[r]) != now.points[r]]
        if before.rubric_file and not now.file:
            said.append(f"The last run had --rubric {before.rubric_file}, and this one has none.")
        elif changed:
            flag = ",".join(f"{each}={figure(before.points[each])}" for each in changed)
            said.append(f"The points differ from the last run's, which had --points {flag}.")
        if (self.path / UPLOAD).exists() and not roster.book:
            said.append(
                f"{UPLOAD} is from an earlier run. Give --gradebook to bring it up to date."
            )
        for other in "marks.xlsx", "marks.xls", "marks.ods", "marks.numbers":
            if (self.path / other).exists():
                said.append(f"Edits in {other} are not read. Save it as {MARKS}.")
        if any((self.path / lock).exists() for lock in (f".~lock.{MARKS}#", f"~${MARKS}")):
            said.append(
                f"{MARKS} seems to be open. Edits that are not saved yet were not read, "
                "and saving it there would undo those made here since."
            )
        return said

    def _read_marks(self) -> tuple[MarksFile, list[Mark]]:
        earlier = self._earlier
        names = [entry.student for entry in (*earlier.entries, *self._graded)]
        sheet = MarksFile(self.path / MARKS, self._rubric, names)
        return sheet, sheet.merge(self._graded, earlier.entries, earlier.stamps)
