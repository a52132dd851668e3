"""Takes one copy of a submission down the whole line: play, judge, prove, resolve and word it.

This is our own code, outside the program's process. For a class it runs in a process of its own
too, but only so that every core is used.
"""

import gc
import os
import sys
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.confining.terms import Job, Terms
from gumdrop.marking.inside.link import Link
from gumdrop.marking.model.results import Outcome
from gumdrop.marking.model.rules import Rules
from gumdrop.marking.model.source import Source
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.scratch import new_home
from gumdrop.marking.running.worker import Ending, Loss, Worker, WorkerLostError

_SPARE_SECONDS = 10  # for a program that keeps even its worker from noticing that it is stuck
_TIMES_AS_PATIENT = 50  # with a referee, whose one report comes after all of its worker's


@dataclass(frozen=True)
class Task:
    terms: Terms
    source: Source
    cs1graphics: Path | None
    seconds: float
    rules: Rules
    tells_the_mend: bool


@dataclass(frozen=True)
class Ruling:
    """What a referee's process reports. It has one of these."""

    outcome: Outcome | None = None
    loss: Loss | None = None
    trouble: str = ""  # with this machine
    bug: str = ""


def assess(task: Task, stop: threading.Event) -> Outcome:
    details = str(task.cs1graphics or ""), task.seconds
    job = Job(task.terms, task.seconds + _SPARE_SECONDS, details)
    with Worker.running("gumdrop.marking.inside.worker", job, stop) as worker:
        # These take as long to import as the worker takes to start.
        from gumdrop.marking.proving.investigation import Investigation
        from gumdrop.marking.resolve import resolve
        from gumdrop.marking.wording.outcome import outcome_of

        gc.set_threshold(10_000, 20, 20)  # play makes many small objects, and few cycles
        investigation = Investigation(Machine(worker, task.seconds, task.rules), task.source)
        evidence = investigation.evidence()
    findings = resolve(evidence)
    return outcome_of(findings, evidence, task.source, investigation.answers, task.tells_the_mend)


class OtherCores:
    """Referees in processes of their own. Each is kept for the next game, until this is closed."""

    def __init__(self, games: int) -> None:
        self._idle: list[tuple[Worker, ExitStack]] = []
        # A referee and its worker take turns, which costs less on one core than between two.
        # With cores to spare, it is better that the system picks those that are free.
        cores = os.sched_getaffinity(0) if sys.platform == "linux" else set[int]()
        self._cores_left = iter(cores if games >= len(cores) else ())

    def assess(self, task: Task, stop: threading.Event) -> Outcome:
        with ExitStack() as ties:
            try:
                referee, kept = self._idle.pop()
                ties.enter_context(kept)
            except IndexError:
                terms = Terms(ties.enter_context(new_home()), layers=frozenset())
                seconds = _TIMES_AS_PATIENT * (task.seconds + _SPARE_SECONDS)
                job = Job(terms, seconds, details=next(self._cores_left, None))
                referee = ties.enter_context(Worker.running("gumdrop.marking.referee", job, stop))
            referee.send(task)
            try:
                ruling = referee.receive(Ruling, longest=sys.maxsize)
            except WorkerLostError:  # none of the student's code was in it
                raise WorkerLostError(Loss(Ending.FROM_OUTSIDE, reports=0)) from None
            self._idle.append((referee, ties.pop_all()))
        if ruling.loss:
            raise WorkerLostError(ruling.loss)
        if ruling.trouble:
            raise UserError(ruling.trouble)
        if ruling.outcome is None:
            raise RuntimeError(ruling.bug)
        return ruling.outcome

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()


def main() -> None:
    link = Link()
    core = link.job.details
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):  # some systems forbid it
            os.sched_setaffinity(0, {core})
    while True:
        (task,) = link.next_request()
        try:
            link.tell(Ruling(assess(task, threading.Event())))
        except WorkerLostError as error:
            link.tell(Ruling(loss=error.loss))
        except UserError as error:
            link.tell(Ruling(trouble=str(error)))
        except Exception as error:
            link.tell(Ruling(bug=repr(error)[:200]))
