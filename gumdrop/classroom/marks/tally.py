"""How a class stands."""

from collections import Counter
from collections.abc import Collection, Sequence

from gumdrop.classroom.marks.marks import Mark

WORDS = ["passed", "partly", "failed", "none", "unsure"]


class Tally:
    def __init__(self, marks: Sequence[Mark], held: Collection[str]) -> None:
        """held has the keys of those whose grade waits for an answer, even if it has a total."""
        settled = [mark for mark in marks if mark.total is not None and mark.key not in held]
        self.unsettled = len(marks) - len(settled)
        self.perfect = sum(mark.is_perfect for mark in settled)
        self.mistaken = len(settled) - self.perfect
        self._marks = marks

    def words(self, line: str) -> list[tuple[str, int]]:
        counts = Counter(mark.word(line) for mark in self._marks)
        return [(word, counts[word]) for word in WORDS if counts[word]]
