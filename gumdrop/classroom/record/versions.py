"""One version of what a student handed in, as the record keeps it."""

import contextlib
import dataclasses
import io
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from gumdrop.classroom.marks.entries import Entry, digest, entry_for
from gumdrop.errors import UserError
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import MAX_DATA_MB, Upload
from gumdrop.marking.model.results import Outcome

MAX_KEPT_DATA_MB = 100  # of one student's pictures, sounds and so on, in all


@dataclass(frozen=True)
class Files:
    """All that it takes to play the game again."""

    main: str
    sources: Mapping[str, str]
    data: Mapping[str, bytes]
    wrapper: str
    problem: str
    notes: tuple[str, ...]
    too_large: tuple[str, ...]


@dataclass(frozen=True)
class Version:
    entry: Entry  # without its replays, which are among the kept results
    other_files: str = ""  # a digest of all but the code; empty if its files are not kept
    id: int = 0

    @property
    def date(self) -> float:
        return self.entry.date

    @property
    def has_files(self) -> bool:
        return bool(self.other_files)

    def is_the_same_as(self, new: "Version") -> bool:
        if self.entry.fingerprint != new.entry.fingerprint:
            return False
        if self.has_files:
            return self.other_files == new.other_files
        return bool(self.entry.fingerprint) or not self.entry.is_by_hand

    def submission(self, files: Files) -> Submission:
        entry = self.entry
        data = {PurePosixPath(name): content for name, content in files.data.items()}
        return Submission(
            entry.student,
            entry.student_id,
            PurePosixPath(files.main),
            {PurePosixPath(name): text for name, text in files.sources.items()},
            files.problem,
            {path: Upload(path, partial(io.BytesIO, content)) for path, content in data.items()},
            files.wrapper,
            entry.site,
            entry.return_name,
            entry.return_suffix,
            entry.is_late,
            files.notes,
            files.too_large,
        )

    def with_result(self, files: Files, outcome: Outcome, played: str) -> "Version":
        findings = {
            line: dataclasses.replace(finding, replay=())
            for line, finding in outcome.findings.items()
        }
        outcome = dataclasses.replace(outcome, findings=findings)
        entry = entry_for(self.submission(files), outcome, played)
        kept = self.entry
        entry = dataclasses.replace(entry, key=kept.key, file_names=kept.file_names, date=kept.date)
        return dataclasses.replace(self, entry=entry)


def unplayed(submission: Submission) -> tuple[Version, Files]:
    data, too_large, room = {}, list(submission.too_large), MAX_KEPT_DATA_MB * 2**20
    for path, content in _contents(submission.data.items()):
        if len(content) > room:
            too_large.append(path.name)
        else:
            data[str(path)], room = content, room - len(content)
    files = Files(
        str(submission.main),
        {str(path): text for path, text in submission.sources.items()},
        data,
        submission.wrapper,
        submission.problem,
        tuple(submission.notes),
        tuple(too_large),
    )
    digests = list(map(digest, data.values()))
    if submission.problem:  # a person marks it by what came, such as a PDF
        came = _contents((each.path, each) for each in submission.handed_in)
        digests = [digest(content) for _, content in came]
    other_files = digest(repr([submission.wrapper, sorted(digests)]))
    return Version(entry_for(submission), other_files), files


def _contents(
    uploads: Iterable[tuple[PurePosixPath, Upload]],
) -> Iterator[tuple[PurePosixPath, bytes]]:
    for path, upload in uploads:
        with contextlib.suppress(UserError):  # the game does not get this file either
            yield path, upload.read(MAX_DATA_MB)
