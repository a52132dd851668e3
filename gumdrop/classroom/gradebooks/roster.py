"""A class's marks, and who gets each. What is not certain is asked, and never guessed."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum

from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.matches import Match, match_for
from gumdrop.classroom.gradebooks.partners import Credits, Mention
from gumdrop.classroom.marks.marks import Mark


class _Claim(IntEnum):
    """How strong a submission's claim to be a student's is."""

    NO_CODE = 1  # such as a note that their partner handed it in
    A_GAME = 2
    INSTRUCTORS_WORD = 3


class Roster:
    def __init__(self, marks: Sequence[Mark], book: Gradebook | None) -> None:
        self.marks, self.book = marks, book
        directory = Directory(book) if book else None
        self.matches = {mark.key: match_for(mark, directory) for mark in marks}
        self.has_groups = False
        self._claims = self._strongest_claims()
        if directory:
            names_a_group = any(directory.groups_called(mark.entry.student) for mark in marks)
            self.has_groups = directory.book.has_groups or names_a_group
            self._look_for_partners(directory)
            self._claims = self._strongest_claims()
            for mark in marks:
                self._check_rivals(mark)

    def marks_of(self, person: Person) -> list[Mark]:
        """Return those with the best claim to be theirs. They get a grade if there is just one."""
        return self._claims[person]

    def recipients_of(self, mark: Mark) -> list[Person]:
        return [each for each in self.matches[mark.key].people if self._claims[each] == [mark]]

    def name_of(self, mark: Mark) -> str:
        """Return the name as the gradebook spells it, or all the names of those who share it."""
        names = [person.name for person in self.matches[mark.key].people]
        return " and ".join(names) or mark.entry.student

    def lateness_of(self, mark: Mark) -> str:
        for person in self.matches[mark.key].owners:
            if person.lateness:
                return person.lateness
        return "late" if mark.entry.is_late else ""

    def is_settled(self, mark: Mark) -> bool:
        return mark.total is not None and not self.matches[mark.key].question

    def needs_a_person(self, mark: Mark) -> bool:
        match = self.matches[mark.key]
        is_open = not self.is_settled(mark) or bool(match.offers) or mark.edits.game_changed
        return is_open and not match.is_replaced

    def _strongest_claims(self) -> dict[Person, list[Mark]]:
        claims: dict[Person, list[Mark]] = defaultdict(list)
        for mark in sorted(self.marks, key=self._claim_of, reverse=True):
            for person in self.matches[mark.key].people:
                if not claims[person] or self._claim_of(claims[person][0]) == self._claim_of(mark):
                    claims[person].append(mark)
        return claims

    def _claim_of(self, mark: Mark) -> _Claim:
        if mark.edits.shared_with and self.matches[mark.key].partners:
            return _Claim.INSTRUCTORS_WORD
        if mark.entry.fingerprint or mark.edits.are_about_the_game:
            return _Claim.A_GAME
        return _Claim.NO_CODE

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
