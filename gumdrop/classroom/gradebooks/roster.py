"""A class's marks, and who gets each. What is not certain is asked, and never guessed.

Each answer is worked out from the few marks that name the same people, so changing one mark
costs no more in a large class than in a small one.
"""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.matches import Match, match_for, turns_offers_down
from gumdrop.classroom.gradebooks.partners import Credits, Mention
from gumdrop.classroom.gradebooks.site_grades import PastUpload, SiteGrades, Standing
from gumdrop.classroom.marks.columns import CHOSEN_FOR, SITE_GRADE
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import number_in, rounded


class _Claim(IntEnum):
    """How strong a submission's claim to be a student's is."""

    NO_CODE = 1  # such as a note that their partner handed it in
    A_GAME = 2
    INSTRUCTORS_WORD = 3


@dataclass(frozen=True)
class Grade:
    """A total on the gradebook's scale."""

    earned: float
    maximum: float
    given: float  # what the site is sent


@dataclass(frozen=True)
class _Named:
    """Whom one submission names, before it is compared with the others."""

    match: Match
    mentions: Sequence[Mention] = ()
    likely_partner: Person | None = None

    @property
    def everyone(self) -> set[Person]:
        return {*self.match.people, *(each.person for each in self.mentions)}


class Roster:
    def __init__(
        self, marks: Iterable[Mark], book: Gradebook | None, written: Sequence[PastUpload] = ()
    ) -> None:
        self.book = book
        self.directory = Directory(book) if book else None
        self.site = SiteGrades(book, written) if book else None
        self.rows: dict[str, Mark] = {}  # by key, with the partners' own parts
        self._named: dict[str, _Named] = {}
        self._naming: dict[Person, set[str]] = defaultdict(set)
        for mark in marks:
            self._add(mark)
        self.has_groups = bool(book and book.has_groups) or any(
            map(self._is_a_groups, self.rows.values())
        )
        self.waiting = {key for key, mark in self.rows.items() if self._needs_a_person(mark)}

    def put(self, mark: Mark) -> None:
        """Add a mark, or replace the one with its key."""
        people = self._named[mark.key].everyone if mark.key in self._named else set()
        for person in people:
            self._naming[person].remove(mark.key)
        self._add(mark)
        people |= self._named[mark.key].everyone
        for key in {mark.key}.union(*(self._naming[person] for person in people)):
            self.waiting.discard(key)
            if self._needs_a_person(self.rows[key]):
                self.waiting.add(key)

    @property
    def marks(self) -> list[Mark]:
        rows = self.rows.values()
        return [mark for mark in rows if not (mark.is_blank or self.shared_mark_under(mark))]

    # Whose each mark is

    def match(self, mark: Mark) -> Match:
        named = self._named[mark.key]
        match = dataclasses.replace(named.match, offers=self._offers(mark), rivals={})
        if partner := self._found_partner(mark):
            match.partners, match.offers = [partner], self._offers(mark, partner)
        claims = {person: self.marks_of(person) for person in match.people}
        winners = {other.key for marks in claims.values() for other in marks}
        match.is_replaced = match.is_replaced or (bool(winners) and mark.key not in winners)
        for person, marks in claims.items():
            if len(marks) > 1 and mark.key in (other.key for other in marks):
                both = " and ".join(other.name for other in marks)
                match.question = f"{person.name} has more than one submission: {both}."
                match.rivals[person] = marks
        return match

    def marks_of(self, person: Person) -> list[Mark]:
        """Return those with the best claim to be theirs. They get a grade if there is just one."""
        marks = self._claiming(person)
        marks = [mark for mark in marks if not _is_only_remarks(mark)] or marks
        choices = [mark.history.standing.get(CHOSEN_FOR + person.id) for mark in marks]
        standing = [each for each in choices if each and each.condition == self.rivalry(person)]
        if standing:
            return [self.rows[max(standing, key=lambda choice: choice.id).key]]
        # A row that was marked by hand for a partner is their own mark, in place of the pair's.
        if any(mark.entry.is_by_hand for mark in marks):
            marks = [
                mark for mark in marks if person in self._named[mark.key].match.owners
            ] or marks
        best = max(map(self._claim_of, marks), default=None)
        return [mark for mark in marks if self._claim_of(mark) == best]

    def rivalry(self, person: Person) -> str:
        """Return what a choice among their submissions rests on: the files that there were."""
        marks = [mark for mark in self._claiming(person) if not _is_only_remarks(mark)]
        return " ".join(str(mark.version) for mark in marks)

    def recipients_of(self, mark: Mark) -> list[Person]:
        people = self.match(mark).people
        return [each for each in people if [m.key for m in self.marks_of(each)] == [mark.key]]

    def name_of(self, mark: Mark) -> str:
        """Return the name as the gradebook spells it, or all the names of those who share it."""
        names = [person.name for person in self.match(mark).people]
        return " and ".join(names) or mark.entry.student

    def lateness_of(self, mark: Mark) -> str:
        for person in self._named[mark.key].match.owners:
            if person.lateness:
                return person.lateness
        return "late" if mark.entry.is_late else ""

    # One partner's own adjustment and comment are in a row of their own, with no marks in it

    def own_part_of(self, person: Person) -> Mark | None:
        marks = self._claiming(person)
        parts = list(filter(_is_only_remarks, marks))
        return parts[0] if parts and len(parts) < len(marks) else None

    def shared_mark_under(self, row: Mark) -> Mark | None:
        """Return what a row adds to, if it is someone's own part."""
        for person in self._named[row.key].match.owners if _is_only_remarks(row) else ():
            part = self.own_part_of(person)
            if part and part.key == row.key:
                return self.mark_for(person, self.marks_of(person)[0])
        return None

    def mark_for(self, person: Person, mark: Mark) -> Mark:
        part = self.own_part_of(person)
        return dataclasses.replace(mark, own_part=part) if part else mark

    def outdated_of(self, mark: Mark) -> list[Decision]:
        """Return what was decided about another file, for it or for one of those who share it."""
        each_persons = [self.mark_for(person, mark) for person in self.recipients_of(mark)]
        return list(dict.fromkeys(d for each in (mark, *each_persons) for d in each.outdated))

    # What goes to the site

    def grade_of(self, person: Person) -> Grade | None:
        marks = self.marks_of(person)
        if len(marks) != 1 or self.match(marks[0]).question:
            return None
        return self.scaled(self.mark_for(person, marks[0]), person)

    def scaled(self, mark: Mark, person: Person | None) -> Grade | None:
        if mark.total is None:
            return None
        maximum = number_in(person.maximum if person else "") or mark.rubric.out_of
        earned = rounded(mark.total / mark.rubric.out_of * maximum, maximum)
        # Moodle skips a grade above the maximum without a word. Canvas takes it.
        is_capped = person and self.book and self.book.site == "moodle"
        return Grade(earned, maximum, min(earned, maximum) if is_capped else earned)

    def standing_of(self, person: Person) -> Standing | None:
        grade = self.grade_of(person)
        if not (grade and self.site):
            return None
        answer = self.marks_of(person)[0].history.standing.get(SITE_GRADE + person.id)
        return self.site.standing(person, grade.given, answer)

    def disputes_of(self, mark: Mark) -> list[Person]:
        people = self.recipients_of(mark)
        return [each for each in people if self.standing_of(each) is Standing.IN_DISPUTE]

    def is_settled(self, mark: Mark) -> bool:
        return mark.total is not None and not self.match(mark).question

    def needs_a_person(self, mark: Mark) -> bool:
        return mark.key in self.waiting

    def _needs_a_person(self, mark: Mark) -> bool:
        match = self.match(mark)
        if match.is_replaced or self.shared_mark_under(mark):
            return False
        is_held = any(self.mark_for(each, mark).is_held for each in self.recipients_of(mark))
        return is_held or not self.is_settled(mark) or bool(match.offers or self.disputes_of(mark))

    def _add(self, mark: Mark) -> None:
        self.rows[mark.key] = mark
        self._named[mark.key] = self._named_by(mark)
        for person in self._named[mark.key].everyone:
            self._naming[person].add(mark.key)

    def _named_by(self, mark: Mark) -> _Named:
        match = match_for(mark, self.directory)
        if not self.directory or mark.is_blind or mark.is_left_out or turns_offers_down(mark):
            return _Named(match)
        credits = Credits(mark.entry, self.directory)
        mentions = credits.others_than(match.people)
        in_both = [each.person for each in mentions if each.is_in_both]
        is_a_pair = len(match.owners) == len(in_both) == 1 and not mark.edits.shared_with
        if is_a_pair and credits.of(match.owners[0]).is_in_both:
            return _Named(match, mentions, in_both[0])
        return _Named(match, mentions)

    def _is_a_groups(self, mark: Mark) -> bool:
        return bool(self.directory and self.directory.groups_called(mark.entry.student))

    def _marks_naming(self, person: Person) -> list[Mark]:
        return sorted((self.rows[key] for key in self._naming[person]), key=lambda m: m.version)

    def _stated_for(self, person: Person) -> list[Mark]:
        """Return those that are theirs by the site's word or the instructor's."""
        marks = self._marks_naming(person)
        return [mark for mark in marks if person in self._named[mark.key].match.people]

    def _claiming(self, person: Person) -> list[Mark]:
        marks = self._marks_naming(person)
        return [*self._stated_for(person), *(m for m in marks if self._found_partner(m) == person)]

    def _found_partner(self, mark: Mark) -> Person | None:
        person = self._named[mark.key].likely_partner
        if person is None or person.has_submitted:
            return None
        naming = [key for key in self._naming[person] if self._named[key].likely_partner == person]
        has_their_own = not all(map(_is_only_remarks, self._stated_for(person)))
        return None if has_their_own or len(naming) > 1 else person

    def _claim_of(self, mark: Mark) -> _Claim:
        if self._named[mark.key].match.partners:
            return _Claim.INSTRUCTORS_WORD
        if mark.entry.fingerprint or mark.edits.are_about_the_game or mark.outdated:
            return _Claim.A_GAME
        return _Claim.NO_CODE

    def _offers(self, mark: Mark, found_partner: Person | None = None) -> dict[Person, str]:
        named = self._named[mark.key]
        mentions = named.mentions
        if found_partner and self.directory:
            people = [*named.match.people, found_partner]
            mentions = Credits(mark.entry, self.directory).others_than(people)
        worth_asking = [each for each in mentions if self._is_worth_asking(each, mark)]
        return {**named.match.offers, **{each.person: f"named {each}" for each in worth_asking}}

    def _is_worth_asking(self, mention: Mention, mark: Mark) -> bool:
        theirs = self._stated_for(mention.person)
        own_games = [each for each in theirs if each.entry.fingerprint]
        if any(each.entry.facts.skeleton == mark.entry.facts.skeleton for each in own_games):
            return False  # both handed it in, so each has a grade
        has_own_marks = any(each.edits.has_marks for each in theirs)
        return mention.is_in_both if own_games else not has_own_marks


def _is_only_remarks(mark: Mark) -> bool:
    return mark.entry.is_by_hand and not mark.edits.has_marks
