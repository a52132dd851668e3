"""The checker's outcomes as text, for the terminal and for the feedback files."""

from collections.abc import Sequence

from gumdrop.marking.functions.summary import Checked
from gumdrop.marking.model.results import FUNCTIONS, Verdict
from gumdrop.marking.output import terminal
from gumdrop.marking.output.findings import describe
from gumdrop.marking.output.terminal import GREEN, PLAIN, RED, YELLOW, Paint, unpainted
from gumdrop.marking.safe_text import printable

POINTER = """\
The seven functions are only suggestions, and this does not show that the game runs.
gumdrop-grade plays the whole game, and marks the eight requirements.
In this project's folder it is: python scripts/grade.py"""

_SHORT_NAMES = ("empty", "fill", "neighbor", "spread", "replace", "gravity", "points")
_SHORT_VERDICTS = {
    Verdict.PASSED: "ok",
    Verdict.FAILED: "FAIL",
    Verdict.NOT_FOUND: "-",
    Verdict.NOT_CHECKED: "?",
}
_COLORS = {
    Verdict.PASSED: GREEN,
    Verdict.FAILED: RED,
    Verdict.NOT_FOUND: YELLOW,
    Verdict.NOT_CHECKED: YELLOW,
}


def title(checked: Checked) -> str:
    student, file = checked.submission.student, checked.submission.main.name
    if file in ("", f"{student}.py"):
        return printable(file or student)
    return printable(f"{student} ({file})")


def details(checked: Checked, paint: Paint = unpainted) -> str:
    lines = [title(checked), ""]
    if checked.problem:
        lines += [f"  {line}" for line in describe(checked.problem)]
    else:
        for function, finding in checked.outcome.findings.items():
            word = paint(finding.verdict.value.ljust(11), _COLORS[finding.verdict])
            lines.append(f"  {word}  {function}")
            lines += [f"{'':17}{line}" for line in describe(finding)]
    lines += [f"  Note: {printable(note)}" for note in checked.outcome.notes]
    word = paint(checked.verdict.value.capitalize(), _COLORS[checked.verdict])
    lines += ["", f"{word}: {printable(checked.summary)}"]
    return "\n".join(lines)


def table(results: Sequence[Checked], paint: Paint) -> str:
    students = [(each.submission.student, each.submission.student_id) for each in results]
    rows = []
    for name, checked in zip(terminal.labels(students), results, strict=True):
        verdicts = [finding.verdict for finding in checked.outcome.findings.values()]
        cells = [(_SHORT_VERDICTS[verdict], _COLORS[verdict]) for verdict in verdicts]
        rows.append([(name, PLAIN), *cells, (checked.summary, PLAIN)])
    passes = sum(checked.verdict is Verdict.PASSED for checked in results)
    whole = sum(len(checked.having(Verdict.PASSED)) == len(FUNCTIONS) for checked in results)
    lines = [
        terminal.table(["student", *_SHORT_NAMES, "result"], rows, paint),
        "",
        "- not found   ? not checked   For the details, add --feedback DIR.",
        f"{passes} of {len(results)} submissions passed, {whole} of them with all seven functions.",
    ]
    return "\n".join(lines)


def other_names(results: Sequence[Checked]) -> str:
    """Return advice for whoever runs the command. It is no part of a student's feedback."""
    lines = []
    for checked in results:
        flags = [
            " or ".join(f"--as {function}={name}" for name in finding.maybe_called)
            for function, finding in checked.outcome.findings.items()
            if finding.maybe_called
        ]
        if flags:
            lines.append(printable(f"  {title(checked)}: {', '.join(flags)}"))
    return "\n".join(["A function may have another name. Try:", *lines]) if lines else ""
