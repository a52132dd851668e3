"""How a class is graded. Each file is kept whole, so it may be moved or reused for another term."""

import contextlib
import dataclasses
import tempfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from gumdrop.classroom.marks import rubric_file
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.errors import UserError
from gumdrop.marking.grader import SECONDS
from gumdrop.marking.intake import libraries
from gumdrop.marking.points import figure

MAX_MB = 20

# As the flags are.
NAMES = ["rubric", "points", "library", "gradebook", "assignment", "timeout", "part"]


@dataclass(frozen=True)
class KeptFile:
    content: bytes
    name: str = field(compare=False)  # as it was given
    place: str = field(compare=False)  # the same, from any folder
    modified: float = field(compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class KeptLibrary:
    files: Mapping[str, bytes]
    name: str = field(compare=False)
    place: str = field(compare=False)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Settings:
    """Each is None if it has not been given."""

    rubric: KeptFile | None = None
    points: Mapping[str, float] | None = None
    library: KeptLibrary | None = None
    gradebook: KeptFile | None = None
    assignment: str | None = None  # once a column is chosen, Canvas's number for it
    timeout: float | None = None
    part: str | None = None  # that this folder's marker takes, such as "2/3"
    marker: str | None = None  # kept only with a part, as a folder may be copied for someone else

    @cached_property
    def full_rubric(self) -> Rubric:
        file = self.rubric
        rubric = rubric_file.read(Path(file.name), file.content) if file else Rubric()
        return rubric.with_points(self.points or {})

    @property
    def seconds(self) -> float:
        return self.timeout or SECONDS

    def plays_like(self, other: "Settings") -> bool:
        is_same_machine = (self.library, self.seconds) == (other.library, other.seconds)
        return is_same_machine and self.full_rubric.rules == other.full_rubric.rules

    def changed_by(self, given: "Settings", forgotten: Collection[str] = ()) -> "Settings":
        changes: dict[str, Any] = dict.fromkeys(forgotten)
        changes.update({name: getattr(given, name) for name in given.names_set()})
        if self.points and given.points and "points" not in forgotten:
            changes["points"] = {**self.points, **given.points}
        if "part" in changes:
            changes["marker"] = given.marker if given.part else None
        return dataclasses.replace(self, **changes)

    def names_set(self) -> list[str]:
        return [name for name in NAMES if getattr(self, name) is not None]

    def flag(self, name: str) -> str:
        """Return a setting as it would be typed."""
        value = getattr(self, name)
        if value is None:
            return f"no --{name}"
        if name == "points":
            value = ",".join(f"{line}={figure(worth)}" for line, worth in value.items())
        return f"--{name} {value:g}" if name == "timeout" else f"--{name} {value}"

    def changed_on_disk(self) -> list[str]:
        """Return the names of those whose files are no longer as they were kept."""
        names = []
        with contextlib.suppress(UserError, OSError):
            if self.rubric and read_file(where_now(self.rubric)) != self.rubric:
                names.append("rubric")
        with contextlib.suppress(UserError, OSError):
            if self.library and read_library(where_now(self.library)) != self.library:
                names.append("library")
        return names

    @contextlib.contextmanager
    def library_folder(self) -> Iterator[Path | None]:
        if not self.library:
            yield None
            return
        with tempfile.TemporaryDirectory(prefix="gumdrop-", ignore_cleanup_errors=True) as folder:
            for name, content in self.library.files.items():
                Path(folder, name).parent.mkdir(exist_ok=True)
                Path(folder, name).write_bytes(content)
            yield Path(folder)


def where_now(kept: KeptFile | KeptLibrary) -> Path:
    """Its name comes first, since the course's whole folder may have been moved or copied."""
    return Path(kept.name if Path(kept.name).exists() else kept.place)


def read_file(path: Path) -> KeptFile:
    if not path.is_file():
        raise UserError(f"There is no file called {path}.")
    status = path.stat()
    if status.st_size > MAX_MB * 2**20:
        raise UserError(f"{path} is larger than {MAX_MB} MB, which is the most for such a file.")
    return KeptFile(path.read_bytes(), str(path), str(path.resolve()), status.st_mtime)


def read_library(folder: Path) -> KeptLibrary:
    libraries.check_library(folder)
    return KeptLibrary(libraries.files_in(folder), str(folder), str(folder.resolve()))
