"""What both commands do alike: exit statuses, errors, signals, and working through a class."""

import argparse
import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from gumdrop.console import STOP_SIGNALS, handling, is_about_the_output, run_command
from gumdrop.errors import UserError
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.output.terminal import progress_bar, warn
from gumdrop.marking.running.self_check import confinement
from gumdrop.marking.wording.confinement import in_force

T = TypeVar("T")

_NO_TIME = 0.05  # seconds
_ENOUGH_TO_GO_BY = 3

ALL_PASSED, SOME_FAILED, WRONG_CALL = 0, 1, 2
EPILOG = (
    "Students' code runs confined, and each run starts by saying how. "
    "Exit status: 0 all passed, 1 some did not, 2 a wrong call."
)


class Signalled(KeyboardInterrupt):
    """Raised by a signal, so that workers and scratch folders are cleared away on the way out."""

    def __init__(self, number: int) -> None:
        self.number = number


def exit_status(work: Callable[[], bool]) -> int:
    """Do a command's work, which returns whether all passed."""

    def main() -> int:
        try:
            with _signals_raising():
                return ALL_PASSED if work() else SOME_FAILED
        except UserError as error:
            warn(str(error))
        except OSError as error:
            if is_about_the_output(error):
                raise
            warn(f"Cannot use {error.filename or 'the output'}: {error.strerror}.")
        except KeyboardInterrupt as stop:
            return 128 + getattr(stop, "number", signal.SIGINT)
        return WRONG_CALL

    return run_command(main, unread=WRONG_CALL)


@contextlib.contextmanager
def _signals_raising() -> Iterator[None]:
    heard = []

    def stop(number: int, frame: object) -> None:
        heard.append(number)
        if len(heard) == 1:  # a second must not cut the tidying short
            raise Signalled(number)

    with handling(dict.fromkeys(STOP_SIGNALS, stop)):
        yield


def say_what_is_in_force() -> None:
    print(in_force(confinement()), flush=True)


def for_each(
    submissions: Sequence[Submission], work: Callable[[Submission, threading.Event], T]
) -> list[T]:
    """Do the work on all cores, with a progress bar. It must end soon after the event is set."""
    stop = threading.Event()
    show_progress = len(submissions) > 1 and sys.stderr.isatty()
    # More workers than cores would eat into each other's time limits.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    taken: list[float] = []

    def timed(submission: Submission) -> T:
        start = time.monotonic()
        result = work(submission, stop)
        taken.append(time.monotonic() - start)
        return result

    with ThreadPoolExecutor(cores) as pool:
        try:
            futures = [pool.submit(timed, submission) for submission in submissions]
            waiting = set(futures)
            while waiting:
                # Without a time-out, Windows would not hear Ctrl-C.
                done, waiting = wait(waiting, timeout=0.2, return_when="FIRST_COMPLETED")
                for count, future in enumerate(done, len(futures) - len(waiting) - len(done) + 1):
                    future.result()  # a fault of this machine's ends the run at once
                    if show_progress:
                        left = seconds_left(taken, len(waiting), cores or 1)
                        bar = progress_bar(count, len(futures), left)
                        print(f"\r{bar}", end="", file=sys.stderr, flush=True)
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    if show_progress:
        print("\n", file=sys.stderr)
    return [future.result() for future in futures]


def seconds_left(taken: Sequence[float], waiting: int, cores: int) -> float | None:
    """Go by those that took any time. A kept result takes none, and says nothing of the rest.

    >>> seconds_left([0.001, 1, 2, 3], waiting=10, cores=2), seconds_left([0.001, 1], 10, 2)
    (10.0, None)
    """
    worked = [each for each in taken if each > _NO_TIME]
    return sum(worked) / len(worked) * waiting / cores if len(worked) >= _ENOUGH_TO_GO_BY else None


def seconds(given: str) -> float:
    if not given.replace(".", "", 1).isdecimal() or float(given) == 0:
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(given)
