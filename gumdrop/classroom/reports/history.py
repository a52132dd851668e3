"""What has been decided, step by step: for a student, a mistake or the whole class."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.columns import (
    CANVAS_DEDUCTS,
    CLASS,
    MADE,
    subject_of,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.prices import one_line
from gumdrop.classroom.reports.decision_words import described, whose
from gumdrop.classroom.reports.questions import rows_of


@dataclass(frozen=True)
class UndoStep:
    number: int
    first: Decision
    what: str
    is_undone: bool


def steps(
    histories: Iterable[History],
    roster: Roster,
    is_wanted: Callable[[Decision], bool] = lambda _: True,
) -> list[UndoStep]:
    """Return what was done, the earliest first."""
    by_step: dict[int, dict[tuple[str, str], Decision]] = defaultdict(dict)
    undone: set[int] = set()
    for history in histories:
        undone.update(history.undone_by)
        for each in filter(is_wanted, history.decisions):
            by_step[each.step][each.key, each.column] = each  # a comment is saved as it is typed
    found = []
    for number, latest in sorted(by_step.items()):
        made = list(latest.values())
        what = "; ".join(dict.fromkeys(described(each, roster) for each in made))
        found.append(UndoStep(number, made[0], what, number in undone))
    return found


def steps_for(mark: Mark, roster: Roster) -> list[UndoStep]:
    """Return those that bear on a student, among them the class's."""
    subjects = {*map(mark.mistake_in, mark.rubric.points), *mark.edits.made.values()} - {""}

    def is_wanted(each: Decision) -> bool:
        if each.key != CLASS or each.version in mark.versions:
            return True
        return (
            mark.entry.is_late
            if each.column == CANVAS_DEDUCTS
            else subject_of(each.column) in subjects
        )

    histories = [*(row.history for row in rows_of(mark, roster)), roster.common]
    return steps(histories, roster, is_wanted)


def steps_about(mistake: str, roster: Roster) -> list[UndoStep]:
    """Return those that priced it, or that changed who has it."""
    line = roster.rubric.line_of(mistake)
    histories = [roster.common]
    for mark in roster.rows.values():
        was_given = any(each.text == mistake for each in mark.history.decisions)
        if was_given or (line and mark.mistake_found(line) == mistake):
            histories.append(mark.history)

    def is_wanted(each: Decision) -> bool:
        if each.key == CLASS:
            return subject_of(each.column) == mistake
        return each.column == MADE + (line or mistake)

    return steps(histories, roster, is_wanted)


def of_the_class(roster: Roster) -> list[str]:
    """Return a line for each step, for each student that it touched."""
    everyone = [
        step for key in (CLASS, *roster.rows) for step in steps([roster.history_of(key)], roster)
    ]
    return [
        f"{step.number:>4}  {step.first.time}  {step.first.marker}, in {step.first.source}  "
        f"{whose(step.first, roster)}: {one_line(step.what)}{' (undone)' if step.is_undone else ''}"
        for step in sorted(everyone, key=lambda step: step.number)
    ] or ["Nothing has been decided yet."]
