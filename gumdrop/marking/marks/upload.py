"""Fills in a gradebook. Only grade cells change, so Moodle's comments are never erased."""

import dataclasses
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from gumdrop.marking.marks.gradebook import Gradebook, Person
from gumdrop.marking.marks.marks import Mark
from gumdrop.marking.marks.sheets import as_number, number_in
from gumdrop.marking.results import Verdict

_NO_NAME = {"game", "py", "gumdrop", "gumdrops", "gatherer"}


@dataclass
class Upload:
    content: bytes = b""
    filled: int = 0
    lists: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by heading


def fill_in(book: Gradebook, marks: Sequence[Mark]) -> Upload:
    upload, rows = Upload(), [list(row) for row in book.sheet.rows]
    index = _Index(book, marks)
    claims = defaultdict(list)
    for mark in marks:
        people = index.people_for(mark)
        if not people:
            upload.lists["Not found in the gradebook"].append(mark.name)
        elif not mark.student_id and not mark.entry.site:
            upload.lists["Matched by name alone"].append(f"{mark.name} as {people[0].name}")
        for person in people:
            claims[person.row].append(mark)

    for person in book.people:
        theirs, before = claims[person.row], rows[person.row][book.grade_column].strip()
        name = f"{person.name} (keeps {before})" if before else person.name
        if not theirs:
            upload.lists["Left blank, with no submission"].append(name)
        elif len(theirs) > 1:
            both = " and ".join(mark.name for mark in theirs)
            upload.lists["Left blank, with more than one submission"].append(f"{name}: {both}")
        elif (total := theirs[0].total) is None:
            unsure = " ".join(theirs[0].having(Verdict.UNSURE))
            upload.lists["Left blank, still unsure"].append(f"{name}: {unsure}")
        else:
            maximum = number_in(person.maximum)
            scaled = total if maximum is None else total / theirs[0].out_of * maximum
            grade = as_number(scaled, bool(re.search(r",\d\d?$", person.maximum.strip())))
            rows[person.row][book.grade_column] = grade
            upload.filled += 1
            if before not in ("", "-") and number_in(before) != number_in(grade):
                upload.lists["An earlier grade changes"].append(
                    f"{person.name}: {before} to {grade}"
                )
    if not all(person.maximum for person in book.people):
        upload.lists["Not scaled"].append("the gradebook has no Points Possible row")
    delimiter = ";" if book.sheet.delimiter == ";" else ","  # the two that both sites read
    upload.content = dataclasses.replace(book.sheet, rows=rows, delimiter=delimiter).to_bytes()
    return upload


class _Index:
    def __init__(self, book: Gradebook, marks: Sequence[Mark]) -> None:
        self._book = book
        self._by_id, self._by_word = defaultdict(list), defaultdict(list)
        self._by_group = defaultdict(list)
        for person in book.people:
            self._by_id[_plain(person.id)].append(person)
            for word in _words(person.name):
                self._by_word[word].append(person)
            for group in set(filter(None, map(_words, person.details))):
                self._by_group[group].append(person)
        self._has_groups = book.has_groups or any(map(self._members, marks))

    def people_for(self, mark: Mark) -> list[Person]:
        words = _words(mark.entry.student)
        if mark.entry.site not in ("", self._book.site):
            return []
        with_id = self._by_id[_plain(mark.student_id)] if mark.student_id else []
        # A group's number may equal a stranger's, so among groups the name must agree too.
        sure = not self._has_groups or not mark.entry.site
        if agreeing := [each for each in with_id if sure or set(_words(each.name)) <= set(words)]:
            return agreeing
        if mark.entry.site or mark.student_id:
            return self._members(mark)

        own = {word for word in words if word not in _NO_NAME and not word.isdigit()}
        near = {each.row: each for word in own for each in self._by_word[word]}.values()
        same = [each for each in near if own == set(_words(each.name))]
        same = same or [each for each in near if len(own) > 1 and own < set(_words(each.name))]
        return same if len(same) == 1 else []

    def _members(self, mark: Mark) -> list[Person]:
        return self._by_group[_words(mark.entry.student)] if mark.entry.site == "moodle" else []


def _plain(number: str) -> str:
    """Return an id without what a spreadsheet adds to a number, or takes from it."""
    return re.sub(r"^['0]+|[.,]0+$", "", number)


def _words(name: str) -> tuple[str, ...]:
    """Return a name's words, without the accents and marks that a file's name may have lost."""
    letters = unicodedata.normalize("NFKD", re.sub("['\u2019]", "", name.casefold()))
    return tuple(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )
