"""The folder in which a copy of a submission runs. It is also the program's home."""

import contextlib
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from gumdrop.errors import UserError
from gumdrop.marking.confining.terms import Terms
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import MAX_DATA_MB
from gumdrop.marking.safe_text import clipped, is_device

_USUAL_FOLDERS = ("work", "Desktop", "Documents", "Downloads")


@contextlib.contextmanager
def new_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gumdrop-", ignore_cleanup_errors=True) as made:
        home = Path(made).resolve()
        for name in _USUAL_FOLDERS:
            (home / name).mkdir()
        yield home


def copy_in(submission: Submission, terms: Terms) -> Path:
    """Write the data, and the sources as UTF-8. Return where the main file is."""

    def write(path: PurePosixPath, content: bytes) -> None:
        place_of(path).parent.mkdir(parents=True, exist_ok=True)
        place_of(path).write_bytes(content)

    def place_of(path: PurePosixPath) -> Path:
        return terms.folder.joinpath(*map(_legal, path.relative_to(submission.main.parent).parts))

    for path, text in submission.sources.items():
        write(path, _declared_utf8(text).encode("utf-8", errors="replace"))
    for path, upload in submission.data.items():
        with contextlib.suppress(UserError, OSError):  # the program may never open it
            write(path, upload.read(MAX_DATA_MB))
    return place_of(submission.main)


def _legal(name: str) -> str:
    """Return a name that every system allows. Only the end is kept, for its suffix."""
    name = clipped(re.sub(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]', "_", name)[::-1], 120)[::-1]
    return f"_{name}" if is_device(name) else name


def _declared_utf8(text: str) -> str:
    """Correct a coding comment, which tells of the file as it was before we decoded it."""
    return re.sub(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
