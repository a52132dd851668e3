"""Starts a submission with the right libraries: in a worker to be judged, or in a real window."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.functions.advice import hint_for
from gumdrop.marking.intake.libraries import check_library
from gumdrop.marking.intake.sources import decode, plain_name
from gumdrop.marking.intake.submission import Scratch, Submission, scratch_copy
from gumdrop.marking.plain_data import from_plain
from gumdrop.marking.results import FUNCTIONS, Finding, Outcome, all_unsure
from gumdrop.marking.rules import ASSIGNMENT, Rules
from gumdrop.marking.running import libraries
from gumdrop.marking.running.process import News, run_worker

SECONDS = 3.0  # of work on one answer or click, after which a game is stuck

_WAIT_FOR_WORKER = 10  # more seconds, for a program that keeps even the worker from noticing

# Tried before a real window is opened, so that this machine's fault does not look like the game's.
_PROBES = {
    "import cs1graphics": "This Python cannot import cs1graphics.",
    "import tkinter; tkinter.Tk()": "There is no display to open a window on.",
}

# Runs a game as Python would, with some answers typed for it before the terminal's own.
_WITH_ANSWERS = """
import builtins, os, runpy, sys
game, answers, ask = sys.argv[1], sys.argv[2:], input
def answer(prompt=""):
    if not answers:
        return ask(prompt)
    print(prompt, answers[0], sep="", flush=True)
    return answers.pop(0)
builtins.input, sys.argv, sys.path[0] = answer, [game], os.path.dirname(game)
runpy.run_path(game, run_name="__main__")
"""


def play(
    submission: Submission,
    library: Path | None = None,
    seconds: float = SECONDS,
    stop: threading.Event | None = None,
    rules: Rules = ASSIGNMENT,
) -> Outcome:
    """Play a game with no display, and return the eight findings."""
    stop = stop or threading.Event()
    with _with_libraries(submission, library) as (scratch, folder):
        job = {
            "wrapper": str(folder),
            "cs1graphics": str(libraries.cs1graphics_in(library) or ""),
            "patience": seconds,
            "tiers": rules.tiers,
            "smallest_region": rules.smallest_region,
        }
        limit = seconds + _WAIT_FOR_WORKER
        outcome = _outcome(run_worker("gumdrop.marking.mending.worker", job, scratch, limit, stop))
    findings = {
        name: _with_true_absences(each, submission) for name, each in outcome.findings.items()
    }
    if rules == ASSIGNMENT:  # the checker knows no others
        findings = {
            n: _with_the_checkers_hint(each, submission, stop) for n, each in findings.items()
        }
    return replace(outcome, findings=findings)


def open_in_window(
    submission: Submission, library: Path | None = None, answers: Sequence[str] = ()
) -> int:
    """Run a game in a real window and in this terminal, and return its exit status."""
    with _with_libraries(submission, library) as (scratch, folder):
        if cs1graphics := libraries.cs1graphics_in(library):
            shutil.copyfile(cs1graphics, folder / "cs1graphics.py")
        environment = {**os.environ, "PYTHONPATH": str(folder)}
        for code, trouble in _PROBES.items():
            probe = [sys.executable, "-c", code]
            tried = subprocess.run(probe, env=environment, cwd=folder, capture_output=True)
            if tried.returncode:
                cause = tried.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise UserError(f"{trouble} {cause}")
        start = ["-c", _WITH_ANSWERS] if answers else []
        command = [sys.executable, *start, str(scratch.main), *answers]
        return subprocess.call(command, cwd=scratch.folder, env=environment)


@contextlib.contextmanager
def _with_libraries(submission: Submission, library: Path | None) -> Iterator[tuple[Scratch, Path]]:
    """A wrapper that was handed in is the one on the student's desk. The course's comes next."""
    check_library(library)
    wrapper = submission.wrapper
    if not wrapper and library and (library / "simplegraphics.py").is_file():
        wrapper = decode((library / "simplegraphics.py").read_bytes())
    with scratch_copy(submission) as scratch:
        libraries.lay_out(scratch.root / "library", wrapper)
        yield scratch, scratch.root / "library"


def _outcome(report: list[News]) -> Outcome:
    last = report[-1] if report else {}
    if "unusable" in last:
        raise UserError(last["unusable"])
    if "bug" in last:
        cause = last["bug"].strip().rpartition("\n")[2]
        return all_unsure(
            f"The grader itself failed on this game, which is no fault of the student's: {cause}"
        )
    if "outcome" not in last:
        return all_unsure("It froze Python or made it stop, so we could not see what it does.")
    return from_plain(Outcome, last["outcome"])


def _with_true_absences(finding: Finding, submission: Submission) -> Finding:
    """The worker cannot tell a file that was left at home from one that was too large to copy."""
    for name in submission.too_large:
        for called in (name, name.removesuffix(".py")):
            absent, _, rest = finding.sentence.partition(f" {called}, which ")
            if rest:
                sentence = f"{absent} {name}, which is over the size limit and was left out."
                return replace(finding, sentence=sentence)
    return finding


def _with_the_checkers_hint(
    finding: Finding, submission: Submission, stop: threading.Event
) -> Finding:
    if plain_name(finding.function) not in map(plain_name, FUNCTIONS):
        return finding
    hints = hint_for(submission, finding.function, stop), finding.hint
    return replace(finding, hint=" ".join(filter(None, hints)))
