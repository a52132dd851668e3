"""The process in which one submission is played. It reports an outcome, or an error of ours."""

import contextlib
import ctypes
import dataclasses
import gc
import os
import sys
import threading
import traceback
from typing import NoReturn

from gumdrop.errors import UserError
from gumdrop.marking.playing.examining import examine
from gumdrop.marking.running.crashes import OwnWindowError
from gumdrop.marking.running.library import loader
from gumdrop.marking.running.link import Link
from gumdrop.marking.running.program import Stage

_STACK = 8 * 2**20  # as much as a main thread has, for a recursive flood fill
_M_ARENA_MAX = -8


def _refuse_window(*_: object, **__: object) -> NoReturn:
    raise OwnWindowError


def _share_one_heap() -> None:
    """glibc reserves 64 MB for each thread, which would count against the memory limit."""
    if sys.platform == "linux":
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def main() -> None:
    link = Link()
    try:
        load_library = loader(link.job["cs1graphics"])
        sys.modules["tkinter"].Tk.__init__ = _refuse_window
        sys.path[:0] = [link.job["wrapper"], str(link.main.parent)]
        gc.freeze()  # so that collecting need not visit all that has been imported
        gc.set_threshold(20_000)
        _share_one_heap()
        link.limit()
        threading.stack_size(_STACK)
        outcome = examine(Stage(link, load_library, link.job["patience"]))
        findings = {
            name: {**dataclasses.asdict(finding), "verdict": finding.verdict.value}
            for name, finding in outcome.findings.items()
        }
        link.tell(findings=findings, notes=outcome.notes)
    except UserError as error:
        link.tell(unusable=str(error))
    except Exception:
        link.tell(bug=traceback.format_exc())
    os._exit(0)  # without waiting for any thread or exit hook of the student's
