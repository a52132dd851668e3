"""Comments on lines of code. Each quotes its line, and so finds it again in a later file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gumdrop.classroom.marks.columns import LINE
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.entries import digest


@dataclass(frozen=True, order=True)
class LineComment:
    file: int  # its place among the student's files, since blind marking changes their names
    number: int  # 0 if the line is no longer there
    text: str
    column: str
    quote: str

    @property
    def with_its_old_line(self) -> str:
        line = f'the line "{self.quote}"' if self.quote else "a line"
        return f"On {line} in an earlier file: {self.text}"


def column_start(code: str) -> str:
    """Return the column for a line of this file, but for the line's number."""
    return f"{LINE}{digest(code)}:"


def number_of(column: str) -> int:
    return int(column.rpartition(":")[2])


def quote_for(column: str, files: Iterable[str]) -> str | None:
    """Return None if there is no such line."""
    for code in files:
        start = column_start(code)
        for number, line in enumerate(code.split("\n"), start=1):
            if column == f"{start}{number}":
                return line.strip()
    return None


def placed(decisions: Iterable[Decision], files: Sequence[str]) -> list[LineComment]:
    return sorted(
        LineComment(*_place_of(each, files), each.text, each.column, each.condition)
        for each in decisions
    )


def _place_of(decision: Decision, files: Sequence[str]) -> tuple[int, int]:
    was = number_of(decision.column)
    for file, code in enumerate(files):
        if decision.column.startswith(column_start(code)):
            return file, was
    alike = [
        (file, number)
        for file, code in enumerate(files)
        for number, line in enumerate(code.split("\n"), start=1)
        if line.strip() == decision.condition
    ]
    return min(alike, key=lambda place: (place[0], abs(place[1] - was)), default=(0, 0))
