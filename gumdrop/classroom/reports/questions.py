"""Puts into words the decisions that a grade is waiting for."""

from dataclasses import dataclass

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import cell_of
from gumdrop.classroom.marks.columns import (
    FILE,
)
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.edits import looks_like_a_slip
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports.decision_words import called, described, file_number, origin, value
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
        name = called(column) if row is self.mark else f"{row.entry.student}'s own {column}"
        if column == FILE:
            return "The downloads' dates leave it in doubt which file is the latest."
        changed = " The file has changed too." if self.other_versions else ""
        if looks_like_a_slip(column, last.text, last.worth):
            full = figure(row.rubric.out_of)
            return f'Is "{last.text}" meant for {name}? Full marks are {full}.{changed}'
        if self.mark.canvas_may_repeat(last):
            return (
                f'Is "{last.text}" meant for {name}? The file is late, and Canvas may take points '
                f"off for that by itself.{changed}"
            )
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
    for price in mark.mistakes:
        if price.is_in_question:
            said.append(f'Two edits of the mistake "{price.name}" clash. Choose in the review.')
    said += on_lateness(mark, roster)
    for person in roster.disputes_of(mark):
        grade = roster.grade_of(person)
        assert grade
        there = cell_of(person) or "no grade"
        said.append(f"{person.name} has {there} on the site, and {figure(grade.given)} here.")
    return said


def on_lateness(mark: Mark, roster: Roster) -> list[str]:
    if mark.late_charge.question:
        return [mark.late_charge.question]
    return [
        f"For {person.name} alone: {question}"
        for person in roster.recipients_of(mark)
        if (question := roster.mark_for(person, mark).late_charge.question)
    ]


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
