"""Counts a program's work, and stops it in the loop that would never end."""

import sys
from typing import Protocol

from gumdrop.marking.model.source import Line

# In passes through a loop, by how long each takes beside one.
DRAWING_COST, PRINTING_COST, CHANCE_COST = 30, 10, 10

_FIRST_LOOK = 300_000  # a loop that is getting nowhere by then need not use up its whole limit
_WATCHED_WORK = 20_000  # past a limit, to see which loop keeps turning
_WATCHING_COST = 10
_PASSES_COMPARED = 4


class Stopped(BaseException):
    """Unwinds a program. Every loop raises it again, so no bare except can hold it."""


class Metered(Protocol):
    def depth_here(self) -> tuple[int, int] | None: ...
    def stack_here(self) -> tuple[Line, ...]: ...
    def state_here(self) -> object: ...


class Meter:
    def __init__(self, program: Metered) -> None:
        self.left = sys.maxsize
        self.is_stopped = False
        self.endless_loop: tuple[Line, ...] | None = None
        self._program = program
        self._limit = self._reserve = 0
        self._begin_to_watch()

    @property
    def used(self) -> int:
        return self._limit - self._reserve - self.left

    def allow(self, limit: int) -> None:
        self._limit, self.left = limit, min(limit, _FIRST_LOOK)
        self._reserve = limit - self.left
        self._begin_to_watch()

    def count_a_pass(self) -> None:
        self.left -= 1
        if self.left < 0:
            self._watch(is_a_pass=True)

    def count(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            self._watch(is_a_pass=False)

    def run_out(self) -> None:
        self.left, self._reserve = min(self.left, 0), 0

    def stop(self) -> None:
        self.is_stopped, self.left = True, -1

    def _begin_to_watch(self) -> None:
        self._depth = sys.maxsize, 0
        self._outermost: tuple[Line, ...] = ()
        self._states: list[object] = []  # at the start of its passes

    def _watch(self, is_a_pass: bool) -> None:
        """Loops inside the endless one turn too, but those around it do not."""
        if self.is_stopped:
            raise Stopped
        depth = self._program.depth_here() if is_a_pass else None
        if depth and depth < self._depth:
            self._depth, self._outermost, self._states = depth, self._program.stack_here(), []
        if depth == self._depth and self._reserve and len(self._states) < _PASSES_COMPARED:
            self._states.append(self._program.state_here())
        self.left -= _WATCHING_COST
        if self.left > -_WATCHED_WORK:
            return
        if self._reserve and not self._is_getting_nowhere():
            self.left, self._reserve = self._reserve, 0
            self._begin_to_watch()
            return
        self.endless_loop = self._outermost
        self.stop()
        raise Stopped

    def _is_getting_nowhere(self) -> bool:
        """A pass that leaves all as it was will be followed by another just like it."""
        return len(self._states) == _PASSES_COMPARED == self._states.count(self._states[0])
