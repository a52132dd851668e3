"""A class's marks, and who gets each. What is not certain is asked, and never guessed."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from gumdrop.marking.gradebooks.directory import Directory
from gumdrop.marking.gradebooks.gradebook import Gradebook, Person
from gumdrop.marking.gradebooks.partners import Credits, Mention
from gumdrop.marking.marks.entries import key_of
from gumdrop.marking.marks.marks import Mark

NOBODY = "nobody"  # in "shared with", it turns down all who are found or offered


@dataclass
class Match:
    """Whose one submission is."""

    owners: list[Person] = field(default_factory=list)  # who handed it in
    partners: list[Person] = field(default_factory=list)  # who share its grade
    offers: dict[Person, str] = field(default_factory=dict)  # who might, and why
    question: str = ""  # why a person must say whose it is
    is_replaced: bool = False  # all of them get the grade of another submission

    @property
    def people(self) -> list[Person]:
        return [*self.owners, *self.partners]


class Roster:
    def __init__(self, marks: Sequence[Mark], book: Gradebook | None) -> None:
        self.marks, self.book = marks, book
        self.matches = {mark.key: Match() for mark in marks}
        self.has_groups = False
        self._claims: dict[Person, list[Mark]] = defaultdict(list)
        if book:
            self._match(Directory(book))
        for mark in marks:
            match = self.matches[mark.key]
            is_claimed = match.people if book else mark.edits.shared_with or mark.student_id
            if is_default_group(mark) and not is_claimed and not match.question:
                match.question = "Everyone with no group shares this submission. Say whose it is."

    def marks_of(self, person: Person) -> list[Mark]:
        """Return those with the best claim to be theirs. They get a grade if there is just one."""
        return self._claims[person]

    def name_of(self, mark: Mark) -> str:
        """Return the name as the gradebook spells it, or all the names of those who share it."""
        names = [person.name for person in self.matches[mark.key].people]
        return " and ".join(names) or mark.entry.student

    def lateness_of(self, mark: Mark) -> str:
        told = [person.lateness for person in self.matches[mark.key].owners if person.lateness]
        return told[0] if told else "late" if mark.entry.is_late else ""

    def is_settled(self, mark: Mark) -> bool:
        return mark.total is not None and not self.matches[mark.key].question

    def needs_a_person(self, mark: Mark) -> bool:
        match = self.matches[mark.key]
        is_open = not self.is_settled(mark) or bool(match.offers) or mark.edits.game_changed
        return is_open and not match.is_replaced

    def _match(self, directory: Directory) -> None:
        for mark in self.marks:
            self.matches[mark.key] = _owners(mark, directory)
            _add_typed_partners(mark, self.matches[mark.key], directory)
        in_groups = any(directory.groups_called(mark.entry.student) for mark in self.marks)
        self.has_groups = directory.book.has_groups or in_groups
        self._gather_claims()
        self._look_for_partners(directory)
        self._gather_claims()
        for mark in self.marks:
            self._check_rivals(mark)

    def _gather_claims(self) -> None:
        """The instructor's word beats a student's own file, which beats one with no code."""
        ranked: dict[Person, dict[int, list[Mark]]] = defaultdict(lambda: defaultdict(list))
        for mark in self.marks:
            match = self.matches[mark.key]
            is_told = bool(mark.edits.shared_with and match.partners)
            is_empty = not mark.entry.fingerprint and not mark.edits.are_about_the_game
            for person in match.people:
                ranked[person][2 if is_told else 0 if is_empty else 1].append(mark)
        self._claims.clear()
        self._claims.update({person: ranks[max(ranks)] for person, ranks in ranked.items()})

    def _check_rivals(self, mark: Mark) -> None:
        match = self.matches[mark.key]
        claimed = [self._claims[person] for person in match.people]
        winners = {other.key for marks in claimed for other in marks}
        match.is_replaced = bool(winners) and mark.key not in winners
        for person, marks in zip(match.people, claimed, strict=True):
            if len(marks) > 1 and not match.is_replaced:
                both = " and ".join(other.name for other in marks)
                match.question = f"{person.name} has more than one submission: {both}."

    def _look_for_partners(self, directory: Directory) -> None:
        sure: dict[Person, list[Match]] = defaultdict(list)
        for mark in self.marks:
            match = self.matches[mark.key]
            if mark.edits.shared_with or directory.book.is_blind:
                continue
            credits = Credits(mark.entry, directory)
            named = credits.others_than(match.owners)
            offered = [each for each in named if self._is_worth_asking(each, mark)]
            match.offers.update({each.person: f"named {each}" for each in offered})
            in_both = [each.person for each in named if each.is_in_both]
            is_a_pair = len(match.owners) == len(in_both) == 1
            if is_a_pair and credits.of(match.owners[0]).is_in_both:
                sure[in_both[0]].append(match)
        for person, matches in sure.items():
            if len(matches) == 1 and not self._claims[person] and not person.has_submitted:
                matches[0].partners, matches[0].offers = [person], {}

    def _is_worth_asking(self, mention: Mention, mark: Mark) -> bool:
        own_games = [each for each in self._claims[mention.person] if each.entry.fingerprint]
        if any(each.entry.facts.skeleton == mark.entry.facts.skeleton for each in own_games):
            return False  # both handed it in, so each has a grade
        has_own_marks = any(each.edits.are_about_the_game for each in self._claims[mention.person])
        return mention.is_in_both if own_games else not has_own_marks


def is_default_group(mark: Mark) -> bool:
    return mark.entry.site == "moodle" and not mark.entry.student_id


def _owners(mark: Mark, directory: Directory) -> Match:
    entry = mark.entry
    numbered = directory.with_id(mark.student_id)
    if entry.site not in ("", directory.book.site):
        return Match()
    if entry.student_id:
        owners = directory.owners_of(entry.student, entry.student_id)
    elif numbered:
        # An id that was typed for a file is the instructor's word. In a row of their own making,
        # or one whose origin is lost, it may be a slip or a group's.
        is_for_a_file = entry.key == key_of(entry.student, "")
        owners = [numbered] if is_for_a_file or directory.fits(numbered, entry.student) else []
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


def _add_typed_partners(mark: Mark, match: Match, directory: Directory) -> None:
    for text in map(str.strip, re.split(r" \+ |[;\n]", mark.edits.shared_with)):
        if text.casefold() in ("", NOBODY):
            continue
        person = directory.typed_as(text)
        if person is None:
            match.question = f'"{text}", in "shared with", is no one student of the gradebook.'
        elif person not in match.people:
            match.partners.append(person)
    if mark.edits.shared_with:
        match.offers.clear()
