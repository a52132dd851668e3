"""A student's files as text, or a copy of them with something mended."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

ADDED = "  # (added in mending)"  # ends a line that takes the number of the line above it
STAND_INS = "__right__"  # the name by which a mended copy reaches code of ours
RIGHT_STEPS = "__step__"  # likewise, for code of ours that works on its board

Lines = Collection[tuple[str, int]]  # by file and number


class Line(NamedTuple):
    """A line of the student's code."""

    file: str
    number: int
    function: str = ""

    @property
    def place(self) -> tuple[str, int]:
        return self.file, self.number


@dataclass(frozen=True)
class Source:
    main: str
    texts: Mapping[str, str]  # by path
    too_large: Sequence[str] = ()  # the names of files that were handed in and left out
    is_mended: bool = False

    @classmethod
    def read(cls, main: Path, too_large: Sequence[str] = ()) -> "Source":
        files = sorted({main, *main.parent.rglob("*.py")})
        texts = {str(file): file.read_text("utf-8-sig") for file in files}
        return cls(str(main), texts, too_large)

    def with_text(self, file: str, text: str) -> "Source":
        return replace(self, texts={**self.texts, file: text}, is_mended=True)

    @property
    def has_right_steps(self) -> bool:
        return self.is_mended and any(RIGHT_STEPS in text for text in self.texts.values())

    def code_at(self, line: Line) -> str:
        own = [text for text in self.texts[line.file].split("\n") if not text.endswith(ADDED)]
        return "".join(own[line.number - 1 : line.number]).strip()


def original_numbers(text: str) -> list[int]:
    """Return, by the number of each line, the number that it has in the student's own file."""
    numbers = [0]
    for line in text.split("\n"):
        numbers.append(max(1, numbers[-1] + (not line.endswith(ADDED))))
    return numbers
