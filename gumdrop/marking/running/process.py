"""Starts a worker process for a student's code, and sees that it ends. link.py is its half."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gumdrop.marking.intake.submission import Scratch
from gumdrop.marking.running.link import WALL_CLOCK_FACTOR

News = dict[str, Any]  # one line of a worker's report

GRACE_SECONDS = 3  # for starting Python, and for the worker to report its own time-out

# The student's folder comes off the path and ours goes last, so that neither can hide the
# standard library.
_OUR_FOLDER = str(Path(__file__).resolve().parents[3])
_START = "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[2]]; import {0}; {0}.main()"


def run_worker(
    module: str, job: Mapping[str, Any], scratch: Scratch, seconds: float, stop: threading.Event
) -> list[News]:
    """Run module.main() on a fresh copy of the submission, and return all that it reported.

    The worker reads the job with link.Link, and watches its own time. If even that hangs, it is
    ended after long enough without a report. It is ended too when stop is set.
    """
    scratch.restore()
    report, job_file = scratch.root / "report", scratch.root / "job"
    report.write_bytes(b"")
    places = {"main": str(scratch.main), "report": str(report)}
    job_file.write_text(json.dumps({**job, **places, "seconds": seconds}), encoding="ascii")

    process = subprocess.Popen(
        [sys.executable, "-c", _START.format(module), str(job_file), _OUR_FOLDER],
        cwd=scratch.folder,
        env=_environment(scratch),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        size, deadline = -1, 0.0
        while process.poll() is None and not stop.wait(0.005):
            if size != (size := report.stat().st_size):
                deadline = time.monotonic() + (seconds + GRACE_SECONDS) * WALL_CLOCK_FACTOR
            elif time.monotonic() > deadline:
                break
    finally:
        end(process)

    news = []
    for line in report.read_bytes().splitlines():
        with contextlib.suppress(ValueError):  # a kill may cut the last line short
            news.append(json.loads(line))
    return news


def end(process: subprocess.Popen[bytes]) -> None:
    """End a process that was started with start_new_session, and any that it started."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _environment(scratch: Scratch) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTHON") or name in ("PYTHONHOME", "PYTHONUSERBASE")
        if name not in ("DISPLAY", "WAYLAND_DISPLAY")
    }
    temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch.root))
    # With a fixed hash seed, a set of strings has the same order in every run.
    return {**kept, **temporary, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
