"""The notes that are for the instructor, and never for the student."""

from collections import defaultdict
from collections.abc import Sequence

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks import our_code
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.reports import questions
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.points import figure, signed

MOST_NAMED = 5


def private_notes(roster: Roster) -> dict[str, list[str]]:
    """Return each student's, by key."""
    alike = same_code(roster.marks)
    return {
        mark.key: [
            *questions.about(mark, roster),
            *_on_edits(mark),
            *_on_people(mark, roster),
            *_on_copies(mark, alike[mark.key]),
            *on_our_answers(mark),
        ]
        for mark in roster.marks
    }


def notes_for_the_sheet(roster: Roster) -> dict[str, list[str]]:
    """Return what the grader has to say in each row of marks.csv, by key."""
    notes = private_notes(roster)
    for key, mark in roster.rows.items():
        if shared := roster.shared_mark_under(mark):
            total = "" if shared.total is None else f", which makes {figure(shared.total)} points"
            notes[key] = [f"It adds to the row of {shared.name}{total}."]
        else:
            found = [f"{' '.join(lines)}: {finding.sentence}" for lines, finding in mark.remarks()]
            notes[key] = [*found, *notes.get(key, []), *mark.notes()]
    return notes


def same_code(marks: Sequence[Mark]) -> dict[str, list[Mark]]:
    """Return, by key, all that differ from it only in comments, layout and names."""
    groups = defaultdict(list)
    for mark in marks:
        # A folder from an earlier release has no code, only its fingerprint.
        code = mark.entry.facts.skeleton or mark.entry.fingerprint or mark.key
        groups[mark.key if our_code.is_a_starting_point(mark.entry.facts) else code].append(mark)
    return {mark.key: group for group in groups.values() for mark in group}


def on_our_answers(mark: Mark) -> list[str]:
    notes = []
    for file, count in our_code.answers_in(mark.entry.facts).items():
        what = "the code is that" if count is None else f"{count} of its functions are those"
        notes.append(f"But for comments, layout and names, {what} of our answer {file}.")
    return notes


def _on_edits(mark: Mark) -> list[str]:
    notes = [
        f"You set {line}; the grader found it {mark.found(line).value}."
        for line in mark.edits.decided
        if mark.is_overruled(line) and mark.found(line) is not Verdict.UNSURE
    ]
    for line in filter(mark.is_priced, mark.rubric.points):
        mistake = mark.mistake_in(line)
        notes.append(f"{mistake} ({signed(-mark.rubric.cost_of(mistake))}).")
    notes += [f"{reason} ({signed(points)})." for reason, points in mark.charges()]
    if mark.edits.total is not None:
        notes.append("You set the points.")
    return notes


def _on_people(mark: Mark, roster: Roster) -> list[str]:
    match = roster.match(mark)
    notes = [f"{person.label} gets the same grade." for person in match.partners]
    for person in roster.recipients_of(mark):
        if (own := roster.own_part_of(person)) and own.edits.adjustment:
            notes.append(f"For {person.name} alone, it is adjusted by {own.edits.adjustment:+g}.")
    notes += [f"Shared with {person.label}, {why}?" for person, why in match.offers.items()]
    if mark.is_left_out:
        notes.append("You left it out.")
    elif match.is_replaced:
        notes.append("Not used, as its student has another's grade.")
    if lateness := roster.lateness_of(mark):
        notes.append(f"Handed in {lateness}.")
    return notes


def _on_copies(mark: Mark, alike: Sequence[Mark]) -> list[str]:
    others = [other for other in alike if other is not mark]
    if not others:
        return []
    listed = ", ".join(other.name for other in others[:MOST_NAMED])
    if len(others) > MOST_NAMED:
        listed += f" and {len(others) - MOST_NAMED} more"
    if all(other.entry.fingerprint == mark.entry.fingerprint for other in others):
        return [f"The code is identical to that of {listed}."]
    return [f"But for comments, layout and names, the code is that of {listed}."]
