"""What the autograder's zip and the students' kit are both made of."""

import io
import time
import zipfile
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.confining.terms import OUR_PACKAGE
from gumdrop.marking.intake.libraries import has_cs1graphics, library_files


def our_source(patterns: Iterable[str]) -> dict[str, bytes]:
    """Return some files of this package, by their paths from the folder above it."""
    paths = sorted(path for pattern in patterns for path in OUR_PACKAGE.glob(pattern))
    return {path.relative_to(OUR_PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def graphics_libraries(folder: Path | None) -> dict[str, bytes]:
    libraries = library_files(folder)
    if not has_cs1graphics(libraries):
        raise UserError("cs1graphics is not installed: pip install -r requirements.txt")
    return libraries


def zipped(files: Mapping[str, bytes], programs: Collection[str] = ()) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, time.localtime()[:6])
            entry.create_system = 3  # Unix, or a zip made on Windows would lose the modes
            entry.external_attr = (0o100755 if name in programs else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return content.getvalue()
