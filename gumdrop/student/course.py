"""Where a student works, and the terms on which their game is marked."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Course:
    folder: Path  # where their file is made and looked for
    not_theirs: Collection[str]  # the names of the Python files that it came with
    beginnings: Path  # has outline.py, and perhaps starter.py
    library: Path  # as for the grader's --library
    new_command: str
    play_command: str
    check_command: str
    editor_tip: str = ""  # how to do without those commands
    rubric: Path | None = None
    seconds: float | None = None  # as for its --timeout
