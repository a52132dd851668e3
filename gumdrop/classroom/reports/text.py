"""Marks as text, for the terminal and for Gradescope."""

import dataclasses
from collections.abc import Collection, Sequence

from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.tally import Tally
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.output import gradescope, terminal
from gumdrop.marking.output.findings import (
    UNSURE_MEANS,
    boards_of,
    describe,
    gradescope_item,
    wrapped,
)
from gumdrop.marking.output.terminal import GREEN, PLAIN, RED, YELLOW, Paint
from gumdrop.marking.points import figure, signed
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
    lines = [printable(title), "", *breakdown(mark, paint), "", *next_step(mark)]
    return "\n".join(lines)


def breakdown(mark: Mark, paint: Paint = terminal.unpainted) -> list[str]:
    return [*verdicts(mark, paint), "", *_afterword(mark), *_points(mark)]


def verdicts(mark: Mark, paint: Paint) -> list[str]:
    lines = []
    remarks = {names[-1]: (names, finding) for names, finding in mark.remarks()}
    for name, worth in mark.rubric.points.items():
        word = mark.word(name)
        lines.append(
            f"  {paint(f'{word:6}', _COLORS[word])}  {name}  {mark.rubric.title(name)}".rstrip()
        )
        if word == "partly":
            lines[-1] += f" ({figure(mark.earned(name))} of {figure(worth)})"
        lines += [f"{'':14}{line}" for line in _on_the_mistake(mark, name)]
        if name in remarks:
            names, finding = remarks[name]
            start = f"{', '.join(names)}: " if len(names) > 1 else ""
            in_words = describe(dataclasses.replace(finding, pictures=()), start)
            lines += [f"{'':14}{line}".rstrip() for line in in_words]
            lines += [f"  {line}".rstrip() for line in boards_of(finding)]  # to fit 80 columns
    return lines


def cost_of_the_mistake(mark: Mark, line: str) -> str:
    name, lost = mark.mistake_in(line), mark.earned(line) - mark.rubric.points[line]
    return f"Mistake: {mark.rubric.without_its_line(name)} ({signed(lost)})"


def charge_in_words(mark: Mark, reason: str) -> str:
    return reason if reason == mark.late_charge.reason else f"Mistake: {reason}"


def _on_the_mistake(mark: Mark, line: str) -> list[str]:
    """Return what a person has added to the finding."""
    price = mark.rubric.price_of(mark.mistake_in(line))
    has_more = price.cost or price.comment or (price.name and line in mark.edits.made)
    if mark.verdict(line) is not Verdict.FAILED or not has_more:
        return []
    return [*wrapped(cost_of_the_mistake(mark, line)), *wrapped(price.comment)]


def _afterword(mark: Mark) -> list[str]:
    lines = []
    for reason, points in mark.charges():
        lines += wrapped(charge_in_words(mark, reason) + (f" ({signed(points)})" if points else ""))
        lines += [f"    {line}" for line in wrapped(mark.rubric.price_of(reason).comment)]
    for paragraph in mark.edits.comment.splitlines():
        lines += wrapped(f"Comment: {paragraph}")
    return lines + [f"Note: {printable(note)}" for note in mark.notes()]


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
        mend = "\n".join([*_on_the_mistake(mark, each), item.mend]).strip()
        passed = None if word == "none" else item.passed
        items.append(dataclasses.replace(item, passed=passed, mend=mend))
    # With no marks of their own, notes follow the last line. One that quotes a line has a mend.
    last = items[-1]
    for note in mark.notes():
        if note in mark.entry.outcome.notes and any(name in note for name in mark.entry.file_names):
            last = dataclasses.replace(last, mend=f"{last.mend}\nNote: {printable(note)}".strip())
        else:
            last = dataclasses.replace(last, output=f"{last.output}\nNote: {printable(note)}")
    return [*items[:-1], last]


def next_step(mark: Mark) -> list[str]:
    findings = {
        each: dataclasses.replace(mark.finding(each.name), verdict=mark.verdict(each.name))
        for each in Requirement
        if each.name in mark.rubric.points
    }
    return guidance(findings, mark.entry.outcome.challenges, mark.entry.outcome.written)
