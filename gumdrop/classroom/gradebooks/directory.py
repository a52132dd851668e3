"""Looks people up in a gradebook, and refuses one that belongs with another download."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from gumdrop.classroom.gradebooks import names
from gumdrop.classroom.gradebooks.gradebook import Gradebook, Person
from gumdrop.classroom.marks.entries import Entry

_NO_NAME = {"game", "py", "gumdrop", "gumdrops", "gatherer"}
_CANVAS_ANONYMOUS = "anon"


class Directory:
    def __init__(self, book: Gradebook) -> None:
        self.book = book
        self._by_id = {_plain(person.id): person for person in book.people}
        self._by_surname: dict[str, list[Person]] = defaultdict(list)
        self._by_group: dict[str, dict[str, list[Person]]] = defaultdict(dict)
        for person in book.people:
            for surname in self.surnames(person):
                self._by_surname[surname].append(person)
            for group in filter(names.letters, set(person.groups)):
                self._by_group[names.letters(group)].setdefault(group, []).append(person)

    def with_id(self, number: str) -> Person | None:
        return self._by_id.get(_plain(number)) if number else None

    def with_surname_in(self, words: Iterable[str]) -> list[Person]:
        found = {person.row: person for word in words for person in self._by_surname.get(word, ())}
        return [found[row] for row in sorted(found)]

    def groups_called(self, name: str) -> list[list[Person]]:
        """Return each group's members. "C++" and "C#" are alike in a download."""
        return list(self._by_group.get(names.letters(name), {}).values())

    def is_of_groups(self, names_in_the_download: Iterable[str]) -> bool:
        return self.book.has_groups or any(map(self.groups_called, names_in_the_download))

    def given_name_first(self, person: Person) -> names.Words:
        surname, _, given = person.name.partition(",")
        return names.words(f"{given} {surname}" if self.book.site == "canvas" else person.name)

    def surnames(self, person: Person) -> set[str]:
        """Return what a file's name may have for it: "berg" or "vanderberg"."""
        words = self.given_name_first(person)
        words = words[1:] or words
        return {*words, *("".join(words[start:]) for start in range(len(words)))}

    def owners_of(self, name: str, number: str) -> list[Person]:
        """Return whose a submission in the site's download surely is."""
        person = self.with_id(number)
        if self.book.site == "canvas":
            return self._canvas_owners(name, person)
        # A group has a number of its own, which can be a stranger's too.
        if groups := self.groups_called(name):
            return groups[0] if len(groups) == 1 and number else []
        return [person] if person and self._may_be_called(person, name) else []

    def _canvas_owners(self, name: str, person: Person | None) -> list[Person]:
        # A file's name that starts with a number can push the student's own into their name.
        start, _, number = name.rpartition("_")
        named = self.with_id(number) if start else None
        if named and names.letters(named.name) == names.letters(start):
            return [named]
        return [person] if person else []

    def _may_be_called(self, person: Person, name: str) -> bool:
        identifier = self.book.sheet.rows[person.row][self.book.identity_columns[0]]
        is_blind = names.letters(name) == names.letters(re.sub(r"\d", "", identifier))
        return is_blind or (not self.book.is_blind and names.agree(name, person.name))

    def named_in(self, file: str) -> list[Person]:
        """Return those whom a name such as game_lee_ann fits."""
        own = {word for word in names.words(file) if word not in _NO_NAME and not word.isdigit()}
        near = self.with_surname_in(own)
        same = [each for each in near if own == set(names.words(each.name))]
        return same or [each for each in near if len(own) > 1 and own < set(names.words(each.name))]

    def typed_as(self, text: str) -> Person | None:
        """Return the one person whom the instructor means by "Ann Lee (12)", "Ann Lee" or "12"."""
        if labelled := re.fullmatch(r"(.*)\((\w+)\)", text):
            person = self.with_id(labelled[2])
            return person if person and self.fits(person, labelled[1]) else None
        wanted = sorted(names.words(text))
        same = [p for p in self.with_surname_in(wanted) if sorted(names.words(p.name)) == wanted]
        return same[0] if len(same) == 1 else self.with_id(text)

    def fits(self, person: Person, typed_name: str) -> bool:
        """Return whether a name that was typed beside an id bears it out, against a slip in it."""
        if self.book.is_blind or self._may_be_called(person, re.sub(r"\d", "", typed_name)):
            return True
        return set(names.words(typed_name)) <= set(names.words(person.name))

    def objection_to(self, entries: Sequence[Entry]) -> str:
        """Return why these submissions are of another assignment, if the gradebook shows that."""
        book = self.book
        sites = {each.site for each in entries if each.site}
        if sites and book.site not in sites:
            theirs = f"the submissions are from {sites.pop().title()}"
            return f"{book.path} is from {book.site.title()}, and {theirs}."

        numbered = [each for each in entries if each.student_id and each.site == book.site]
        numbered = [each for each in numbered if each.student != _CANVAS_ANONYMOUS]
        lost = [each for each in numbered if not self.knows(each)]
        clashing = [each for each in lost if self.with_id(each.student_id)]
        found = len(numbered) - len(lost)
        if not lost or (found and len(clashing) < found):
            return ""
        example = (clashing or lost)[0]
        there = self.with_id(example.student_id)
        return (
            f"{book.path} does not belong with these submissions. Number {example.student_id} "
            f"is {example.student} among them, and {there.name if there else 'nobody'} in it."
        )

    def knows(self, entry: Entry) -> bool:
        return bool(
            self.owners_of(entry.student, entry.student_id) or self.groups_called(entry.student)
        )

    def has_the_people_of(self, other: Gradebook) -> bool:
        """Return whether two of Moodle's worksheets are of one assignment, as their numbers are."""
        pairs = [(person, self.with_id(person.id)) for person in other.people]
        is_blind = self.book.is_blind or other.is_blind
        agree = [is_blind or names.agree(one.name, twin.name) for one, twin in pairs if twin]
        return agree.count(True) > agree.count(False)


def _plain(number: str) -> str:
    """Return an id without what a spreadsheet adds to a number, or takes from it."""
    return re.sub(r"^['0]+|[.,]0+$", "", number)
