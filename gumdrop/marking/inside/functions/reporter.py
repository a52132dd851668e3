"""Tells the checker what the functions do, and ends the process when one of them hangs."""

import os
import sys
import threading
import traceback
from collections.abc import Iterable
from os import _exit
from pathlib import Path
from time import monotonic, process_time, sleep  # by name, since sleep is replaced in the module
from types import FrameType
from typing import Any, NoReturn

from gumdrop.marking.confining.terms import WALL_CLOCK_FACTOR
from gumdrop.marking.inside.link import Link
from gumdrop.marking.model.calls import Thrown
from gumdrop.marking.model.obstacles import Obstacle

_RESERVE = 16 * 2**20
_LONGEST_TEXT = 200


class Reporter:
    def __init__(self, link: Link) -> None:
        self._link, self._folder = link, link.job.terms.folder
        self._started = process_time(), monotonic()
        self._refusals: list[Obstacle] = []  # since the last start
        self._reserve = bytes(_RESERVE)  # given up when memory runs out, to report that with

    def tell(self, **news: Any) -> None:
        """The keywords are fields of model.calls.News."""
        self._link.tell(news)

    def start_on(self, **news: Any) -> None:
        """Tell of a statement or a function, which then has the time limit to itself."""
        self._started, self._refusals = (process_time(), monotonic()), []
        self._link.allow_more_time()
        self.tell(**news)

    def note_refusal(self, refusal: Obstacle) -> None:
        if all(each.lack is not refusal.lack for each in self._refusals):
            self._refusals.append(refusal)
            self.tell(refusal=refusal)

    def finish(self) -> NoReturn:
        """End without waiting for any thread or exit hook of the student's."""
        self.tell(is_last=True)
        _exit(0)

    def describe(self, error: BaseException) -> Thrown:
        if isinstance(error, MemoryError):
            self._reserve = b""
        name = type(error).__name__
        text = str(error)[:_LONGEST_TEXT].replace(f"{self._folder}{os.sep}", "")
        place = self._own_line(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename and self._is_own(error.filename):
            text, place = error.msg, _quote(error.filename, error.lineno or 1)
        return Thrown(name, f"{name}: {text}".rstrip(": "), place)

    def watch_the_clock(self) -> None:
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        """An exception would not do to end a hang, since a bare except swallows it."""
        limit = self._link.job.seconds
        try:
            while self._seconds_used() < limit:
                sleep(0.05)
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            place = self._own_line(reversed(list(traceback.walk_stack(frame))))
            self._link.lock.acquire()  # for good, so that this is the last word
            self.tell(crash=Thrown("Timeout", f"it was still running after {limit:g} s", place))
        finally:
            self.finish()

    def _seconds_used(self) -> float:
        processor, wall = self._started
        return max(process_time() - processor, (monotonic() - wall) / WALL_CLOCK_FACTOR)

    def _own_line(self, frames: Iterable[tuple[FrameType, int]]) -> str:
        """Return the innermost line in the student's folder. frames go from the outside in."""
        lines = [(f.f_code.co_filename, line or f.f_code.co_firstlineno) for f, line in frames]
        own = [each for each in lines if self._is_own(each[0])]
        return _quote(*own[-1]) if own else ""

    def _is_own(self, file: str) -> bool:
        return file.startswith(f"{self._folder}{os.sep}")


def _quote(path: str, line: int) -> str:
    text = Path(path).read_text("utf-8", "replace").split("\n") if Path(path).is_file() else []
    code = "".join(text[line - 1 : line]).strip()
    return f"{Path(path).name}, line {line}: {code[:_LONGEST_TEXT]}"
