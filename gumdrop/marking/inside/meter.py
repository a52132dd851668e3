"""Counts a program's work, and stops it in the loop that would never end."""

import sys
from collections.abc import Callable

from gumdrop.marking.model.source import Line

# In passes through a loop, by how long each takes beside one.
DRAWING_COST, PRINTING_COST, CHANCE_COST = 30, 10, 10

_WATCHED_WORK = 20_000  # past the limit, to see which loop keeps turning
_WATCHING_COST = 10


class Stopped(BaseException):
    """Unwinds a program. Every loop raises it again, so no bare except can hold it."""


class Meter:
    def __init__(self, stack_here: Callable[[], tuple[Line, ...]]) -> None:
        self.left = sys.maxsize
        self.is_stopped = False
        self.endless_loop: tuple[Line, ...] | None = None
        self._stack_here = stack_here
        self._outermost: tuple[Line, ...] = ()

    def count(self, work: int = 1) -> None:
        self.left -= work
        if self.left < 0:
            self._watch()

    def stop(self) -> None:
        self.is_stopped, self.left = True, -1

    def _watch(self) -> None:
        """Loops inside the endless one turn too, but those around it do not."""
        if not self.is_stopped:
            stack = self._stack_here()
            if stack:
                self._outermost = min(self._outermost or stack, stack, key=_depth)
            self.left -= _WATCHING_COST
            if self.left > -_WATCHED_WORK:
                return
            self.endless_loop = self._outermost
            self.stop()
        raise Stopped


def _depth(stack: tuple[Line, ...]) -> tuple[int, int]:
    return len(stack), stack[-1].number
