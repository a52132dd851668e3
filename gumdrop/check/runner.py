"""Runs a submission in a process of its own, and starts another whenever that one is lost."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from gumdrop.check.cases import cases_for
from gumdrop.check.results import FUNCTIONS
from gumdrop.check.submissions import Submission

MAX_SKIPPED_STATEMENTS = 3
GRACE_SECONDS = 3  # for starting Python, and for the worker to report its own time-out

# Our folder goes last on the path, so that nothing in it can hide the standard library.
_OUR_FOLDER = str(Path(__file__).resolve().parents[2])
_START = "import sys; sys.path.append(sys.argv[2]); from gumdrop.check.worker import main; main()"

News = dict[str, Any]


@dataclass
class Attempt:
    """What one function did: how it was found, its calls case by case, and any crash."""

    found: News
    cases: list[list[News]] = field(default_factory=list)
    crash: News | None = None


@dataclass
class Observations:
    attempts: dict[str, Attempt] = field(default_factory=dict)
    broken: News | None = None
    defined: list[str] = field(default_factory=list)
    troubles: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # top-level statements that never ended


def observe(
    submission: Submission, aliases: Mapping[str, str], seconds: float, stop: threading.Event
) -> Observations:
    seen = Observations()
    with tempfile.TemporaryDirectory(prefix="gumdrop-check-", ignore_cleanup_errors=True) as folder:
        scratch = Path(folder).resolve()
        while not (seen.broken or len(seen.attempts) == len(FUNCTIONS) or stop.is_set()):
            functions = [
                {
                    "name": name,
                    "alias": aliases.get(name, name),
                    "parameters": parameters,
                    "cases": cases_for(name),
                }
                for name, parameters in FUNCTIONS.items()
                if name not in seen.attempts
            ]
            job = {"functions": functions, "skip": seen.skipped, "seconds": seconds}
            _take_in(_run_worker(submission, scratch, job, stop), seen)
    return seen


def _take_in(report: Iterator[News], seen: Observations) -> None:
    """Add one process's report. Whatever it was in the middle of is what ended it."""
    loading, attempt = "", None
    for news in report:
        if "loading" in news:
            loading = news["loading"]
        elif "broken" in news:
            seen.broken = news["broken"]
            return
        elif "defined" in news:
            loading, seen.defined, seen.troubles = "", news["defined"], news["troubles"]
        elif "function" in news:
            attempt = seen.attempts[name := news["function"]] = Attempt(news)
        elif attempt and "calls" in news:
            attempt.cases.append(news["calls"])
        elif attempt and "crash" in news and not attempt.crash:
            attempt.crash = news["crash"] if len(attempt.cases) < len(cases_for(name)) else None

    lost = {"exception": "Lost", "text": "it froze Python or made it stop", "place": ""}
    if attempt:
        unfinished = "uses" in attempt.found and len(attempt.cases) < len(cases_for(name))
        if unfinished and not attempt.crash:
            attempt.crash = lost
    elif not loading:
        raise RuntimeError("its process ended without a report")
    elif len(seen.skipped) < MAX_SKIPPED_STATEMENTS:
        seen.skipped.append(loading)
    else:
        seen.broken = {**lost, "text": "its top-level code never finishes", "place": loading}


def _run_worker(
    submission: Submission, scratch: Path, job: News, stop: threading.Event
) -> Iterator[News]:
    def copy_of(path: PurePosixPath) -> Path:
        parts = path.relative_to(submission.main.parent).parts
        return scratch.joinpath(
            "work", *(re.sub(r'[<>:"|?*\\\x00-\x1f]', "_", p)[-80:] for p in parts)
        )

    for path, text in submission.sources.items():
        copy_of(path).parent.mkdir(parents=True, exist_ok=True)
        copy_of(path).write_text(text, encoding="utf-8")
    report, job_file = scratch / "report", scratch / "job"
    report.write_bytes(b"")
    job_file.write_text(
        json.dumps({**job, "main": str(copy_of(submission.main)), "report": str(report)})
    )

    process = subprocess.Popen(
        [sys.executable, "-I", "-c", _START, str(job_file), _OUR_FOLDER],
        cwd=scratch / "work",
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        # The worker watches its own time. This is for a hang that stops even that.
        size, deadline = -1, 0.0
        while process.poll() is None and not stop.wait(0.005):
            if size != (size := report.stat().st_size):
                deadline = time.monotonic() + job["seconds"] + GRACE_SECONDS
            elif time.monotonic() > deadline:
                break
    finally:
        _end(process)
    for line in report.read_bytes().splitlines():
        with contextlib.suppress(ValueError):  # a kill may cut the last line short
            yield json.loads(line)


def _end(process: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)  # with any process that the student started
    process.kill()
    process.wait()
