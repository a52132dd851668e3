"""Looks for a partner where the assignment asks for one: in the header and in the file's name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gumdrop.classroom.gradebooks import names
from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.marks.entries import Entry


@dataclass(frozen=True)
class Mention:
    person: Person
    in_header: bool  # their full name is
    in_file_name: bool  # their surname is

    @property
    def is_in_both(self) -> bool:
        return self.in_header and self.in_file_name

    def __str__(self) -> str:
        if self.is_in_both:
            return "in the header and the file's name"
        return "in the header" if self.in_header else "in the file's name"


class Credits:
    """The names that one submission gives."""

    def __init__(self, entry: Entry, directory: Directory) -> None:
        self._directory = directory
        self._header_words = names.words(entry.facts.header)
        self._header = f" {' '.join(self._header_words)} "
        stem = entry.file.removesuffix(".py")
        self._file = Counter(names.words(stem))
        self._file |= Counter(names.words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stem)))

    def of(self, person: Person) -> Mention:
        return self._mention(person, self._file)

    def others_than(self, owners: Sequence[Person]) -> list[Mention]:
        """Return who else is named. An owner's own name is no sign of a namesake."""
        unexplained = self._file.copy()
        for owner in owners:
            unexplained -= Counter({*names.words(owner.name), *self._directory.surnames(owner)})
        own_names = {names.words(owner.name) for owner in owners}
        mentions = [
            self._mention(person, unexplained)
            for person in self._directory.with_surname_in({*self._header_words, *unexplained})
            if names.words(person.name) not in own_names
        ]
        return [each for each in mentions if each.in_header or each.in_file_name]

    def _mention(self, person: Person, file_words: Counter[str]) -> Mention:
        words = self._directory.given_name_first(person)
        surnames = self._directory.surnames(person)
        spellings = [words]
        for surname in surnames - set(words[:1]):  # a middle name is often left out
            spellings += [(words[0], surname), (surname, words[0])]
        in_header = any(f" {' '.join(each)} " in self._header for each in spellings if each)
        return Mention(person, in_header, bool(surnames & file_words.keys()))
