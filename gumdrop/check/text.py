"""Results as text, for the terminal and for the feedback files."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import zip_longest

from gumdrop.check.results import FUNCTIONS, Check, Failure, Result, Status

Paint = Callable[[str, Status], str]

BY_EYE = """\
Still to check by eye, by playing the game:
  prompts   it asks for the rows, then the columns, then the target score (R1, R2)
  drawing   circles of 40 px in four colours (R3)
  flash     a clicked region shows white for a moment, then gone (R4)
  ending    the game ends once the score reaches the target (R8)"""

_SHORT_NAMES = ("empty", "fill", "neighbor", "spread", "replace", "gravity", "points")
_SHORT_STATUS = {
    Status.PASSED: "ok",
    Status.FAILED: "FAIL",
    Status.NOT_FOUND: "-",
    Status.SKIPPED: "?",
}
_ANSI = {Status.PASSED: 32, Status.FAILED: 31, Status.NOT_FOUND: 33, Status.SKIPPED: 33}


def unpainted(text: str, status: Status) -> str:
    return text


def painted(text: str, status: Status) -> str:
    return f"\x1b[{_ANSI[status]}m{text}\x1b[0m"


def harmless(text: str) -> str:
    """Keep a student's text from steering a terminal, or from failing to encode."""
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)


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
    return list(map(harmless, lines))


def describe_check(check: Check) -> list[str]:
    if check.failure:
        return describe_failure(check.failure)
    return [harmless(check.note)] if check.note else []


def title(result: Result) -> str:
    if result.file in ("", f"{result.student}.py"):
        return harmless(result.file or result.student)
    return harmless(f"{result.student} ({result.file})")


def details(result: Result, paint: Paint = unpainted) -> str:
    lines = [title(result), ""]
    if result.problem:
        lines += [f"  {line}" for line in describe_failure(result.problem)]
    else:
        for check in result.checks:
            lines.append(f"  {paint(check.status.value.ljust(11), check.status)}  {check.function}")
            lines += [f"{'':17}{line}" for line in describe_check(check)]
    lines += [f"  Note: {harmless(note)}" for note in result.notes]
    status = Status.PASSED if result.passed else Status.FAILED
    lines += ["", f"{paint(status.value.capitalize(), status)}: {harmless(result.verdict)}"]
    return "\n".join(lines)


def table(results: Sequence[Result], paint: Paint) -> str:
    students = [result.student for result in results]
    names = [
        harmless(
            f"{r.student} {r.student_id}".strip() if students.count(r.student) > 1 else r.student
        )
        for r in results
    ]
    width = max(map(_width, ["student", *names]))
    lines = ["  ".join(["student".ljust(width), *_SHORT_NAMES, "result"])]
    for name, result in zip(names, results, strict=True):
        cells = [
            paint(_SHORT_STATUS[check.status].ljust(len(heading)), check.status)
            for check, heading in zip(result.checks, _SHORT_NAMES, strict=True)
        ]
        padded = name + " " * (width - _width(name))
        lines.append("  ".join([padded, *cells, harmless(result.verdict)]))
    passes = sum(result.passed for result in results)
    whole = sum(len(result.having(Status.PASSED)) == len(FUNCTIONS) for result in results)
    lines += [
        "",
        "- not found   ? not checked   For the details, add --feedback DIR.",
        f"{passes} of {len(results)} submissions passed, {whole} of them with all seven functions.",
    ]
    return "\n".join(lines)


def progress_bar(done: int, total: int) -> str:
    return f"[{'#' * (30 * done // total):-<30}] {done} of {total}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
