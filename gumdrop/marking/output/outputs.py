"""Writing files without costing the instructor anything."""

import contextlib
import os
import shutil
import threading
import time
import zlib
from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.output.terminal import warn

_SECOND = 10**9


def refuse_clashes(
    files: Sequence[Path], folders: Sequence[Path], inputs: Collection[Path]
) -> None:
    """Refuse outputs that would land on one another, or on an input."""
    everything = [*files, *folders]
    for number, path in enumerate(everything):
        refuse_among([path], everything[:number])
    for path in files:
        if any(_same(path, given) for given in inputs) or path.suffix.lower() == ".py":
            raise UserError(f"{path} looks like an input, and those are never overwritten.")
        if any(_same(path, above) for other in everything for above in other.parents):
            raise UserError(f"{path} would have to be both a file and a folder.")
    for folder in folders:
        if any(_same(folder, given) for given in inputs):
            raise UserError(f"{folder} holds the submissions. Give the output a folder of its own.")


def refuse_among(paths: Sequence[Path], others: Sequence[Path]) -> None:
    for path in paths:
        if any(_same(path, other) for other in others):
            raise UserError(f"Two outputs would go to {path}. Give each a path of its own.")


def prepare(files: Sequence[Path], folders: Sequence[Path] = ()) -> None:
    """Find out now, not after the whole class has run, if an output cannot be written."""
    for folder in *folders, *(path.parent for path in files):
        if folder.is_file():
            raise UserError(f"{folder} is a file, where a folder is needed.")
        folder.mkdir(parents=True, exist_ok=True)
    for path in files:
        _try_opening(path)


def write(path: Path, content: bytes, *, keep_edits: bool = True) -> None:
    """Replace a file all at once. If it is not as we left it, first keep a copy, and say so."""
    if is_stream(path):
        path.write_bytes(content)
        return
    _try_opening(path)
    if keep_edits and path.exists() and _holds_edits(path, content):
        names = (path.with_stem(f"{path.stem}.earlier-{number}") for number in count(1))
        copy = shutil.copyfile(path, next(name for name in names if not name.exists()))
        warn(f"{path} may hold edits of yours, so a copy is kept as {copy.name}.")

    target = path.resolve()
    draft = target.with_name(f".gumdrop-{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        draft.write_bytes(content)
        with contextlib.suppress(OSError):
            shutil.copymode(target, draft)
        with contextlib.suppress(OSError):
            sealed = (time.time_ns() // _SECOND - 1) * _SECOND + _seal(content)
            os.utime(draft, ns=(sealed, sealed))
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def is_stream(path: Path) -> bool:
    """Return whether it is one such as /dev/stdout, which can only be written once, in place."""
    return path.parent == Path("/dev") or (
        path.exists() and not path.is_file() and not path.is_dir()
    )


def _seal(content: bytes) -> int:
    """Return the fraction of a second that a file's time gets, by which we know it again.

    That needs no file of records among the instructor's. A disk that rounds the time costs
    only a needless copy.
    """
    return (zlib.crc32(content) % 999_999 + 1) * 1000


def _holds_edits(path: Path, new: bytes) -> bool:
    old = path.read_bytes()
    return old not in (b"", new) and path.stat().st_mtime_ns % _SECOND != _seal(old)


def _try_opening(path: Path) -> None:
    existed = os.path.lexists(path)
    try:
        path.open("ab").close()
    except PermissionError:
        message = f"{path} is locked or read-only, and cannot be written."
        if path.is_file():
            message += " If it is open in Excel, close it and try again."
        raise UserError(message) from None
    if not existed:
        path.unlink()


def _same(one: Path, other: Path) -> bool:
    with contextlib.suppress(OSError):
        return one.samefile(other)
    # Windows and macOS ignore case, and a command should mean the same everywhere.
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
