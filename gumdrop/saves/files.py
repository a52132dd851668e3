"""Versioned JSON files that survive a kill, and whose faults never stop play."""

import contextlib
import json
import os
import stat
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Record = dict[str, Any]
Warn = Callable[[str], None]

FOLDER_VARIABLE = "GUMDROP_DATA_DIR"


def data_folder() -> Path | None:
    """Return the folder for saved data, or None if there is no way to find it."""
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    try:
        import platformdirs
    except ImportError:
        return None
    return platformdirs.user_data_path("gumdrop-gatherer", appauthor=False)


class JsonFile(Generic[T]):
    """One stored file. Whatever goes wrong with it is told to warn, and is never raised."""

    def __init__(self, path: Path, version: int, parse: Callable[[Record], T], warn: Warn) -> None:
        """parse raises ValueError, TypeError or LookupError for a record that makes no sense."""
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
            record = json.loads(self._path.read_bytes())
            version = record["version"]
            if type(version) is not int or version < 1:
                raise ValueError("no version")
            if version <= self._version:
                return self._parse(record)
            self._protect("was written by a newer version of the game")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._protect(f"cannot be read ({error.strerror})")
        except (ValueError, TypeError, LookupError, RecursionError):
            self._set_aside()
        return None

    def write(self, record: Record) -> bool:
        """Replace the file in one step, unless it must be kept. Return whether it was written."""
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}.tmp")
        try:
            if not self._may_change():
                return False
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps({"version": self._version, **record}) + "\n")
                file.flush()
                os.fsync(file.fileno())
            written = _fingerprint(draft)
            draft.replace(self._path)
            self._written = written
        except OSError as error:
            self._warn(f"Cannot save {self._path} ({error.strerror}). Play goes on without it.")
            return False
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
        return True

    def delete(self) -> None:
        with contextlib.suppress(OSError):
            if self._may_change():
                self._path.unlink()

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
