"""Watches one move line by line: what each line does to the board, and what it works out."""

import ast
import sys
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from gumdrop.marking.inside.groups import Groups
from gumdrop.marking.inside.holding import Holding
from gumdrop.marking.model.reports import RETURNED, UNSHOWN, Aim, Event, Events, Value
from gumdrop.marking.model.source import Line, Source, original_numbers
from gumdrop.marking.model.syntax import own_nodes, statements_in, tree_of

_MOST_LINES = 200_000  # after which the rest of the move goes unwatched
_MOST_EVENTS = 2000
_MOST_READINGS = 300  # of the names on one line
_LARGEST_NUMBER = 10**9


class Watcher:
    def __init__(
        self,
        source: Source,
        aim: Aim,
        holding: Holding | None,
        counts: Callable[[], tuple[int, int]],  # of its uses of chance, and of its drawing
    ) -> None:
        self._source, self._holding, self._counts = source, holding, counts
        self._groups = Groups(holding, aim) if holding else None
        self._board = holding.first_values if holding else []
        self._numbers: dict[Hashable, int] = dict(zip(self._board, aim.colors, strict=False))
        self._cell, self._counted = aim.cell, counts()
        self._events: list[Event] = []
        self._told: dict[Hashable, tuple[dict[str, Value], int]] = {}
        self._running: dict[FrameType, int] = {}  # the line that each function is on
        self._changes = 0  # to the board, or uses of chance
        self._when_called: dict[FrameType, tuple[int, int]] = {}
        self._only_drawing: set[CodeType] = set()
        self._lines_left = _MOST_LINES

    def start(self, frames: Sequence[FrameType]) -> None:
        """Call this on the program's thread."""
        sys.settrace(self._on_call)
        for frame in frames:
            frame.f_trace, self._running[frame] = self._on_line, frame.f_lineno

    def events(self) -> Events:
        indexes = self._holding.indexes_of(self._cell) if self._holding else ()
        return Events(self._holding is not None, indexes, tuple(self._events))

    def _on_call(self, frame: FrameType, kind: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self._source.texts or code.co_name.startswith("<"):
            return None
        self._when_called[frame] = self._changes, self._counts()[1]
        frame.f_trace_lines = code not in self._only_drawing  # which is most of all the lines
        self._running[frame] = frame.f_lineno
        return self._on_line

    def _on_line(self, frame: FrameType, kind: str, returned: object) -> Any:
        self._lines_left -= 1
        if self._lines_left < 0 or len(self._events) >= _MOST_EVENTS:
            sys.settrace(None)
        elif kind == "line":
            self._note(frame, self._running[frame], {})
            self._running[frame] = frame.f_lineno
        elif kind == "return":
            self._note(frame, frame.f_lineno, {RETURNED: self._value(returned)})
            self._leave(frame)
        return self._on_line

    def _leave(self, frame: FrameType) -> None:
        changes, drawings = self._when_called.pop(frame, (None, 0))
        if changes == self._changes and drawings < self._counts()[1]:
            self._only_drawing.add(frame.f_code)
        if self._holding:
            self._holding.leave(frame)

    def _note(self, frame: FrameType, number: int, values: dict[str, Value]) -> None:
        """Note what the line that has just ended did."""
        file = frame.f_code.co_filename
        names, may_write = _about_lines(self._source.texts[file]).get(number, ((), False))
        board = self._changed_board() if may_write else ()
        counted, self._counted = self._counted, self._counts()
        deals, draws = (now > then for now, then in zip(self._counted, counted, strict=True))
        self._changes += bool(board) or deals

        caller = frame.f_back
        key = file, number, caller and caller.f_lineno, bool(values)
        told, readings = self._told.get(key, ({}, 0))
        self._told[key] = told, readings + 1
        if readings < _MOST_READINGS:
            told.update(values)
            for name in names:
                value = _look_up(name, frame)
                told[name] = self._value(value)
                if type(value) is tuple and len(value) == 2:  # a row and a column, perhaps
                    told.update({f"{name}[{n}]": self._value(each) for n, each in enumerate(value)})
        draws_anew = draws and not (self._events and self._events[-1].draws)
        if not readings or board or deals or draws_anew:
            stack = self._stack(frame, number)
            self._events.append(Event(stack, {} if readings else told, board, deals, draws))

    def _changed_board(self) -> tuple[int, ...]:
        board = self._holding.values() if self._holding else []
        if board == self._board:
            return ()
        self._board, numbers = board, self._numbers
        return tuple(numbers.setdefault(each, UNSHOWN + len(numbers)) for each in board)

    def _value(self, value: object) -> Value:
        if type(value) is bool:
            return Value(truth=value)
        if isinstance(value, int | float) and abs(value) < _LARGEST_NUMBER:
            return Value(round(value))
        if isinstance(value, list | set):
            group = self._groups.read(value) if self._groups else None
            return Value(len(group.cells), group.cells) if group else Value(len(value))
        return Value()

    def _stack(self, frame: FrameType, number: int) -> tuple[Line, ...]:
        lines: dict[CodeType, Line] = {}
        outer: FrameType | None = frame
        while outer:
            code = outer.f_code
            is_own = code.co_filename in self._source.texts
            if is_own and (code.co_name == "<module>" or not code.co_name.startswith("<")):
                at = number if outer is frame else outer.f_lineno
                lines.setdefault(code, Line(code.co_filename, at, code.co_name))
            outer = outer.f_back
        return tuple(reversed(lines.values()))


@lru_cache(maxsize=8)
def _about_lines(text: str) -> dict[int, tuple[Sequence[str], bool]]:
    """Return the names in the statement on each line, and whether it could change a board."""
    numbers = original_numbers(text)
    found: dict[int, tuple[Sequence[str], bool]] = {}
    for statement in statements_in(tree_of(text)):
        nodes = list(own_nodes(statement))
        named = [node for node in nodes if isinstance(node, ast.Name | ast.Attribute)]
        names = set(map(ast.unparse, named))
        calls = any(
            isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) for node in nodes
        )
        may_write = calls or isinstance(statement, ast.Assign | ast.AugAssign | ast.Delete)
        for node in (statement, *nodes):
            if number := getattr(node, "lineno", 0):
                earlier, writes = found.get(numbers[number], ((), False))
                found[numbers[number]] = sorted({*earlier, *names}), writes or may_write
    return found


def _look_up(name: str, frame: FrameType) -> object:
    """Follow a name such as self.score, without running any code of the program's."""
    first, *rest = name.split(".")
    value = frame.f_locals.get(first, frame.f_globals.get(first))
    for attribute in rest:
        value = getattr(value, "__dict__", {}).get(attribute)
    return value
