"""What a student is told when their running program crashes, freezes or shows nothing."""

import ast
import contextlib
import linecache
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from traceback import FrameSummary

from gumdrop.errors import UserError
from gumdrop.student.course import Course

_CALLS_SHOWN = 4


def give_a_hint(error: Exception, path: Path, course: Course) -> None:
    if isinstance(error, NotImplementedError):
        _say("\nHint: That function is not written yet. Put your code in place of its raise line.")
        return
    _say("\nLooking for the cause. This takes a few seconds.")
    with contextlib.suppress(UserError):  # the traceback has said enough without the grader
        if hint := _graders_hint(error, path, course):
            _say(*hint)
            return
    _say("No hint this time. Above, read the last line, and the last place that is in your file.")


def _graders_hint(error: Exception, path: Path, course: Course) -> list[str]:
    """Return nothing unless the grader meets the same error on the same line."""
    from gumdrop.marking.output.findings import where_and_why  # slow, and seldom needed
    from gumdrop.student.self_check import mark_for

    calls = traceback.extract_tb(error.__traceback__)
    lines = [call.lineno for call in calls if call.filename == str(path)]
    if isinstance(error, SyntaxError):
        lines.append(error.lineno)
    for finding in mark_for(path, course).entry.outcome.findings.values():
        places = finding.place + finding.stopped_at
        is_there = any(f", line {line}:" in places for line in lines[-1:])
        if finding.hint and finding.mistake == type(error).__name__ and is_there:
            return where_and_why(finding)
    return []


def say_it_needs_refresh() -> None:
    _say(
        "Your game is waiting for a click, but the window does not show what you drew last.",
        "With auto-refresh off, nothing shows until you call refresh() after drawing.",
    )


def say_where_it_was(calls: Sequence[FrameSummary]) -> None:
    """The calls are the student's own, from the outside in."""
    _say("", "Stopped here:")
    for call in calls[-_CALLS_SHOWN:]:
        inside = "" if call.name == "<module>" else f", in {call.name}"
        _say(f"  {Path(call.filename).name}, line {call.lineno}{inside}: {call.line}")
    loops = dict.fromkeys(loop for call in reversed(calls) for loop in _while_loops_around(call))
    if loops:
        _say("If the game had frozen, one of these loops never ends. Try the first:", *loops)


def _while_loops_around(call: FrameSummary) -> list[str]:
    """Describe them from the inside out."""
    lines = linecache.getlines(call.filename)
    try:
        tree = ast.parse("".join(lines))
    except (SyntaxError, ValueError):  # it has been edited since it started
        return []
    starts = [
        node.lineno
        for node in ast.walk(tree)
        if isinstance(node, ast.While)
        and node.lineno <= (call.lineno or 0) <= (node.end_lineno or 0)
    ]
    return [f"  line {start}: {lines[start - 1].strip()}" for start in sorted(starts, reverse=True)]


def _say(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr, flush=True)
