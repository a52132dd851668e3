"""Puts into words the decisions that were made, and those that a grade is waiting for."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import cell_of
from gumdrop.classroom.marks.columns import CHOSEN_FOR, FILE, LEFT_OUT, SITE_GRADE, UNDO
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.edits import looks_like_a_slip, text_under
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure


@dataclass(frozen=True)
class Clash:
    mark: Mark  # the student's
    row: Mark  # the same, or one partner's own part
    column: str

    @property
    def choices(self) -> list[Decision]:
        return self.row.history.choices(self.column)

    @property
    def question(self) -> str:
        row, column, last = self.row, self.column, self.choices[-1]
        name = column if row is self.mark else f"{row.entry.student}'s own {column}"
        if column == FILE:
            return "The downloads' dates leave it in doubt which file is the latest."
        changed = " The file has changed too." if self.other_versions else ""
        if looks_like_a_slip(column, last.text, last.worth):
            full = figure(row.rubric.out_of)
            return f'Is "{last.text}" meant for {name}? Full marks are {full}.{changed}'
        return f"Two edits of {name} clash.{changed}"

    def choice(self, decision: Decision) -> str:
        if self.column == FILE:
            return value(decision, self.row)
        is_of_another = decision.version in self.other_versions
        file = f", on {file_number(self.mark, decision.version)}" if is_of_another else ""
        return value(decision, self.row) + origin(decision, file)

    @property
    def other_versions(self) -> set[int]:
        """The files that its choices are about, but for the one that counts."""
        if self.column == FILE:
            versions = {int(each.text) for each in self.choices if each.text}
        else:
            versions = {each.version for each in self.choices}
        return (versions & set(self.mark.versions)) - {self.mark.version}


@dataclass(frozen=True)
class UndoStep:
    number: int
    first: Decision
    what: str
    is_undone: bool


def about(mark: Mark, roster: Roster) -> list[str]:
    """Return all that keeps a grade from being given, but for lines that are unsure."""
    match = roster.match(mark)
    if match.is_replaced:
        return []
    said = [match.question] if match.question else []
    if outdated := roster.outdated_of(mark):
        old = "; ".join(described(each, roster) for each in outdated)
        said.append(f"A new file has come. Keep or drop what you decided on the old one: {old}.")
    for clash in clashes(mark, roster):
        both = " or ".join(map(clash.choice, clash.choices))
        said.append(f"{clash.question} Choose {both}.")
    for person in roster.disputes_of(mark):
        grade = roster.grade_of(person)
        assert grade
        there = cell_of(person) or "no grade"
        said.append(f"{person.name} has {there} on the site, and {figure(grade.given)} here.")
    return said


def held(roster: Roster) -> set[str]:
    """Return the keys of those whose grade waits for an answer."""
    return {mark.key for mark in roster.marks if about(mark, roster)}


def clashes(mark: Mark, roster: Roster) -> list[Clash]:
    rows = rows_of(mark, roster)
    return [Clash(mark, row, column) for row in rows for column in row.history.questions]


def other_versions(mark: Mark, roster: Roster) -> list[int]:
    """Return those that a person must compare with the one that counts."""
    asked = [version for clash in clashes(mark, roster) for version in clash.other_versions]
    versions = [*asked, *(each.version for each in roster.outdated_of(mark))]
    return sorted(set(versions) - {mark.version})


def rows_of(mark: Mark, roster: Roster) -> list[Mark]:
    return [mark, *filter(None, map(roster.own_part_of, roster.recipients_of(mark)))]


def steps(rows: Iterable[Mark], roster: Roster) -> list[UndoStep]:
    """Return what was done to these rows, the earliest first."""
    by_step: dict[int, dict[tuple[str, str], Decision]] = defaultdict(dict)
    undone: set[int] = set()
    for row in rows:
        undone.update(row.history.undone_by)
        for each in row.history.decisions:  # a comment is saved again and again as it is typed
            by_step[each.step][each.key, each.column] = each
    found = []
    for number, latest in sorted(by_step.items()):
        made = list(latest.values())
        what = "; ".join(dict.fromkeys(described(each, roster) for each in made))
        found.append(UndoStep(number, made[0], what, number in undone))
    return found


def history(roster: Roster) -> list[str]:
    """Return a line for each step, for each student that it touched."""
    everyone = [(step, row) for row in roster.rows.values() for step in steps([row], roster)]
    return [
        f"{step.number:>4}  {step.first.time}  {step.first.marker}, in {step.first.source}  "
        f"{row.name}: {step.what}{' (undone)' if step.is_undone else ''}"
        for step, row in sorted(everyone, key=lambda pair: pair[0].number)
    ] or ["Nothing has been decided yet."]


def described(decision: Decision, roster: Roster) -> str:
    row, column = roster.rows[decision.key], decision.column
    asked = ", to be confirmed" if decision.is_question else ""
    if column == UNDO:
        return f"step {decision.text} undone"
    if column == FILE:
        return f"{value(decision, row)} counts{asked}"
    if column == LEFT_OUT:
        return "left out" if decision.text else "put back in"
    if column.startswith(CHOSEN_FOR):
        return "chosen among several submissions"
    if column.startswith(SITE_GRADE):
        return f"{decision.text} grade"
    whose = f"{row.entry.student}'s own " if roster.shared_mark_under(row) else ""
    return f"{whose}{column} {value(decision, row) if decision.text else 'taken back'}{asked}"


def value(decision: Decision, row: Mark) -> str:
    if decision.column == FILE:
        return file_called(row, int(decision.text or row.version))
    if (now := text_under(decision, row.rubric)) != decision.text:
        return f'"{now}", typed as {decision.text} of {figure(decision.worth)}'
    if decision.text:
        return f'"{decision.text}"'
    if decision.column in row.rubric.points:
        return f"the grader's {row.found(decision.column).value}"
    return "nothing"


def file_number(mark: Mark, version: int) -> str:
    return f"file {sorted(mark.versions).index(version) + 1}"


def file_called(mark: Mark, version: int) -> str:
    name, entry = file_number(mark, version), mark.versions[version]
    if entry.site == "canvas" or entry.date <= 0:
        return name
    return f"{name} ({datetime.fromtimestamp(entry.date):%d %b %Y, %H:%M})"


def origin(decision: Decision, more: str = "") -> str:
    return f" ({decision.marker}, in {decision.source}{more})" if decision.id else ""
