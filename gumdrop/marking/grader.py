"""Starts a submission with the right libraries: to be judged, or in a real window."""

import importlib.util
import shutil
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking import referee
from gumdrop.marking.confining.terms import Job, Terms
from gumdrop.marking.functions.advice import with_advice
from gumdrop.marking.intake.libraries import check_library
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import Outcome, all_unsure
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.model.source import Source
from gumdrop.marking.running import libraries, self_check
from gumdrop.marking.running.process import started, wait_for
from gumdrop.marking.running.scratch import copy_in, new_home
from gumdrop.marking.running.worker import WorkerLostError, again_if_lost
from gumdrop.marking.wording.confinement import ending_in_words

SECONDS = 3.0  # of work on one answer or click, after which a game is stuck


def play(
    submission: Submission,
    library: Path | None = None,
    seconds: float = SECONDS,
    stop: threading.Event | None = None,
    rules: Rules = ASSIGNMENT,
    cores: referee.OtherCores | None = None,
    tells_the_mend: bool = True,
) -> Outcome:
    """Play a game with no display, and return the eight findings."""
    check_library(library)
    stop = stop or threading.Event()
    cs1graphics, layers = libraries.cs1graphics_in(library), self_check.confinement().layers
    assess = cores.assess if cores else referee.assess

    def attempt() -> Outcome:
        with new_home() as home:
            terms = Terms(home, layers, lent_files=(cs1graphics,) if cs1graphics else ())
            source = Source.read(copy_in(submission, terms), submission.too_large)
            libraries.lay_out(terms.library, submission, library)
            task = referee.Task(terms, source, cs1graphics, seconds, rules, tells_the_mend)
            return assess(task, stop)

    try:
        outcome = again_if_lost(attempt, stop)
    except WorkerLostError as error:
        outcome = all_unsure(ending_in_words(error.loss.ending))
        return replace(outcome, is_final=error.loss.is_its_own_doing)
    findings = {
        name: with_advice(each, submission, rules, stop, tells_the_mend)
        for name, each in outcome.findings.items()
    }
    return replace(outcome, findings=findings)


def open_in_window(
    submission: Submission, library: Path | None = None, answers: Sequence[str] = ()
) -> int:
    """Run a game in a real window and in this terminal, and return its exit status."""
    check_library(library)
    cs1graphics = libraries.cs1graphics_in(library)
    # These come first, so that this machine's fault does not look like the game's.
    if not cs1graphics and not importlib.util.find_spec("cs1graphics"):
        raise UserError("cs1graphics is not installed: pip install -r requirements.txt")
    layers = self_check.check(has_display=True).layers
    with new_home() as home:
        terms = Terms(home, layers, has_display=True)
        main = copy_in(submission, terms)
        libraries.lay_out(terms.library, submission, library)
        if cs1graphics:
            shutil.copyfile(cs1graphics, terms.library / "cs1graphics.py")
        job = Job(terms, seconds=0, details=(str(main), list(answers)))
        with started("gumdrop.marking.inside.window", job, in_this_terminal=True) as process:
            return wait_for(process, terms)
