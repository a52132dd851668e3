"""What a worker process needs: its job, its limits, a way to report, and the student's own line.

A crash is reported as {"exception": "IndexError", "text": "IndexError: ...", "place": ...},
where place reads "game.py, line 12: the code". A hang is a crash whose exception is "Timeout".
"""

import contextlib
import io
import json
import math
import os
import shutil
import sys
import threading
import traceback
from collections.abc import Iterable
from pathlib import Path
from time import (  # by name, since workers replace them in the time module
    monotonic,
    process_time,
    sleep,
)
from types import FrameType
from typing import Any

from gumdrop.marking.plain_data import as_plain

if sys.platform != "win32":
    import resource

MEMORY_LIMIT = 512 * 2**20  # Gradescope allows 768 MB for everything
FILE_LIMIT = 32 * 2**20
_RESERVE = 16 * 2**20

# Time is processor time, which a busy machine does not use up. The clock on the wall is only for
# code that waits and does no work, so it is given this many times as long.
WALL_CLOCK_FACTOR = 10


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class Link:
    """A worker's link to process.run_worker. The job has "main" and "seconds" added to it."""

    def __init__(self) -> None:
        self.job: dict[str, Any] = json.loads(Path(sys.argv[1]).read_text(encoding="ascii"))
        self.main = Path(self.job["main"])
        self._report = open(self.job["report"], "a", encoding="ascii")  # noqa: SIM115 - until exit
        self._lock = threading.RLock()
        self._started = process_time(), monotonic()
        self._reserve = bytes(_RESERVE)  # given up when memory runs out, to report that with

    def limit(self) -> None:
        """Limit memory and files, and start the clock. Call it before any student's code."""
        self.restart_clock()
        threading.Thread(target=self._watch, args=[os.getppid()], daemon=True).start()
        limit_resources()

    def restart_clock(self) -> None:
        """Allow the job's seconds again, from now."""
        self._started = process_time(), monotonic()
        if sys.platform != "win32":  # for code that keeps even _watch from running
            _, hard = resource.getrlimit(resource.RLIMIT_CPU)
            soft = math.ceil(process_time() + self.job["seconds"]) + 1
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_CPU, (soft, hard))

    def keep_alive(self) -> None:
        """Show that the work is going on, however long it takes."""
        if monotonic() - self._started[1] > 1:
            self.restart_clock()
            self.tell(alive=True)

    def tell(self, **news: Any) -> None:
        with self._lock:
            self._report.write(json.dumps(news, default=as_plain) + "\n")
            self._report.flush()

    def describe(self, error: BaseException) -> dict[str, str]:
        if isinstance(error, MemoryError):
            self._reserve = b""
        return describe(error, self.main.parent)

    def _seconds_used(self) -> float:
        processor, wall = self._started
        return max(process_time() - processor, (monotonic() - wall) / WALL_CLOCK_FACTOR)

    def _watch(self, parent: int) -> None:
        """End the process when it hangs. An exception would not do: a bare except swallows it."""
        limit = self.job["seconds"]
        try:
            while self._seconds_used() < limit:
                sleep(0.05)
                if os.getppid() != parent:  # killed outright, so it could not tidy up
                    shutil.rmtree(Path(self.job["report"]).parent, ignore_errors=True)
                    return
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            place = own_line(reversed(list(traceback.walk_stack(frame))), self.main.parent)
            text = f"it was still running after {limit:g} s"
            self._lock.acquire()  # for good, so that this is the last word
            self.tell(crash={"exception": "Timeout", "text": text, "place": place})
        finally:
            os._exit(1)


def describe(error: BaseException, folder: Path) -> dict[str, str]:
    name, text = type(error).__name__, str(error)[:200].replace(f"{folder}{os.sep}", "")
    place = own_line(traceback.walk_tb(error.__traceback__), folder)
    if isinstance(error, SyntaxError) and error.filename and Path(error.filename).is_file():
        text, place = error.msg, source_line(error.filename, error.lineno or 1)
    return {"exception": name, "text": f"{name}: {text}".rstrip(": "), "place": place}


def own_line(frames: Iterable[tuple[FrameType, int]], folder: Path) -> str:
    """Return the innermost line that is in the student's folder. frames go from the outside in."""
    lines = [(f.f_code.co_filename, line or f.f_code.co_firstlineno) for f, line in frames]
    own = [each for each in lines if each[0].startswith(f"{folder}{os.sep}")]
    return source_line(*own[-1]) if own else ""


def source_line(path: str, line: int) -> str:
    text = Path(path).read_text("utf-8", "replace").split("\n") if Path(path).is_file() else []
    return f"{Path(path).name}, line {line}: {''.join(text[line - 1 : line]).strip()[:200]}"


def limit_resources() -> None:
    if sys.platform != "win32":
        limits = {resource.RLIMIT_AS: MEMORY_LIMIT, resource.RLIMIT_FSIZE: FILE_LIMIT}
        for kind, limit in {**limits, resource.RLIMIT_CORE: 0}.items():
            with contextlib.suppress(ValueError, OSError):  # macOS may refuse one
                resource.setrlimit(kind, (limit, limit))
