"""Lists the files in a folder or a zip. Nothing is unpacked: a file is read when it is needed."""

import io
import os
import time
import unicodedata
import zipfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO

from gumdrop.errors import UserError
from gumdrop.marking.intake.sources import GRAPHICS_LIBRARY

MAX_FILES = 10_000
MAX_UNPACKED_MB = 200
MAX_SOURCE_MB = 1
MAX_DATA_MB = 20

_CLUTTER = {"__macosx", "__pycache__", "venv", "node_modules", "site-packages"}
_CLUTTER |= {"thumbs.db", "desktop.ini"}
_UTF8_FLAG = 0x800
_YEAR_OF_UNDATED_ENTRIES = 1980


@dataclass(frozen=True)
class Upload:
    """A file, or a folder, which has nothing to open."""

    path: PurePosixPath
    open: Callable[[], IO[bytes]] | None = None
    size: int = 0  # as the disk or the zip declares it
    origin: str = ""  # the name, in a site's download, of this file or of the zip that held it
    modified: float = 0.0  # as the disk or the zip declares it, or 0 if that is not known

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def limit_mb(self) -> int:
        return MAX_SOURCE_MB if self.suffix == ".py" else MAX_DATA_MB

    @property
    def is_too_large(self) -> bool:
        return self.size > self.limit_mb * 2**20

    def read(self, limit_mb: int) -> bytes:
        assert self.open
        try:
            with self.open() as file:
                data = file.read(limit_mb * 2**20 + 1)
        except Exception as error:  # each of zipfile's decompressors has errors of its own
            cause = getattr(error, "strerror", None) or "it is damaged or encrypted"
            raise UserError(f"{self.path.name} cannot be read: {cause}") from None
        if len(data) > limit_mb * 2**20:
            raise UserError(f"{self.path.name} is larger than {limit_mb} MB")
        return data


def on_disk(name: PurePosixPath, path: Path) -> Upload:
    if not os.path.isfile(path):
        return Upload(name, lambda: path.open("rb"))
    status = path.stat()
    return Upload(name, lambda: path.open("rb"), status.st_size, modified=status.st_mtime)


def is_clutter(name: str) -> bool:
    # Someone with one name often has "." for their first.
    is_a_student = "_assignsubmission_" in name and not name.startswith("._")
    return (name.startswith(".") and not is_a_student) or name.lower() in _CLUTTER


def is_library(path: PurePosixPath) -> bool:
    return any(GRAPHICS_LIBRARY.fullmatch(part.removesuffix(".py")) for part in path.parts[-2:])


def in_folder(folder: Path, leave_out: Collection[Path] = ()) -> list[Upload]:
    uploads = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not _is_our_output(Path(parent, name))]
        for names in folders, files:
            names[:] = sorted(name for name in names if not is_clutter(name))
            names[:] = [name for name in names if _real(parent, name) not in leave_out]
            for name in names:
                path = Path(parent, name)
                if (inside := _tidy(path.relative_to(folder).as_posix())).parts:
                    uploads.append(
                        on_disk(inside, path) if os.path.isfile(path) else Upload(inside)
                    )
        if len(uploads) > MAX_FILES:
            raise UserError(
                f"{folder} holds more than {MAX_FILES:,} files. Is it the right folder?"
            )
    return uploads


def _real(parent: str, name: str) -> Path:
    return Path(os.path.realpath(os.path.join(parent, name)))  # resolve() fails on a loop of links


def _is_our_output(folder: Path) -> bool:
    has_results = all(os.path.isfile(folder / name) for name in ("marks.csv", "verdicts.json"))
    return has_results or os.path.isfile(folder / "record.sqlite3")


def near_the_top(folder: Path) -> list[Upload]:
    """List a folder, and those in it. It may be Downloads, so go no deeper."""
    found = [*folder.glob("*"), *folder.glob("*/*")]
    names = {file: _tidy(file.relative_to(folder).as_posix()) for file in sorted(found)}
    return [on_disk(name, file) for file, name in names.items() if os.path.isfile(file)]


def in_zip(source: Path | bytes, name: str) -> list[Upload]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except Exception:  # damage shows as many kinds of error
        raise UserError(f"{name} is not a zip file that can be read") from None
    uploads = []
    for entry in archive.infolist():
        parts = _tidy(_entry_name(entry)).parts
        # Clutter is not read, but its folder still shows that a student handed something in.
        if kept := tuple(takewhile(lambda part: not is_clutter(part), parts)):
            is_file = kept == parts and not entry.is_dir()
            opener = partial(archive.open, entry) if is_file else None
            path = PurePosixPath(*kept)
            uploads.append(Upload(path, opener, entry.file_size, modified=_date_of(entry)))
    return uploads


def _date_of(entry: zipfile.ZipInfo) -> float:
    if entry.date_time[0] <= _YEAR_OF_UNDATED_ENTRIES:
        return 0.0
    return time.mktime((*entry.date_time, 0, 0, -1))


def refuse_if_huge(listed: Collection[Upload], name: str) -> None:
    files = [upload for upload in listed if upload.open]
    if len(files) > MAX_FILES:
        raise UserError(f"{name} is refused: it holds more than {MAX_FILES:,} files")
    if sum(file.size for file in files if file.suffix == ".py") > MAX_UNPACKED_MB * 2**20:
        raise UserError(f"{name} is refused: its code unpacks to more than {MAX_UNPACKED_MB} MB")


def _entry_name(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode("utf-8")  # macOS omits the flag
    except UnicodeError:
        return entry.filename


def _tidy(name: str) -> PurePosixPath:
    """Return a relative path that cannot lead out of the folder that it is joined to."""
    parts = unicodedata.normalize("NFC", name).replace("\\", "/").split("/")
    return PurePosixPath(*(part for part in parts if part.strip(". ") and not part.endswith(":")))
