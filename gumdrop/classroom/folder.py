"""A class's folder, and the files in it that are made from the record."""

import dataclasses
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gumdrop.classroom.gradebooks import steps
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import PastUpload, needs_a_fresh_export
from gumdrop.classroom.gradebooks.upload import GradeUpload
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.new_settings import with_a_fresh_gradebook
from gumdrop.classroom.record.results import kept_outcome
from gumdrop.classroom.record.sheet.marks_file import MARKS
from gumdrop.classroom.record.sheet.view import SheetView
from gumdrop.classroom.record.store import RECORD
from gumdrop.classroom.reports import questions, verdicts
from gumdrop.classroom.reports.changed_grades import changed_grades
from gumdrop.classroom.reports.private_notes import notes_for_the_sheet, private_notes
from gumdrop.marking.output import outputs

REPORT, VERDICTS, FEEDBACK, UPLOAD = "report.html", "verdicts.json", "feedback.zip", "upload.csv"
WRITTEN_TOGETHER = [VERDICTS, REPORT, FEEDBACK, UPLOAD]
ALL_FILES = [RECORD, MARKS, *WRITTEN_TOGETHER]


@dataclass
class Handover:
    """What there is to say about the files to upload."""

    files: dict[str, str] = field(default_factory=dict)  # what each holds, by name
    lists: dict[str, list[str]] = field(default_factory=dict)  # by heading
    steps: Sequence[str] = ()
    warnings: list[str] = field(default_factory=list)


class Folder:
    def __init__(self, path: Path, marker: str) -> None:
        self.path = path
        self.book = Classbook(path, marker)
        self.sheet = SheetView(self.book)

    def with_replays(self, mark: Mark) -> Mark:
        entry = mark.versions[mark.version]
        kept = (kept_outcome(self.path, entry.played) or entry.outcome).findings
        findings = {
            name: dataclasses.replace(finding, replay=kept.get(name, finding).replay)
            for name, finding in entry.outcome.findings.items()
        }
        outcome = dataclasses.replace(entry.outcome, findings=findings)
        versions = {**mark.versions, mark.version: dataclasses.replace(entry, outcome=outcome)}
        return dataclasses.replace(mark, versions=versions)

    def write_sheet(self) -> None:
        self.sheet.write(notes_for_the_sheet)

    def write_files(self) -> Handover:
        # Here, since Gradescope has no folder, and none of the packages for pages.
        from gumdrop.classroom.reports import pages

        handover = Handover()
        with self.book.transaction():  # a gradebook may have been saved during a review
            settings, handover.warnings = with_a_fresh_gradebook(self.book)
            if settings is not self.book.settings():
                before = self.book.roster()
                self.book.record.keep_settings(settings)
                handover.lists.update(changed_grades(before, self.book.roster()))
        self.write_sheet()
        with self.book.transaction():
            roster = self.book.roster()
            for mark in roster.marks:
                for question in questions.about(mark, roster):
                    heading = "Held until you answer, with --review"
                    handover.lists.setdefault(heading, []).append(f"{mark.name}: {question}")
            contents: dict[str, bytes | None] = {
                VERDICTS: verdicts.to_bytes(roster.marks, roster.rubric, private_notes(roster)),
                REPORT: pages.report(roster, map(self.with_replays, roster.marks)),
            }
            if settings.part:  # its files would have grades that another marker is still to change
                handover.warnings.append(steps.ONLY_A_PART.format(part=settings.part))
            else:
                contents |= self._for_the_site(roster, handover)
            outputs.write_together({self.path / n: contents.get(n) for n in WRITTEN_TOGETHER})
        return handover

    def _for_the_site(self, roster: Roster, handover: Handover) -> dict[str, bytes | None]:
        from gumdrop.classroom.reports.feedback import Feedback

        upload = self._upload(roster, roster.book, handover) if roster.book else None
        if not roster.book and any(mark.entry.site == "moodle" for mark in roster.marks):
            handover.warnings.append(steps.GRADES_FIRST)
        feedback = Feedback(roster)
        handover.files[FEEDBACK] = f"{feedback.count} file{'' if feedback.count == 1 else 's'}"
        handover.lists.update(feedback.lists)
        return {FEEDBACK: feedback.to_bytes(), UPLOAD: upload}

    def _upload(self, roster: Roster, book: Gradebook, handover: Handover) -> bytes | None:
        file, record = self.book.settings().gradebook, self.book.record
        assert file
        upload = GradeUpload(roster, book)
        now = PastUpload(book.assignment, book.digest, upload.written, time.time())
        earlier = record.uploads()
        if book.site == "canvas" and needs_a_fresh_export(now, earlier, file.modified):
            handover.warnings.append(steps.EXPORT_AGAIN.format(gradebook=file))
            return None
        from_the_same = [each for each in earlier if each.gradebook == now.gradebook]
        if any(each.sent and each.sent != now.sent for each in from_the_same):
            handover.warnings.append(steps.STALE_GRADEBOOK[book.site])
        if [now] != earlier[-1:] or earlier[-1].time < file.modified:
            record.add_upload(now)

        holds = f"grades for {upload.filled} of {len(book.people)} students"
        if book.site == "canvas":
            holds += f', for the column "{book.grade_heading}"'
        if upload.agreed:
            holds += f". The site has ours already for {upload.agreed} more"
        handover.files[UPLOAD] = holds
        handover.lists.update(upload.lists)
        handover.steps = steps.FOR_SITE[book.site]
        return upload.to_bytes()

    def surprises(self) -> list[str]:
        """Return what may make the marks other than the instructor expects."""
        said = []
        for other in "marks.xlsx", "marks.xls", "marks.ods", "marks.numbers":
            if (self.path / other).exists():
                said.append(f"Edits in {other} are not read. Save it as {MARKS}.")
        if self.sheet.is_locked:
            said.append(
                f"{MARKS} is locked, so it is not brought up to date. What you save in it is read."
            )
        return said
