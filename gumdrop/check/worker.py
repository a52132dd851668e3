"""The process in which one submission runs. It calls functions and reports; it never judges.

It reads a job from the file named by its argument, and appends lines of JSON to a report:

    {"loading": "game.py:12"}                 about to run that top-level statement
    {"broken": crash}                         the file cannot be loaded
    {"defined": [...], "troubles": [...]}     it is loaded
    {"function": name, ...}                   starting on a function, or why it cannot
    {"calls": [call, ...]}                    one case done
    {"crash": crash}                          this case raised or hung; that ends its function

A call has what was returned, its truth, the board afterwards, and facts about the row lists.
"""

import builtins
import contextlib
import inspect
import io
import json
import numbers
import os
import random
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import FrameType
from typing import Any

from gumdrop.check.loader import IGNORED, SIZES, Program

MEMORY_LIMIT = 1024 * 2**20
FILE_LIMIT = 32 * 2**20
SMALL = frozenset(range(-1, 10))
REPEATED = ("spread", "gravity")
EXTRA_PARAMETER = re.compile(r"canvas|paper|win(dow)?|screen", re.I)


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def plain(value: Any, depth: int = 0) -> Any:
    """Return a value as JSON can hold it, and bounded. Anything unusual becomes its repr."""
    if type(value) is list and set(map(type, value)) == {int} and SMALL.issuperset(value):
        return value[:40]  # a row of a board, which is nearly every call
    if hasattr(type(value), "tolist"):  # NumPy
        value = value.tolist()
    if isinstance(value, list | tuple) and depth < 3:
        return [plain(item, depth + 1) for item in value[:40]]
    if value is None or isinstance(value, bool | float):
        return value
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 10**30 else "a huge number"
    return repr(value)[:40]


