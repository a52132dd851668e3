"""A class's marks, and who gets each. What is not certain is asked, and never guessed.

Each answer is worked out from the few marks that name the same people, so changing one mark
costs no more in a large class than in a small one.
"""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from gumdrop.classroom.gradebooks import names
from gumdrop.classroom.gradebooks.claims import Claims
from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.gradebooks.late_work import lateness_on_the_site
from gumdrop.classroom.gradebooks.matches import Match, match_for
from gumdrop.classroom.gradebooks.site_grades import PastUpload, SiteGrades, Standing
from gumdrop.classroom.marks.columns import CHOSEN_FOR, CLASS, SHARED_WITH, SITE_GRADE, ZERO
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.marking.points import number_in, rounded

_CANVAS_STAND_IN = "Student, Test"  # whom a teacher views the course as


class _Strength(IntEnum):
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


class Roster:
    def __init__(
        self, rubric: Rubric, book: Gradebook | None, written: Sequence[PastUpload] = ()
    ) -> None:
        self.rubric, self.book = rubric, book
        self.common = History()  # what is decided for the whole class. The rubric has it too.
        self.directory = Directory(book) if book else None
        self.site = SiteGrades(book, written) if book else None
        self.rows: dict[str, Mark] = {}  # by key, with the partners' own parts
        self._claims = Claims(self.directory)
        self._waiting: set[str] = set()
        self._to_look_at: set[str] = set()  # whether these are waiting is not known

    def put(self, mark: Mark) -> None:
        """Add a mark, or replace the one with its key."""
        if mark.rubric.late:
            match = match_for(mark, self.directory)
            owners = match.owners or match.partners
            mark = dataclasses.replace(mark, lateness=lateness_on_the_site(mark, owners, self.book))
        self.rows[mark.key] = mark
        self._to_look_at |= self._claims.put(mark)

    def history_of(self, key: str) -> History:
        return self.common if key == CLASS else self.rows[key].history

    @cached_property
    def has_groups(self) -> bool:
        students = [mark.entry.student for mark in self.rows.values()]
        return bool(self.directory and self.directory.is_of_groups(students))

    @property
    def waiting(self) -> set[str]:
        """The keys of those who need a person."""
        self._waiting -= self._to_look_at
        self._waiting |= {key for key in self._to_look_at if self._needs_a_person(self.rows[key])}
        self._to_look_at = set()
        return self._waiting

    @property
    def marks(self) -> list[Mark]:
        rows = self.rows.values()
        return [mark for mark in rows if not (mark.is_blank or self.shared_mark_under(mark))]

    # Whose each mark is

    def match(self, mark: Mark) -> Match:
        match = self._claims.with_partners(mark)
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
        marks = self._claims.on(person)
        marks = [mark for mark in marks if not mark.is_only_remarks] or marks
        choices = [mark.history.standing.get(CHOSEN_FOR + person.id) for mark in marks]
        standing = [each for each in choices if each and each.condition == self.rivalry(person)]
        if standing:
            return [self.rows[max(standing, key=lambda choice: choice.id).key]]
        # A row that was marked by hand for a partner is their own mark, in place of the pair's.
        if any(mark.entry.is_by_hand for mark in marks):
            marks = [mark for mark in marks if person in self._claims.stated(mark).owners] or marks
        strengths = {mark.key: self._strength_of(mark, marks) for mark in marks}
        return [mark for mark in marks if strengths[mark.key] == max(strengths.values())]

    def rivalry(self, person: Person) -> str:
        """Return what a choice among their submissions rests on: the files that there were."""
        marks = [mark for mark in self._claims.on(person) if not mark.is_only_remarks]
        return " ".join(str(mark.version) for mark in marks)

    def recipients_of(self, mark: Mark) -> list[Person]:
        people = self.match(mark).people
        return [each for each in people if [m.key for m in self.marks_of(each)] == [mark.key]]

    def name_of(self, mark: Mark) -> str:
        """Return the name as the gradebook spells it, or all the names of those who share it."""
        return " and ".join(person.name for person in self.match(mark).people) or mark.entry.student

    def label_of(self, mark: Mark) -> str:
        """Return the same, told from a namesake's."""
        return " and ".join(person.label for person in self.match(mark).people) or mark.name

    def is_a_canvas_groups(self, mark: Mark) -> bool:
        """Its download has the group's name beside one member's number."""
        owners = self.match(mark).owners
        if mark.entry.site != "canvas" or not owners:
            return False
        name = owners[0].name  # an older Canvas drops letters that are not ASCII
        spellings = name, name.encode("ascii", errors="ignore").decode()
        return names.letters(mark.entry.student) not in map(names.letters, spellings)

    def lateness_of(self, mark: Mark) -> str:
        for person in self._claims.stated(mark).owners:
            if person.lateness:
                return person.lateness
        return "late" if mark.entry.is_late else ""

    # One partner's own adjustment and comment are in a row of their own, with no marks in it

    def own_part_of(self, person: Person) -> Mark | None:
        marks = self._claims.on(person)
        parts = [mark for mark in marks if mark.is_only_remarks]
        return parts[0] if parts and len(parts) < len(marks) else None

    def shared_mark_under(self, row: Mark) -> Mark | None:
        """Return what a row adds to, if it is someone's own part."""
        for person in self._claims.stated(row).owners if row.is_only_remarks else ():
            part = self.own_part_of(person)
            if part and part.key == row.key:
                return self.mark_for(person, self.marks_of(person)[0])
        return None

    def mark_for(self, person: Person, mark: Mark) -> Mark:
        part = self.own_part_of(person)
        return dataclasses.replace(mark, own_part=part) if part else mark

    def outdated_of(self, mark: Mark) -> list[Decision]:
        """Return what was decided about another file, for it or for one of those who share it.

        A side of a clash waits until it is chosen, as to keep or drop it would end the clash.
        """
        each_persons = [self.mark_for(person, mark) for person in self.recipients_of(mark)]
        outdated = dict.fromkeys(d for each in (mark, *each_persons) for d in each.outdated)
        return [d for d in outdated if d.column not in self.rows[d.key].history.questions]

    def carried_over(self, mark: Mark) -> list[Decision]:
        """Return the same decisions, made about the file that counts now."""
        return [dataclasses.replace(each, version=mark.version) for each in self.outdated_of(mark)]

    # Those who handed in nothing

    def absent(self) -> list[Person]:
        """Leave out anyone who may yet be named as a partner, unless they have their zero."""
        offered = {person for mark in self.marks for person in self.match(mark).offers}
        people = filter(self._has_nothing, self.book.people if self.book else ())
        return [each for each in people if each not in offered or self.is_given_zero(each)]

    def unplaced(self) -> list[Mark]:
        """Return what may be theirs: it is matched to nobody, or is a group's with one member."""
        found = []
        for mark in self.marks:
            match = self.match(mark)
            is_a_bare_group = self.is_a_canvas_groups(mark) and not match.partners
            if not match.is_replaced and (is_a_bare_group or not match.people):
                found.append(mark)
        return found

    def is_given_zero(self, person: Person) -> bool:
        """It lapses when they turn out to have work."""
        return bool(self.common.text(ZERO + person.id)) and self._has_nothing(person)

    def _has_nothing(self, person: Person) -> bool:
        is_a_student = person.name != _CANVAS_STAND_IN
        return is_a_student and not (person.has_submitted or self.marks_of(person))

    # What goes to the site

    def grade_of(self, person: Person) -> Grade | None:
        if self.is_given_zero(person):
            return Grade(0.0, number_in(person.maximum) or self.rubric.out_of, 0.0)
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
        if self.is_given_zero(person):  # a grade that a person gave on the site says more
            standing = self.site.standing(person, grade.given, None)
            return Standing.SITES if standing is Standing.IN_DISPUTE else standing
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

    def _strength_of(self, mark: Mark, among: Sequence[Mark]) -> _Strength:
        if self._claims.stated(mark).partners:
            # Only a name typed in the sheet sets their own game aside, and only one that had come.
            newest_then = int(mark.history.standing[SHARED_WITH].condition or 0)
            were_there = all(each.version <= newest_then for each in among if each is not mark)
            return _Strength.INSTRUCTORS_WORD if were_there else _Strength.A_GAME
        if mark.entry.fingerprint or mark.edits.are_about_the_game or mark.outdated:
            return _Strength.A_GAME
        return _Strength.NO_CODE
