"""Whose one submission is, going by the site's download and by what the instructor typed."""

import re
from dataclasses import dataclass, field

from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.marks.marks import Mark

NOBODY = (
    "nobody"  # in "shared with", it turns down all who are found or offered, and not named there
)


@dataclass
class Match:
    owners: list[Person] = field(default_factory=list)  # who handed it in
    partners: list[Person] = field(default_factory=list)  # who share its grade
    offers: dict[Person, str] = field(default_factory=dict)  # who might, and why
    question: str = ""  # why a person must say whose it is
    is_replaced: bool = False  # all of them get the grade of another submission
    rivals: dict[Person, list[Mark]] = field(default_factory=dict)  # who has others as well

    @property
    def people(self) -> list[Person]:
        return [*self.owners, *self.partners]


def match_for(mark: Mark, directory: Directory | None) -> Match:
    if mark.is_left_out or mark.is_blank:
        return Match(is_replaced=True)
    if directory:
        match = _owners(mark, directory)
        _add_typed_partners(mark, match, directory)
        is_claimed = bool(match.people)
    else:
        match = Match()
        is_claimed = bool(mark.edits.shared_with or mark.student_id)
    if is_default_group(mark) and not is_claimed and not match.question:
        match.question = "Everyone with no group shares this submission. Say whose it is."
    return match


def is_default_group(mark: Mark) -> bool:
    return mark.entry.site == "moodle" and not mark.entry.student_id


def _owners(mark: Mark, directory: Directory) -> Match:
    entry = mark.entry
    numbered = directory.with_id(mark.student_id)
    if entry.site not in ("", directory.book.site):
        return Match()
    if entry.site and entry.student_id:
        owners = directory.owners_of(entry.student, entry.student_id)
    elif numbered:
        # An id that was typed for a file is the instructor's word. In a row of their own making,
        # it may be a slip or a group's.
        is_sure = not entry.is_by_hand or directory.fits(numbered, entry.student)
        owners = [numbered] if is_sure else []
    elif entry.site or mark.student_id:
        owners = []
    else:
        named = directory.named_in(entry.student)
        if len(named) == 1:
            return Match(named)
        return Match(offers=dict.fromkeys(named, "fits the file's name"))

    if owners or mark.edits.shared_with or is_default_group(mark):
        return Match(owners)
    if len(directory.groups_called(entry.student)) > 1:
        return Match(question="Several groups have a name like this. Say whose it is.")
    if numbered:
        question = f"Number {numbered.id} is {numbered.name} in the gradebook. Say whose this is."
        return Match(question=question, offers={numbered: "has its number"})
    return Match()


def typed_names(shared_with: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r" \+ |[;\n]", shared_with))))


def turns_offers_down(mark: Mark) -> bool:
    return NOBODY in map(str.casefold, typed_names(mark.edits.shared_with))


def _add_typed_partners(mark: Mark, match: Match, directory: Directory) -> None:
    for text in typed_names(mark.edits.shared_with):
        if text.casefold() == NOBODY:
            continue
        person = directory.typed_as(text)
        if person is None:
            match.question = f'"{text}", in "shared with", does not pick out one student.'
        elif person not in match.people:
            match.partners.append(person)
    if mark.edits.shared_with:
        match.offers.clear()
