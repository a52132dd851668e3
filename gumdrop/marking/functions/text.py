"""Results as text, for the terminal and for the feedback files."""

from collections.abc import Sequence
from itertools import zip_longest

from gumdrop.marking.functions.results import FUNCTIONS, Check, Failure, Result, Status
from gumdrop.marking.reports import terminal
from gumdrop.marking.reports.terminal import GREEN, PLAIN, RED, YELLOW, Paint, unpainted
from gumdrop.marking.safe_text import printable

POINTER = """\
The seven functions are only suggestions, and this does not show that the game runs.
gumdrop-grade plays the whole game, and marks the eight requirements."""

_SHORT_NAMES = ("empty", "fill", "neighbor", "spread", "replace", "gravity", "points")
_SHORT_STATUS = {
    Status.PASSED: "ok",
    Status.FAILED: "FAIL",
    Status.NOT_FOUND: "-",
    Status.SKIPPED: "?",
}
_COLORS = {
    Status.PASSED: GREEN,
    Status.FAILED: RED,
    Status.NOT_FOUND: YELLOW,
    Status.SKIPPED: YELLOW,
}


def describe_failure(failure: Failure) -> list[str]:
    lines = [failure.summary]
    if failure.call:
        lines.append(f"Call: {failure.call}")
    columns = {"board": failure.board, "expected": failure.expected, "actual": failure.actual}
    blocks = [[title, *text.split("\n")] for title, text in columns.items() if text]
    widths = [max(map(len, block)) for block in blocks]
    for row in zip_longest(*blocks, fillvalue=""):
        lines.append("  " + "     ".join(map(str.ljust, row, widths)).rstrip())
    if failure.place:
        lines.append(f"At {failure.place}")
    if failure.hint:
        lines.append(f"Hint: {failure.hint}")
    return list(map(printable, lines))


def describe_check(check: Check) -> list[str]:
    if check.failure:
        return describe_failure(check.failure)
    return [printable(check.note)] if check.note else []


def title(result: Result) -> str:
    if result.file in ("", f"{result.student}.py"):
        return printable(result.file or result.student)
    return printable(f"{result.student} ({result.file})")


def details(result: Result, paint: Paint = unpainted) -> str:
    lines = [title(result), ""]
    if result.problem:
        lines += [f"  {line}" for line in describe_failure(result.problem)]
    else:
        for check in result.checks:
            status = paint(check.status.value.ljust(11), _COLORS[check.status])
            lines.append(f"  {status}  {check.function}")
            lines += [f"{'':17}{line}" for line in describe_check(check)]
    lines += [f"  Note: {printable(note)}" for note in result.notes]
    word = paint(result.status.value.capitalize(), _COLORS[result.status])
    lines += ["", f"{word}: {printable(result.verdict)}"]
    return "\n".join(lines)


def table(results: Sequence[Result], paint: Paint) -> str:
    names = terminal.labels([(result.student, result.student_id) for result in results])
    rows = [
        [
            (name, PLAIN),
            *((_SHORT_STATUS[check.status], _COLORS[check.status]) for check in result.checks),
            (result.verdict, PLAIN),
        ]
        for name, result in zip(names, results, strict=True)
    ]
    lines = [terminal.table(["student", *_SHORT_NAMES, "result"], rows, paint)]
    passes = sum(result.passed for result in results)
    whole = sum(len(result.having(Status.PASSED)) == len(FUNCTIONS) for result in results)
    lines += [
        "",
        "- not found   ? not checked   For the details, add --feedback DIR.",
        f"{passes} of {len(results)} submissions passed, {whole} of them with all seven functions.",
    ]
    return "\n".join(lines)


def other_names(results: Sequence[Result]) -> str:
    """Return advice for whoever runs the command. It is no part of a student's feedback."""
    lines = []
    for result in results:
        flags = [
            " or ".join(f"--as {check.function}={name}" for name in check.maybe_called)
            for check in result.having(Status.NOT_FOUND)
            if check.maybe_called
        ]
        if flags:
            lines.append(printable(f"  {title(result)}: {', '.join(flags)}"))
    return "\n".join(["A function may have another name. Try:", *lines]) if lines else ""
