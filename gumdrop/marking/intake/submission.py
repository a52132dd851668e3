"""One student's work, and the copy of it that is run."""

import contextlib
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from gumdrop.errors import UserError
from gumdrop.marking.intake.sources import Sources
from gumdrop.marking.intake.uploads import MAX_DATA_MB, Upload
from gumdrop.marking.safe_text import clipped, is_device


@dataclass(frozen=True)
class Submission:
    student: str
    student_id: str = ""
    main: PurePosixPath = field(default_factory=PurePosixPath)
    sources: Sources = field(default_factory=dict)  # the main file, and those that it may import
    problem: str = ""  # why there is nothing to run
    data: Mapping[PurePosixPath, Upload] = field(default_factory=dict)  # files it may open
    wrapper: str = ""  # the text of a simplegraphics.py that came with it
    site: str = ""  # "moodle" or "canvas", if it came from one's download
    return_name: str = ""  # how the name of feedback must start for that site to take it back
    return_suffix: str = ".py"  # of the file that Canvas will show the feedback as
    is_late: bool = False  # as Canvas's download tells
    notes: Sequence[str] = ()  # on files that were handed in and not used
    too_large: Sequence[str] = ()  # names of files that it needs, handed in but over our limit
    file_number: str = ""  # Canvas's for the file, which is higher for each new one
    handed_in: Sequence[Upload] = ()  # all the files that came, used or not
    file_names: Sequence[str] = ()  # of those, and of what their zips hold

    @property
    def date(self) -> float:
        """Higher for a later one of the same student's, or 0 if that is not known."""
        if self.site == "canvas":
            return float(self.file_number or 0)
        return max((each.modified for each in self.handed_in), default=0.0)


@dataclass(frozen=True)
class Scratch:
    """A submission's copy. It runs in folder; root, above that, has room for our own files."""

    submission: Submission
    root: Path

    @property
    def folder(self) -> Path:
        return self.root / "work"

    @property
    def main(self) -> Path:
        return self._copy_of(self.submission.main)

    def restore(self) -> None:
        """Write the files afresh, as UTF-8, so that no run sees what an earlier one left."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(exist_ok=True)
        for path, text in self.submission.sources.items():
            self._write(path, _declared_utf8(text).encode("utf-8", errors="replace"))
        for path, upload in self.submission.data.items():
            with contextlib.suppress(UserError, OSError):  # the program may never open it
                self._write(path, upload.read(MAX_DATA_MB))

    def _write(self, path: PurePosixPath, content: bytes) -> None:
        copy = self._copy_of(path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)

    def _copy_of(self, path: PurePosixPath) -> Path:
        return self.folder.joinpath(
            *map(_legal, path.relative_to(self.submission.main.parent).parts)
        )


@contextlib.contextmanager
def scratch_copy(submission: Submission) -> Iterator[Scratch]:
    """Copy the sources and data to a new folder, and remove it afterwards."""
    with tempfile.TemporaryDirectory(prefix="gumdrop-", ignore_cleanup_errors=True) as root:
        scratch = Scratch(submission, Path(root).resolve())
        scratch.restore()
        yield scratch


def _legal(name: str) -> str:
    """Return a name that every system allows. Only the end is kept, for its suffix."""
    name = clipped(re.sub(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]', "_", name)[::-1], 120)[::-1]
    return f"_{name}" if is_device(name) else name


def _declared_utf8(text: str) -> str:
    """Correct a coding comment, which tells of the file as it was before we decoded it."""
    return re.sub(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
