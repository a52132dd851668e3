"""The process in which one submission is played. It reports an outcome, or an error of ours."""

import contextlib
import ctypes
import gc
import os
import sys
import threading
import traceback

from gumdrop.errors import UserError
from gumdrop.marking.mending.assessment import Assessment
from gumdrop.marking.rules import Rules
from gumdrop.marking.running.headless import loader
from gumdrop.marking.running.link import Link
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.source import Source

_STACK = 8 * 2**20  # as much as a main thread has, for a recursive flood fill
_M_ARENA_MAX = -8


def _share_one_heap() -> None:
    """glibc reserves 64 MB for each thread, which would count against the memory limit."""
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def main() -> None:
    link = Link()
    job = link.job
    try:
        load_library = loader(job["cs1graphics"])
        rules = Rules(tuple(map(tuple, job["tiers"])), job["smallest_region"])
        gc.freeze()  # so that collecting need not visit all that has been imported
        gc.set_threshold(10_000, 20, 20)
        _share_one_heap()
        link.limit()
        threading.stack_size(_STACK)
        source = Source.read(link.main)
        machine = Machine(source, job["wrapper"], load_library, job["patience"], link.keep_alive)
        outcome = Assessment(machine, source, rules).outcome()
        link.tell(outcome=outcome)
    except UserError as error:
        link.tell(unusable=str(error))
    except Exception:
        link.tell(bug=traceback.format_exc())
    os._exit(0)  # without waiting for any exit hook of the student's
