"""Which submissions may be whose, kept by person so that one can change without the rest."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.gradebooks.matches import Match, match_for, turns_offers_down
from gumdrop.classroom.gradebooks.partners import Credits, Mention
from gumdrop.classroom.marks.marks import Mark


@dataclass(frozen=True)
class _Named:
    """Whom one submission names, before it is compared with the others."""

    mark: Mark
    match: Match
    mentions: Sequence[Mention] = ()
    likely_partner: Person | None = None

    @property
    def everyone(self) -> set[Person]:
        return {*self.match.people, *(each.person for each in self.mentions)}


class Claims:
    def __init__(self, directory: Directory | None) -> None:
        self._directory = directory
        self._named: dict[str, _Named] = {}  # by key
        self._naming: dict[Person, dict[str, _Named]] = defaultdict(dict)

    def put(self, mark: Mark) -> set[str]:
        """Add or replace it. Return the keys of all that name someone whom it names, or named."""
        before = self._named[mark.key].everyone if mark.key in self._named else set()
        for person in before:
            del self._naming[person][mark.key]
        named = self._named[mark.key] = self._named_by(mark)
        for person in named.everyone:
            self._naming[person][mark.key] = named
        return {mark.key}.union(*(self._naming[person] for person in before | named.everyone))

    def stated(self, mark: Mark) -> Match:
        """Return whose it is by the site's word or the instructor's."""
        return self._named[mark.key].match

    def with_partners(self, mark: Mark) -> Match:
        """Return the same, with the partner who is certain and those who are only offered."""
        named = self._named[mark.key]
        match, mentions = dataclasses.replace(named.match, rivals={}), named.mentions
        if self._directory and (partner := self._certain_partner(named)):
            match.partners = [partner]
            mentions = Credits(mark.entry, self._directory).others_than(match.people)
        worth_asking = [each for each in mentions if self._is_worth_asking(each, mark)]
        match.offers = {**match.offers, **{each.person: f"named {each}" for each in worth_asking}}
        return match

    def on(self, person: Person) -> list[Mark]:
        """Return all that claim to be theirs, the earliest first."""
        marks = [
            named.mark
            for named in self._naming[person].values()
            if person in named.match.people or self._certain_partner(named) == person
        ]
        return sorted(marks, key=lambda mark: mark.version)

    def _named_by(self, mark: Mark) -> _Named:
        match = match_for(mark, self._directory)
        if not self._directory or mark.is_blind or mark.is_left_out or turns_offers_down(mark):
            return _Named(mark, match)
        credits = Credits(mark.entry, self._directory)
        mentions = credits.others_than(match.people)
        in_both = [each.person for each in mentions if each.is_in_both]
        is_a_pair = len(match.owners) == len(in_both) == 1 and not mark.edits.shared_with
        if is_a_pair and credits.of(match.owners[0]).is_in_both:
            return _Named(mark, match, mentions, in_both[0])
        return _Named(mark, match, mentions)

    def _stated_for(self, person: Person) -> list[Mark]:
        return [each.mark for each in self._naming[person].values() if person in each.match.people]

    def _certain_partner(self, named: _Named) -> Person | None:
        person = named.likely_partner
        if person is None or person.has_submitted:
            return None
        likely = [each for each in self._naming[person].values() if each.likely_partner == person]
        has_their_own = not all(mark.is_only_remarks for mark in self._stated_for(person))
        return None if has_their_own or len(likely) > 1 else person

    def _is_worth_asking(self, mention: Mention, mark: Mark) -> bool:
        theirs = self._stated_for(mention.person)
        own_games = [each for each in theirs if each.entry.fingerprint]
        if any(each.entry.facts.skeleton == mark.entry.facts.skeleton for each in own_games):
            return False  # both handed it in, so each has a grade
        has_own_marks = any(each.edits.has_marks for each in theirs)
        return mention.is_in_both if own_games else not has_own_marks
