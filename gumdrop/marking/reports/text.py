"""Marks as text, for the terminal and for Gradescope."""

import dataclasses
import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase

from gumdrop.marking.marks.marks import Mark, Tally, figure
from gumdrop.marking.reports import gradescope, terminal
from gumdrop.marking.reports.terminal import GREEN, PLAIN, RED, YELLOW, Paint
from gumdrop.marking.results import REQUIREMENTS, Finding, Picture, Verdict
from gumdrop.marking.safe_text import printable

WIDTH = 80
UNSURE_MEANS = "Unsure is not a mistake: the grader could not tell, so a person decides."

_COLORS = {Verdict.PASSED: GREEN, Verdict.FAILED: RED, Verdict.UNSURE: YELLOW}
_SHORT = {"passed": "ok", "failed": "FAIL", "unsure": "?", "partly": "part"}


def table(marks: Sequence[Mark], paint: Paint) -> str:
    names = terminal.labels([(mark.entry.student, mark.student_id) for mark in marks])
    rows = [
        [
            (name, PLAIN),
            *((_SHORT[mark.word(r)].ljust(4), _COLORS[mark.verdict(r)]) for r in REQUIREMENTS),
            ("-" if mark.total is None else figure(mark.total), PLAIN),
        ]
        for name, mark in zip(names, marks, strict=True)
    ]
    shown = terminal.table(["student", *REQUIREMENTS, f"of {figure(marks[0].out_of)}"], rows, paint)
    tally = Tally(marks)
    return (
        f"{shown}\n\n{tally.perfect} of {len(marks)} passed all eight; "
        f"{tally.mistaken} marked, with a mistake; "
        f"{tally.unsettled} with an unsure (?) for you to settle."
    )


def details(mark: Mark, paint: Paint) -> str:
    entry = mark.entry
    same = entry.file in ("", f"{entry.student}.py")
    lines = [
        printable(entry.file or entry.student if same else f"{entry.student} ({entry.file})"),
        "",
    ]
    remarks = {which[-1]: finding for which, finding in mark.remarks()}
    firsts = {which[-1]: which for which, _ in mark.remarks() if len(which) > 1}
    for each, title in REQUIREMENTS.items():
        lines.append(f"  {paint(mark.word(each), _COLORS[mark.verdict(each)])}  {each}  {title}")
        if each in remarks:
            start = f"{', '.join(firsts[each])}: " if each in firsts else ""
            lines += [f"{'':14}{line}".rstrip() for line in _explained(remarks[each], start)]
    lines.append("")
    lines += [f"Comment: {printable(line)}" for line in mark.edits.comment.splitlines()]
    lines += [f"Note: {printable(note)}" for note in entry.notes]
    if mark.total is None:
        sure = figure(sum(map(mark.earned, REQUIREMENTS)))
        lines += [f"{sure} of {figure(mark.out_of)} points so far.", UNSURE_MEANS]
    else:
        lines.append(f"{figure(mark.total)} of {figure(mark.out_of)} points.")
    return "\n".join(lines)


def for_gradescope(mark: Mark) -> list[gradescope.Item]:
    items = []
    for each, title in REQUIREMENTS.items():
        verdict = mark.verdict(each)
        lines = [f"{mark.word(each).capitalize()}."]
        if not mark.is_overruled(each):
            lines += _explained(mark.entry.outcome.findings[each])
        passed = None if verdict is Verdict.UNSURE else verdict is Verdict.PASSED
        name = f"{each}: {title}"
        if passed is None:
            name += " (a person will mark this)"
            lines.append(UNSURE_MEANS)
        output = "\n".join(lines)
        items.append(gradescope.Item(name, mark.earned(each), mark.weights[each], passed, output))
    if mark.entry.notes:  # with no marks of their own, they follow the last requirement
        notes = "".join(f"\nNote: {printable(note)}" for note in mark.entry.notes)
        items[-1] = dataclasses.replace(items[-1], output=f"{items[-1].output}\n{notes}")
    return items


def _explained(finding: Finding, start: str = "") -> list[str]:
    lines = textwrap.wrap(printable(start + finding.sentence), WIDTH - 14)
    if finding.function:
        lines.append(f"The cause is in {printable(finding.function)}.")
    if finding.place:
        lines.append(f"At {printable(finding.place)}")
    if finding.hint:
        lines += textwrap.wrap(printable(f"Hint: {finding.hint}"), WIDTH - 14)
    if finding.pictures:
        lines += ["", *_drawn(finding.pictures), ""]
    return lines


def _drawn(pictures: Sequence[Picture]) -> list[str]:
    """Show boards side by side, with a letter for each colour."""
    colors = dict.fromkeys(c for each in pictures for line in each.cells for c in line if c)
    letters = dict(zip(colors, ascii_lowercase, strict=False))

    def cell(picture: Picture, row: int, col: int) -> str:
        color = picture.cells[row][col]
        sign = letters.get(color, "?") if color else "+" if (row, col) in picture.fresh else "."
        sign = sign.upper() if (row, col) in picture.marked else sign
        return f"[{sign}]" if (row, col) == picture.clicked else f" {sign} "

    boards = [
        ["".join(cell(each, r, c) for c in range(len(line))) for r, line in enumerate(each.cells)]
        for each in pictures
    ]
    widths = [max([18, *map(len, board)]) for board in boards]
    captions = [
        textwrap.wrap(printable(e.caption), w) for e, w in zip(pictures, widths, strict=True)
    ]
    lines = [
        "    ".join(map(str.ljust, row, widths)).rstrip()
        for blocks in (captions, boards)
        for row in zip_longest(*blocks, fillvalue="")
    ]
    return [*lines, "Letters are colours. [ ] the click, CAPITALS look here, . empty, + any new"]