class Worker:
    def __init__(self, job: Mapping[str, Any]) -> None:
        self._job = job
        self._main = Path(job["main"])
        self._report = open(job["report"], "a", encoding="ascii")  # noqa: SIM115 - until we exit
        self._program = Program(self._main.parent, job["skip"], self._tell)
        self._last_heard = time.monotonic()
        self._lock = threading.RLock()

    def run(self) -> None:
        threading.Thread(target=self._watch, args=[time.sleep], daemon=True).start()
        _limit_resources()
        sys.stdout = sys.stderr = Discard()
        sys.argv = [str(self._main)]
        vars(builtins)["input"] = lambda prompt="": ""
        vars(time)["sleep"] = lambda seconds: None
        try:
            self._program.load(self._main)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self._tell(broken=self._describe(error))
            return
        self._tell(defined=sorted(self._program.definitions), troubles=self._program.troubles)
        for function in self._job["functions"]:
            self._try_function(**function)

    def _try_function(self, name: str, alias: str, parameters: list[str], cases: list[Any]) -> None:
        found = (vars(module).get(alias) for module in self._program.modules)
        function = next((each for each in found if callable(each) and each is not IGNORED), None)
        if function is None:
            self._tell(function=name, absent=True)
            return
        call = _adapt(function, parameters)
        if call is None:
            self._tell(function=name, signature=str(inspect.signature(function)))
            return
        uses = self._program.reach([alias]) - {alias}
        spaces = [vars(module) for module in self._program.modules]
        ignored = [used for used in uses if any(space.get(used) is IGNORED for space in spaces)]
        self._tell(function=name, uses=sorted(uses), ignored=sorted(ignored))
        for number, arguments in enumerate(cases):
            random.seed(number)
            try:
                calls = self._try_case(name, call, arguments)
            except BaseException as error:
                self._tell(crash=self._describe(error))
                return
            self._tell(calls=calls)

    def _try_case(self, name: str, call: Callable[..., Any], arguments: list[Any]) -> list[Any]:
        if not isinstance(board := arguments[0], list):
            if name == "make_empty_board":
                self._program.set_size(rows=arguments[0], cols=arguments[1])
            made = call(*arguments)
            rows = made if isinstance(made, list | tuple) else []
            shared = len(set(map(id, rows))) < len(rows)
            changeable = not any(isinstance(row, tuple) for row in rows)
            return [{"returned": plain(made), "shared_rows": shared, "changeable": changeable}]

        size = {"rows": len(board), "cols": len(board[0])}
        self._program.set_size(**size)
        own_rows = list(board)
        calls = []
        before = plain(board)
        # Even moving one piece by one row a call gets there within this many.
        for _ in range(size["rows"] ** 2 * size["cols"] + 3 if name in REPEATED else 1):
            returned = call(*arguments, **size)
            after = plain(board)
            kept = list(map(id, board)) == list(map(id, own_rows))
            truth = name == "has_identical_neighbor" and bool(returned)
            calls.append(
                {"returned": plain(returned), "truth": truth, "board": after, "kept_rows": kept}
            )
            if after == before:
                break
            before = after
        return calls

    def _tell(self, **news: Any) -> None:
        with self._lock:
            self._report.write(json.dumps(news) + "\n")
            self._report.flush()
            if "calls" not in news:  # a function's cases share one time limit
                self._last_heard = time.monotonic()

    def _watch(self, sleep: Callable[[float], None]) -> None:
        """End the process when it hangs. An exception would not do: a bare except swallows it."""
        limit = self._job["seconds"]
        while time.monotonic() - self._last_heard < limit:
            sleep(0.05)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = self._place(reversed(list(traceback.walk_stack(frame))))
        with self._lock:
            text = f"it was still running after {limit:g} s"
            self._tell(crash={"exception": "Timeout", "text": text, "place": place})
            os._exit(1)

    def _describe(self, error: BaseException) -> dict[str, str]:
        name, text = type(error).__name__, str(error)[:200]
        place = self._place(traceback.walk_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename:
            text, place = error.msg, _source_line(error.filename, error.lineno or 1)
        return {"exception": name, "text": f"{name}: {text}".rstrip(": "), "place": place}

    def _place(self, frames: Iterable[tuple[FrameType, int]]) -> str:
        """Return the innermost line that is the student's own."""
        lines = [
            (frame.f_code.co_filename, line or frame.f_code.co_firstlineno)
            for frame, line in frames
        ]
        own = [each for each in lines if each[0].startswith(str(self._program.folder))]
        return _source_line(*own[-1]) if own else ""


def _source_line(path: str, line: int) -> str:
    text = Path(path).read_text(encoding="utf-8").split("\n") if Path(path).is_file() else []
    return f"{Path(path).name}, line {line}: {''.join(text[line - 1 : line]).strip()[:200]}"


def _adapt(function: Callable[..., Any], ours: list[str]) -> Callable[..., Any] | None:
    """Return a way to call the function with our arguments, or None if it needs others.

    It may take them in another order, or also take the board's size or a window.
    """
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return lambda *arguments, **size: function(*arguments)
    theirs = [
        name
        for name, parameter in signature.parameters.items()
        if parameter.default is parameter.empty
        and parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
    ]
    extras: dict[str, str | None] = {}
    if len(theirs) > len(ours):
        for name in set(theirs) - set(ours):
            sizes = [size for size, pattern in SIZES.items() if pattern.search(name)]
            if EXTRA_PARAMETER.search(name):
                extras[name] = None
            elif sizes and ours[0] == "board" and re.search(r"s$|num|height|width", name, re.I):
                extras[name] = sizes[0]
    core = [name for name in theirs if name not in extras]
    order = core if sorted(core) == sorted(ours) else ours
    if extras and len(core) != len(ours):
        return None
    if not extras:
        try:
            signature.bind(*ours)
        except TypeError:
            return None

    def call(*arguments: Any, **size: int) -> Any:
        given = dict(zip(ours, arguments, strict=True))
        values = [given[name] for name in order]
        for index, name in enumerate(theirs):
            if name in extras:
                values.insert(index, size.get(extras[name] or "", IGNORED))
        return function(*values)

    return call


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_AS: MEMORY_LIMIT, resource.RLIMIT_FSIZE: FILE_LIMIT}
        for kind, limit in {**limits, resource.RLIMIT_CORE: 0}.items():
            with contextlib.suppress(ValueError, OSError):  # macOS may refuse one
                resource.setrlimit(kind, (limit, limit))


def main() -> None:
    Worker(json.loads(Path(sys.argv[1]).read_text(encoding="ascii"))).run()
    os._exit(0)  # without waiting for any thread or exit hook of the student's
