"""Marks as text, for the terminal and for Gradescope."""

import dataclasses
from collections.abc import Collection, Sequence

from gumdrop.classroom.marks.marks import Mark, Tally
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.results import WordedFinding
from gumdrop.marking.output import gradescope, terminal
from gumdrop.marking.output.findings import UNSURE_MEANS, describe, gradescope_item
from gumdrop.marking.output.terminal import GREEN, PLAIN, RED, YELLOW, Paint
from gumdrop.marking.points import figure
from gumdrop.marking.safe_text import printable
from gumdrop.marking.wording.next_step import guidance

_COLORS = {"passed": GREEN, "failed": RED, "unsure": YELLOW, "partly": RED, "none": PLAIN}
_SHORT = {"passed": "ok", "failed": "FAIL", "unsure": "?", "partly": "part", "none": "-"}


def table(marks: Sequence[Mark], held: Collection[str], paint: Paint) -> str:
    names = terminal.labels([(mark.entry.student, mark.student_id) for mark in marks])
    rubric = marks[0].rubric
    rows = [
        [
            (name, PLAIN),
            *((_SHORT[mark.word(r)].ljust(4), _COLORS[mark.word(r)]) for r in rubric.points),
            ("held" if mark.key in held else _total(mark), PLAIN),
        ]
        for name, mark in zip(names, marks, strict=True)
    ]
    shown = terminal.table(["student", *rubric.points, f"of {figure(rubric.out_of)}"], rows, paint)
    tally = Tally(marks, held)
    return (
        f"{shown}\n\n{tally.perfect} of {len(marks)} passed all eight; "
        f"{tally.mistaken} marked, with a mistake; "
        f"{tally.unsettled} held or with an unsure (?), for you to settle."
    )


def _total(mark: Mark) -> str:
    return "-" if mark.total is None else figure(mark.total)


def details(mark: Mark, paint: Paint) -> str:
    """Return all that one student is told in the terminal."""
    entry = mark.entry
    same = entry.file in ("", f"{entry.student}.py")
    title = entry.file or entry.student if same else f"{entry.student} ({entry.file})"
    lines = [printable(title), "", *breakdown(mark, paint), "", *_next_step(mark)]
    return "\n".join(lines)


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
            lines += [f"{'':14}{line}".rstrip() for line in describe(finding, start)]
    return lines


def _afterword(mark: Mark) -> list[str]:
    comment = [f"Comment: {printable(line)}" for line in mark.edits.comment.splitlines()]
    return comment + [f"Note: {printable(note)}" for note in mark.notes()]


def _points(mark: Mark) -> list[str]:
    out_of = figure(mark.rubric.out_of)
    if mark.is_held:
        return [f"{figure(mark.so_far)} of {out_of} points so far. It is held for the instructor."]
    if mark.total is None:
        return [f"{figure(mark.so_far)} of {out_of} points so far.", UNSURE_MEANS]
    if mark.edits.adjustment and mark.edits.total is None:
        return [f"{figure(mark.total)} of {out_of} points, adjusted by {mark.edits.adjustment:+g}."]
    return [f"{figure(mark.total)} of {out_of} points."]


def for_gradescope(mark: Mark) -> list[gradescope.Item]:
    items = []
    for each, worth in mark.rubric.points.items():
        word = mark.word(each)
        finding = (
            WordedFinding(mark.verdict(each), "") if mark.is_overruled(each) else mark.finding(each)
        )
        label, heading = mark.rubric.label(each), f"{word.capitalize()}."
        item = gradescope_item(label, heading, finding, mark.earned(each), worth)
        items.append(dataclasses.replace(item, passed=None) if word == "none" else item)
    if mark.notes():  # with no marks of their own, they follow the last line
        notes = "".join(f"\nNote: {printable(note)}" for note in mark.notes())
        items[-1] = dataclasses.replace(items[-1], output=f"{items[-1].output}\n{notes}")
    return items


def _next_step(mark: Mark) -> list[str]:
    findings = {
        each: dataclasses.replace(mark.finding(each.name), verdict=mark.verdict(each.name))
        for each in Requirement
        if each.name in mark.rubric.points
    }
    return guidance(findings, mark.entry.outcome.challenges, mark.entry.outcome.written)
