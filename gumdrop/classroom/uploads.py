"""Lists the files in a folder or a zip. Nothing is unpacked: only Python files are read."""

import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO

from gumdrop.classroom.sources import GRAPHICS_LIBRARY
from gumdrop.errors import UserError

MAX_FILES = 10_000
MAX_UNPACKED_MB = 200
MAX_SOURCE_MB = 1
MAX_DATA_MB = 20

_CLUTTER = {"__macosx", "__pycache__", "venv", "node_modules", "site-packages"}
_CLUTTER |= {"thumbs.db", "desktop.ini"}
_UTF8_FLAG = 0x800


@dataclass(frozen=True)
class Upload:
    """A file, or a folder, which has nothing to open."""

    path: PurePosixPath
    open: Callable[[], IO[bytes]] | None = None

    def read(self, limit_mb: int) -> bytes:
        assert self.open
        try:
            with self.open() as file:
                data = file.read(limit_mb * 2**20 + 1)
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            cause = getattr(error, "strerror", None) or "it is damaged or encrypted"
            raise UserError(f"{self.path.name} cannot be read: {cause}") from None
        if len(data) > limit_mb * 2**20:
            raise UserError(f"{self.path.name} is larger than {limit_mb} MB")
        return data


def on_disk(name: PurePosixPath, path: Path) -> Upload:
    return Upload(name, lambda: path.open("rb"))


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER


def is_library(path: PurePosixPath) -> bool:
    return any(GRAPHICS_LIBRARY.fullmatch(part.removesuffix(".py")) for part in path.parts[-2:])


def in_folder(folder: Path, leave_out: Collection[Path] = ()) -> list[Upload]:
    uploads = []
    for parent, folders, files in os.walk(folder):
        for names in folders, files:
            names[:] = sorted(name for name in names if not is_clutter(name))
            names[:] = [name for name in names if Path(parent, name).resolve() not in leave_out]
            for name in names:
                path = Path(parent, name)
                if (inside := _tidy(path.relative_to(folder).as_posix())).parts:
                    uploads.append(on_disk(inside, path) if path.is_file() else Upload(inside))
        if len(uploads) > MAX_FILES:
            raise UserError(
                f"{folder} holds more than {MAX_FILES:,} files. Is it the right folder?"
            )
    return uploads


def in_zip(source: Path | bytes, name: str) -> list[Upload]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        raise UserError(f"{name} is not a zip file that can be read") from None
    entries = archive.infolist()
    if len(entries) > MAX_FILES:
        raise UserError(f"{name} is refused: it holds more than {MAX_FILES:,} files")
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_MB * 2**20:
        raise UserError(f"{name} is refused: it unpacks to more than {MAX_UNPACKED_MB} MB")

    uploads = []
    for entry in entries:
        parts = _tidy(_entry_name(entry)).parts
        # Clutter is not read, but its folder still shows that a student handed something in.
        if kept := tuple(takewhile(lambda part: not is_clutter(part), parts)):
            is_file = kept == parts and not entry.is_dir()
            opener = partial(archive.open, entry) if is_file else None
            uploads.append(Upload(PurePosixPath(*kept), opener))
    return uploads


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
