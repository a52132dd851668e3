"""Replaces the checker's exports, in which an instructor may have written.

The checker keeps no record, so it knows a file that it wrote by the file's time.
"""

import contextlib
import os
import shutil
import time
import zlib
from itertools import count
from pathlib import Path

from gumdrop.marking.output import outputs
from gumdrop.marking.output.terminal import warn

_SECOND = 10**9


def write(path: Path, content: bytes) -> None:
    """Replace a file. If it is not as we left it, first keep a copy, and say so."""
    if outputs.is_stream(path):
        outputs.write(path, content)
        return
    if path.exists() and _holds_edits(path, content):
        names = (path.with_stem(f"{path.stem}.earlier-{number}") for number in count(1))
        copy = shutil.copyfile(path, next(name for name in names if not name.exists()))
        warn(f"{path} may hold edits of yours, so a copy is kept as {copy.name}.")
    outputs.write(path, content)
    with contextlib.suppress(OSError):
        sealed = (time.time_ns() // _SECOND - 1) * _SECOND + _seal(content)
        os.utime(path, ns=(sealed, sealed))


def _seal(content: bytes) -> int:
    """Return the fraction of a second that a file's time gets.

    A disk that rounds the time costs only a needless copy.
    """
    return (zlib.crc32(content) % 999_999 + 1) * 1000


def _holds_edits(path: Path, new: bytes) -> bool:
    old = path.read_bytes()
    return old not in (b"", new) and path.stat().st_mtime_ns % _SECOND != _seal(old)
