"""Versioned JSON files that survive a kill, and whose faults never stop play.

A file is one record, perhaps followed by changes to it, one a line. Adding a line costs the same
however long the file is.
"""

import contextlib
import json
import os
import stat
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")
JsonObject = dict[str, Any]
Warn = Callable[[str], None]

FOLDER_VARIABLE = "GUMDROP_DATA_DIR"
MAX_BYTES = 2**29  # 200,000 moves on the largest board
# On Windows, a backup or a virus scanner that has a file open keeps us from it for a moment.
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def data_folder() -> Path | None:
    """Return the folder for saved data, or None if there is no way to find it."""
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    try:
        import platformdirs
    except ImportError:
        return None
    return platformdirs.user_data_path("gumdrop-gatherer", appauthor=False)


def remove_drafts(folder: Path) -> None:
    """Clear up after killed games. One that is still writing its draft will write it again."""
    with contextlib.suppress(OSError):
        for place in folder, folder / "bests", folder / "days":
            for draft in place.glob("*.json.*.tmp"):
                with contextlib.suppress(OSError):
                    draft.unlink()


class JsonFile(Generic[T]):
    """One stored file. Whatever goes wrong with it is told to warn, and is never raised."""

    def __init__(
        self, path: Path, version: int, parse: Callable[[JsonObject], T], warn: Warn
    ) -> None:
        """parse raises ValueError, TypeError or LookupError for a record that makes no sense.

        It finds the lines that follow the record under "changes".
        """
        self._path = path
        self._version = version
        self._parse = parse
        self._warn = warn
        self._protected = False
        self._written: tuple[int, int, int] | None = None

    def read(self) -> T | None:
        """Return the contents, if there are any to use. A damaged file is set aside."""
        self._protected = False
        try:
            status = self._path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise OSError(0, "it is no ordinary file")
            if status.st_size > MAX_BYTES:
                raise ValueError("too large")
            record = _last_record(
                _with_retries(self._path.read_bytes, PermissionError), self._version
            )
            if record["version"] <= self._version:
                return self._parse(record)
            self._protect("was written by a newer version of the game")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._protect(f"cannot be read ({error.strerror})")
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            self._set_aside()
        return None

    def write(self, record: JsonObject) -> bool:
        """Replace the file in one step, unless it must be kept. Return whether it was written."""
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}.tmp")
        line = _line({"version": self._version, **record})

        def replace() -> None:
            with draft.open("wb") as file:
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
            written = _fingerprint(draft)
            draft.replace(self._path)
            self._written = written

        try:
            if not self._may_change():
                return False
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                _with_retries(replace, PermissionError, FileNotFoundError)
            except PermissionError:
                # A file that is held open cannot be replaced, but it can usually be added to.
                if not (self._path.exists() and self._path.read_bytes().endswith(b"\n")):
                    raise
                self._add(line)
        except OSError as error:
            self._warn(f"Cannot save {self._path} ({error.strerror}). Play goes on without it.")
            return False
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
        return True

    def append(self, change: JsonObject) -> bool:
        """Add a change to what was last written. Return False if that is no longer there."""
        with contextlib.suppress(OSError):
            if _fingerprint(self._path) == self._written:
                self._add(_line(change))
                return True
        return False

    def delete(self) -> None:
        with contextlib.suppress(OSError):
            if self._may_change():
                _with_retries(self._path.unlink, PermissionError)

    def _add(self, line: bytes) -> None:
        with self._path.open("ab") as file:
            file.write(line)
        self._written = _fingerprint(self._path)

    def _may_change(self) -> bool:
        try:
            if _fingerprint(self._path) != self._written:  # someone else wrote it, so look first
                self.read()
            # Renaming over a read-only file would succeed, so the system will not stop us.
            if not self._protected and not self._path.stat().st_mode & stat.S_IWUSR:
                self._protect("is read-only")
        except FileNotFoundError:
            return True
        return not self._protected

    def _protect(self, reason: str) -> None:
        self._protected = True
        self._warn(f"{self._path} {reason}. It is left as it is, and nothing is saved over it.")

    def _set_aside(self) -> None:
        names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in count(1))
        try:
            spare = next(name for name in names if not name.exists())
            self._path.rename(spare)
        except OSError:
            self._protect("is damaged")
        else:
            self._warn(f"{self._path} is empty or damaged. It is kept as {spare.name}.")


def _fingerprint(path: Path) -> tuple[int, int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_mode


def _line(record: JsonObject) -> bytes:
    return json.dumps(record).encode("ascii") + b"\n"


def _last_record(data: bytes, newest: int) -> JsonObject:
    text = data.decode(json.detect_encoding(data)).lstrip()
    first, end = json.JSONDecoder().raw_decode(text)
    record = _versioned(first)
    if record["version"] <= newest:  # a newer file's lines may mean anything
        *lines, unended = text[end:].replace("\r", "\n").split("\n")
        entries = [json.loads(line) for line in lines if line.strip()]
        with contextlib.suppress(ValueError):  # a kill may have cut it short
            entries.append(json.loads(unended))
        for entry in entries:
            if "version" in entry:
                record = _versioned(entry)
            else:
                record["changes"].append(entry)
    return record


def _versioned(record: JsonObject) -> JsonObject:
    if type(record["version"]) is not int or record["version"] < 1:
        raise ValueError("no version")
    return {**record, "changes": []}


def _with_retries(attempt: Callable[[], T], *brief_faults: type[OSError]) -> T:
    for pause in RETRY_PAUSES:
        try:
            return attempt()
        except brief_faults:
            time.sleep(pause)
    return attempt()
