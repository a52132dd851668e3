"""How late a submission is, as far as the site tells. What it leaves in doubt is not guessed."""

import re
from collections.abc import Sequence

from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.matches import is_default_group
from gumdrop.classroom.marks.lateness import Lateness, seconds_in
from gumdrop.classroom.marks.marks import Mark

_AN_EXTENSION = re.compile(r"Extension granted until.*", re.IGNORECASE)
_LATE = re.compile(r"(.*) late", re.IGNORECASE)


def lateness_on_the_site(mark: Mark, owners: Sequence[Person], book: Gradebook | None) -> Lateness:
    entry = mark.entry
    if entry.is_late:
        return Lateness("late", doubt="Canvas does not say how late it is.", is_on_canvas=True)
    is_unclaimed = is_default_group(mark) and not owners  # it is held for that already
    if entry.site == "moodle" and not (any(owner.status for owner in owners) or is_unclaimed):
        return Lateness(
            doubt="No worksheet's Status says when this came. Give one with --gradebook."
        )
    if not book or book.site == "canvas" or not owners or mark.is_only_remarks:
        return Lateness()
    if any(owner.has_submitted is False for owner in owners):
        doubt = "The worksheet has no submission, so it does not say when this came."
        return Lateness(doubt="" if entry.is_by_hand else doubt)

    words, *other_words = set(map(_words_on_time, owners))
    late = _LATE.fullmatch(words)
    seconds = seconds_in(late[1]) if late else None
    is_resubmitted = mark.version != min(mark.versions)
    if other_words:
        return Lateness(doubt="The worksheet has different deadlines for the group's members.")
    if words and is_default_group(mark):
        return Lateness(words, doubt=f"The worksheet's \"{words}\" may be about another's file.")
    if is_resubmitted and entry.date > book.saved:
        return Lateness(words, doubt="This file is newer than the worksheet, so give a fresh one.")
    if words and entry.date < max(each.date for each in mark.versions.values()):
        return Lateness(words, doubt=f'The worksheet\'s "{words}" is about a later file.')
    if words and seconds is None:
        return Lateness(words, doubt=f'The worksheet says "{words}", which we cannot read.')
    return Lateness(words, seconds or 0.0)


def _words_on_time(person: Person) -> str:
    """In another language, lateness cannot be told from an extension."""
    parts = [part for part in person.status if not _AN_EXTENSION.fullmatch(part)]
    return person.lateness or next((part for part in parts if re.search(r"\d", part)), "")
