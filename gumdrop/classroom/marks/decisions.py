"""What people have decided for a student or the class. Nothing is changed: a later one is added."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from gumdrop.classroom.marks.columns import UNDO


@dataclass(frozen=True)
class Decision:
    key: str  # the student's, or CLASS
    column: str
    text: str  # empty text takes an earlier decision back
    version: int = 0  # of the file that it is about
    worth: float = 0.0  # what a number in the text was out of
    condition: str = ""  # what else must stay as it was, for it to count
    is_question: bool = False  # it clashes with the one in force, so a person must choose
    page: str = ""  # tells one tab of the review from another

    # The record fills these in. A step is all that one action decided.
    id: int = 0
    step: int = 0
    time: str = ""
    marker: str = ""
    source: str = ""
    origin: str = ""  # if it was merged in: what it is known by in every folder


class History:
    def __init__(self, decisions: Sequence[Decision] = ()) -> None:
        """The decisions are in the order in which they were made."""
        self.decisions = list(decisions)
        self.undone_by: dict[int, Decision] = {}  # by step
        for each in reversed(decisions):
            if each.column == UNDO and each.step not in self.undone_by:
                self.undone_by[int(each.text)] = each

        self.standing: dict[str, Decision] = {}  # by column
        self._by_column: dict[str, list[Decision]] = {}
        questions: dict[str, dict[int, Decision]] = defaultdict(dict)
        for each in decisions:
            if each.column == UNDO or each.step in self.undone_by:
                continue
            self._by_column.setdefault(each.column, []).append(each)
            if each.is_question:
                questions[each.column][each.step] = each
            else:
                self.standing[each.column] = each
                questions.pop(each.column, None)
        self.questions = {column: list(asked.values()) for column, asked in questions.items()}

    def text(self, column: str) -> str:
        return self.standing[column].text if column in self.standing else ""

    def latest(self, column: str) -> int:
        """Return what a page or a sheet must have seen, for its edit to be no clash."""
        return self._by_column[column][-1].id if column in self._by_column else 0

    def since(self, column: str, seen: int) -> list[Decision]:
        return [each for each in self._by_column.get(column, []) if each.id > seen]

    def choices(self, column: str) -> list[Decision]:
        """Return both sides of a clash, the one in force first."""
        asked = self.questions[column]
        nothing = Decision(asked[0].key, column, "", asked[0].version)
        return [self.standing.get(column, nothing), *asked]
