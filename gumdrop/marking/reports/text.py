"""Marks as text, for the terminal and for Gradescope."""

import dataclasses
import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase

from gumdrop.marking.marks.marks import Mark, Tally
from gumdrop.marking.marks.points import figure
from gumdrop.marking.reports import gradescope, terminal
from gumdrop.marking.reports.terminal import GREEN, PLAIN, RED, YELLOW, Paint
from gumdrop.marking.results import Finding, Picture, Verdict
from gumdrop.marking.safe_text import printable

WIDTH = 80
UNSURE_MEANS = "Unsure is not a mistake: the grader could not tell, so a person decides."

_COLORS = {"passed": GREEN, "failed": RED, "unsure": YELLOW, "partly": RED, "none": PLAIN}
_SHORT = {"passed": "ok", "failed": "FAIL", "unsure": "?", "partly": "part", "none": "-"}


def table(marks: Sequence[Mark], paint: Paint) -> str:
    names = terminal.labels([(mark.entry.student, mark.student_id) for mark in marks])
    rubric = marks[0].rubric
    rows = [
        [
            (name, PLAIN),
            *((_SHORT[mark.word(r)].ljust(4), _COLORS[mark.word(r)]) for r in rubric.points),
            ("-" if mark.total is None else figure(mark.total), PLAIN),
        ]
        for name, mark in zip(names, marks, strict=True)
    ]
    shown = terminal.table(["student", *rubric.points, f"of {figure(rubric.out_of)}"], rows, paint)
    tally = Tally(marks)
    return (
        f"{shown}\n\n{tally.perfect} of {len(marks)} passed all eight; "
        f"{tally.mistaken} marked, with a mistake; "
        f"{tally.unsettled} with an unsure (?) for you to settle."
    )


def details(mark: Mark, paint: Paint) -> str:
    """Return all that one student is told in the terminal."""
    entry = mark.entry
    same = entry.file in ("", f"{entry.student}.py")
    title = entry.file or entry.student if same else f"{entry.student} ({entry.file})"
    return "\n".join([printable(title), "", *breakdown(mark, paint)])


def breakdown(mark: Mark, paint: Paint = terminal.unpainted) -> list[str]:
    return [*_verdicts(mark, paint), "", *_afterword(mark), *_points(mark)]


def _verdicts(mark: Mark, paint: Paint) -> list[str]:
    lines = []
    remarks = {names[-1]: (names, finding) for names, finding in mark.remarks()}
    for name, worth in mark.rubric.points.items():
        word = mark.word(name)
        lines.append(
            f"  {paint(f'{word:6}', _COLORS[word])}  {name}  {mark.rubric.title(name)}".rstrip()
        )
        if word == "partly":
            lines[-1] += f" ({figure(mark.earned(name))} of {figure(worth)})"
        if name in remarks:
            names, finding = remarks[name]
            start = f"{', '.join(names)}: " if len(names) > 1 else ""
            lines += [f"{'':14}{line}".rstrip() for line in _explained(finding, start)]
    return lines


def _afterword(mark: Mark) -> list[str]:
    comment = [f"Comment: {printable(line)}" for line in mark.edits.comment.splitlines()]
    return comment + [f"Note: {printable(note)}" for note in mark.notes()]


def _points(mark: Mark) -> list[str]:
    out_of = figure(mark.rubric.out_of)
    if mark.total is None:
        return [f"{figure(mark.so_far)} of {out_of} points so far.", UNSURE_MEANS]
    if mark.edits.adjustment and mark.edits.total is None:
        return [f"{figure(mark.total)} of {out_of} points, adjusted by {mark.edits.adjustment:+g}."]
    return [f"{figure(mark.total)} of {out_of} points."]


def for_gradescope(mark: Mark) -> list[gradescope.Item]:
    items = []
    for each, worth in mark.rubric.points.items():
        verdict, name = mark.verdict(each), mark.rubric.label(each)
        lines = [f"{mark.word(each).capitalize()}."]
        if not mark.is_overruled(each):
            lines += _explained(mark.finding(each))
        passed: bool | None = verdict is Verdict.PASSED
        if verdict is Verdict.UNSURE:
            passed = None
            name += f" (a person will mark this, out of {figure(worth)})"
            lines.append(UNSURE_MEANS)
        elif mark.word(each) == "none":
            passed = None
        items.append(gradescope.Item(name, mark.earned(each), worth, passed, "\n".join(lines)))
    if mark.notes():  # with no marks of their own, they follow the last line
        notes = "".join(f"\nNote: {printable(note)}" for note in mark.notes())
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
