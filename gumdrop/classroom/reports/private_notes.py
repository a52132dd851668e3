"""The notes that are for the instructor, and never for the student."""

from collections import defaultdict
from collections.abc import Sequence

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.results import Verdict

MOST_NAMED = 5


def private_notes(roster: Roster) -> dict[str, list[str]]:
    """Return each student's, by key."""
    alike = same_code(roster.marks)
    return {
        mark.key: [*_on_edits(mark), *_on_people(mark, roster), *_on_copies(mark, alike[mark.key])]
        for mark in roster.marks
    }


def same_code(marks: Sequence[Mark]) -> dict[str, list[Mark]]:
    """Return, by key, the others that differ only in comments, layout and names."""
    groups = defaultdict(list)
    for mark in marks:
        # A folder from an earlier release has no code, only its fingerprint.
        groups[mark.entry.facts.skeleton or mark.entry.fingerprint or mark.key].append(mark)
    return {
        mark.key: [other for other in group if other is not mark]
        for group in groups.values()
        for mark in group
    }


def _on_edits(mark: Mark) -> list[str]:
    notes = [
        f"You set {line}; the grader found it {mark.found(line).value}."
        for line in mark.edits.decided
        if mark.is_overruled(line) and mark.found(line) is not Verdict.UNSURE
    ]
    if mark.edits.total is not None:
        notes.append("You set the points.")
    return notes


def _on_people(mark: Mark, roster: Roster) -> list[str]:
    match = roster.matches[mark.key]
    notes = [match.question] if match.question else []
    notes += [f"{person.label} gets the same grade." for person in match.partners]
    notes += [f"Shared with {person.label}, {why}?" for person, why in match.offers.items()]
    if match.is_replaced:
        notes.append("Not used, as its student shares another's grade.")
    if lateness := roster.lateness_of(mark):
        notes.append(f"Handed in {lateness}.")
    return notes


def _on_copies(mark: Mark, others: Sequence[Mark]) -> list[str]:
    if not others:
        return []
    listed = ", ".join(other.name for other in others[:MOST_NAMED])
    if len(others) > MOST_NAMED:
        listed += f" and {len(others) - MOST_NAMED} more"
    if all(other.entry.fingerprint == mark.entry.fingerprint for other in others):
        return [f"The code is identical to that of {listed}."]
    return [f"But for comments, layout and names, the code is that of {listed}."]
