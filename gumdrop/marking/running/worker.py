"""Talks to a worker, and trusts nothing that it says. inside/link.py is its half."""

import contextlib
import json
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeVar

from gumdrop.marking.confining.terms import WALL_CLOCK_FACTOR, Job
from gumdrop.marking.running.process import Process, is_over_its_memory, started
from gumdrop.marking.running.untrusted import from_untrusted

T = TypeVar("T")

LONGEST_REPORT = 16 * 2**20  # bytes
_GRACE_SECONDS = 3  # for starting Python, and for the worker to report its own time-out
_LONGEST_LIFE = 20  # times as long as one report may take, so that even a busy worker ends
_WATCH_SECONDS = 0.1

# The signals that people and systems end a process with. A confined program cannot send one.
_FROM_OUTSIDE = {-signal.SIGINT, -signal.SIGTERM}
_OUT_OF_TIME = set[int]()
if sys.platform != "win32":
    _FROM_OUTSIDE |= {-signal.SIGKILL, -signal.SIGHUP, -signal.SIGQUIT}
    _OUT_OF_TIME = {-signal.SIGXCPU}


class Ending(Enum):
    STOPPED = auto()  # by us, as the run is over
    FROM_OUTSIDE = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()
    DIED = auto()  # or fell silent, or said what makes no sense


@dataclass(frozen=True)
class Loss:
    ending: Ending
    reports: int  # that came before it

    @property
    def is_its_own_doing(self) -> bool:
        return self.ending not in (Ending.STOPPED, Ending.FROM_OUTSIDE)


class WorkerLostError(Exception):
    def __init__(self, loss: Loss) -> None:
        self.loss = loss


def again_if_lost(attempt: Callable[[], T], stop: threading.Event) -> T:
    """A worker that dies may have been killed. It did so by itself if it does so again, as soon."""
    first = None
    try:
        return attempt()
    except OSError:  # a busy system may fail once to start or to end a process
        pass
    except WorkerLostError as error:
        first = error.loss
        if stop.is_set() or first.ending not in (Ending.DIED, Ending.FROM_OUTSIDE):
            raise
    try:
        return attempt()
    except WorkerLostError as error:
        if error.loss.ending is Ending.DIED and error.loss != first:
            error.loss = replace(error.loss, ending=Ending.FROM_OUTSIDE)
        raise


class Worker:
    def __init__(self, process: Process, job: Job, stop: threading.Event) -> None:
        assert process.stdin and process.stdout
        self._process, self._terms, self._stop = process, job.terms, stop
        self._requests, self._reports = process.stdin, process.stdout
        self._patience = (job.seconds + _GRACE_SECONDS) * WALL_CLOCK_FACTOR
        self._started = self._last_heard = time.monotonic()
        self._count = self.bytes_received = 0
        self._ending: Ending | None = None

    @classmethod
    @contextlib.contextmanager
    def running(cls, module: str, job: Job, stop: threading.Event) -> Iterator["Worker"]:
        done = threading.Event()
        with started(module, job) as process:
            worker = cls(process, job, stop)
            threading.Thread(target=worker._watch, args=[done], daemon=True).start()
            try:
                yield worker
            finally:
                done.set()

    def send(self, *request: object) -> None:
        """It goes with the next call of receive."""
        self._last_heard = time.monotonic()
        with contextlib.suppress(OSError):  # then no report will come
            pickle.dump(request, self._requests)

    def receive(self, kind: type[T], longest: int = LONGEST_REPORT) -> T:
        with contextlib.suppress(OSError):
            self._requests.flush()
        line = self._reports.readline(longest)
        self._last_heard = time.monotonic()
        if not line.endswith(b"\n") and len(line) < longest:
            raise WorkerLostError(Loss(self._how_it_ended(), self._count))
        try:
            report = from_untrusted(kind, json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise self.nonsense() from None
        self._count += 1
        self.bytes_received += len(line)
        return report

    def nonsense(self) -> WorkerLostError:
        """Return the error for a report that no worker of ours would make."""
        return WorkerLostError(Loss(Ending.DIED, self._count))

    def _how_it_ended(self) -> Ending:
        with contextlib.suppress(subprocess.TimeoutExpired):  # it may only have closed its pipe
            self._process.wait(_GRACE_SECONDS)
        status = self._process.returncode
        if self._ending:
            return self._ending
        if status in _FROM_OUTSIDE:
            return Ending.FROM_OUTSIDE
        return Ending.OUT_OF_TIME if status in _OUT_OF_TIME else Ending.DIED

    def _watch(self, done: threading.Event) -> None:
        """Ending the process is what wakes whoever waits for its report."""
        while not (ending := self._reason_to_end()):
            if done.wait(_WATCH_SECONDS):
                return
        self._ending = ending
        self._process.kill()

    def _reason_to_end(self) -> Ending | None:
        now = time.monotonic()
        if self._stop.is_set():
            return Ending.STOPPED
        # It may have been suspended, or the machine asleep, so this is not surely its own doing.
        if now > self._last_heard + self._patience:
            return Ending.DIED
        if now > self._started + _LONGEST_LIFE * self._patience:
            return Ending.DIED
        return Ending.OUT_OF_MEMORY if is_over_its_memory(self._process, self._terms) else None
