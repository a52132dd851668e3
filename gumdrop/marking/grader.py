"""Starts a submission with the right libraries: in a worker to be judged, or in a real window."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from gumdrop.errors import UserError
from gumdrop.marking.intake.sources import decode
from gumdrop.marking.intake.submission import Scratch, Submission, scratch_copy
from gumdrop.marking.results import Finding, Outcome, Picture, Verdict, all_unsure
from gumdrop.marking.rules import ASSIGNMENT, Rules
from gumdrop.marking.running.process import News, run_worker

SECONDS = 3.0  # of processor time on one answer or click, after which a game is stuck

_OUR_WRAPPER = Path(__file__).parent / "running" / "simplegraphics.py"
_WAIT_FOR_WORKER = 20  # more seconds, for a program that keeps even the worker from noticing

# Tried before a real window is opened, so that this machine's fault does not look like the game's.
_PROBES = {
    "import cs1graphics": "This Python cannot import cs1graphics.",
    "import tkinter; tkinter.Tk()": "There is no display to open a window on.",
}


def play(
    submission: Submission,
    library: Path | None = None,
    seconds: float = SECONDS,
    stop: threading.Event | None = None,
    rules: Rules = ASSIGNMENT,
) -> Outcome:
    """Play a game with no display, and return the eight findings."""
    stop = stop or threading.Event()
    wrappers, cs1graphics = _wrappers(submission, library), _cs1graphics(library)
    outcomes: list[Outcome] = []
    with scratch_copy(submission) as scratch:
        for wrapper in wrappers:
            folder = _install(scratch, wrapper, len(outcomes))
            job = {
                "wrapper": str(folder),
                "cs1graphics": str(cs1graphics or ""),
                "patience": seconds,
            }
            limit = seconds + _WAIT_FOR_WORKER
            outcomes.append(
                _outcome(run_worker("gumdrop.marking.playing.worker", job, scratch, limit, stop))
            )
            if _passes(outcomes[-1]) == len(outcomes[-1].findings) or stop.is_set():
                break
    return max(outcomes, key=_passes)


def open_in_window(submission: Submission, library: Path | None = None) -> int:
    """Run a game in a real window and in this terminal, and return its exit status."""
    wrapper, cs1graphics = _wrappers(submission, library)[0], _cs1graphics(library)
    with scratch_copy(submission) as scratch:
        folder = _install(scratch, submission.wrapper or wrapper, 0)
        if cs1graphics:
            shutil.copyfile(cs1graphics, folder / "cs1graphics.py")
        environment = {**os.environ, "PYTHONPATH": str(folder)}
        for code, trouble in _PROBES.items():
            probe = [sys.executable, "-c", code]
            tried = subprocess.run(probe, env=environment, cwd=folder, capture_output=True)
            if tried.returncode:
                cause = tried.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise UserError(f"{trouble} {cause}")
        return subprocess.call([sys.executable, scratch.main], cwd=scratch.folder, env=environment)


def _wrappers(submission: Submission, library: Path | None) -> list[str]:
    """Return the wrappers to try in turn. A student may have added to a copy of the course's."""
    given = library / "simplegraphics.py" if library else None
    if given and given.is_file():
        texts = [decode(given.read_bytes()), submission.wrapper]
    else:
        texts = [submission.wrapper, _OUR_WRAPPER.read_text(encoding="utf-8")]
    return list(dict.fromkeys(filter(None, texts)))


def _cs1graphics(library: Path | None) -> Path | None:
    if library is None:
        return None
    copies = [library / "cs1graphics.py", library / "cs1graphics" / "__init__.py"]
    if not any(file.is_file() for file in (*copies, library / "simplegraphics.py")):
        raise UserError(f"{library} holds neither simplegraphics.py nor cs1graphics.py.")
    return next((file.resolve() for file in copies if file.is_file()), None)


def _install(scratch: Scratch, wrapper: str, number: int) -> Path:
    folder = scratch.root / f"library{number}"
    folder.mkdir()
    # The comments keep a coding line of its own from applying to what is now UTF-8.
    (folder / "simplegraphics.py").write_text(f"#\n#\n{wrapper}", "utf-8", errors="replace")
    return folder


def _passes(outcome: Outcome) -> int:
    return sum(finding.verdict is Verdict.PASSED for finding in outcome.findings.values())


def _outcome(report: list[News]) -> Outcome:
    last = report[-1] if report else {}
    if "unusable" in last:
        raise UserError(last["unusable"])
    if "bug" in last:
        cause = last["bug"].strip().rpartition("\n")[2]
        return all_unsure(
            f"The grader itself failed on this game, which is no fault of the student's: {cause}"
        )
    if "findings" not in last:
        return all_unsure("It froze Python or made it stop, so we could not see what it does.")
    findings = {
        name: Finding(
            Verdict(each["verdict"]),
            each["sentence"],
            each["place"],
            tuple(Picture(*map(_frozen, picture.values())) for picture in each["pictures"]),
        )
        for name, each in last["findings"].items()
    }
    return Outcome(findings, tuple(last["notes"]))


def _frozen(value: Any) -> Any:
    """Turn JSON's lists back into tuples."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
