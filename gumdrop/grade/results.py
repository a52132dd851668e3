"""What playing one game found, as plain data from which every kind of output is made.

gumdrop.grade.play has the entry points:

    play(submission, library=None, seconds=SECONDS, stop=None) -> Outcome
        Plays the game with no display. `library` is a folder with the instructor's
        simplegraphics.py or cs1graphics.py. `seconds` is how long the game may work on one
        answer or click before it counts as stuck. Setting `stop`, a threading.Event, ends it
        early. Threads may call it at once: the game runs in a process of its own.

    open_in_window(submission, library=None) -> int
        Starts the game in a real window and in this terminal, and returns its exit status.

Both raise UserError when the fault is this machine's or the library folder's (no tkinter, no
cs1graphics), and never for anything that a student did.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

RGB = tuple[int, int, int]
Cell = tuple[int, int]  # row and column, from 0 at the top left

REQUIREMENTS = {
    "R1": "Asks for rows and columns",
    "R2": "Asks for the score to play to",
    "R3": "Draws a board of that size, filled with coloured circles",
    "R4": "A click removes a connected region, and leaves a lone gumdrop",
    "R5": "Gumdrops above fall as far as they can",
    "R6": "The gaps get new gumdrops",
    "R7": "10 points each; 50 from 5; 100 from 10",
    "R8": "The game ends on reaching the target",
}


class Verdict(Enum):
    PASSED = "passed"
    FAILED = "failed"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Picture:
    """A board to show beside a finding."""

    caption: str
    cells: tuple[tuple[RGB | None, ...], ...]  # row by row; None where there is no gumdrop
    clicked: Cell | None = None
    marked: tuple[Cell, ...] = ()  # the cells to look at: the region, or those that differ
    fresh: tuple[Cell, ...] = ()  # None in `cells`, but a new gumdrop of any colour belongs there


@dataclass(frozen=True)
class Finding:
    """The verdict on one requirement. The sentence may quote the student's own text."""

    verdict: Verdict
    sentence: str
    place: str = ""  # the student's own file, line and code
    pictures: tuple[Picture, ...] = ()


@dataclass(frozen=True)
class Outcome:
    findings: Mapping[str, Finding]  # one for each of REQUIREMENTS, in that order
    notes: tuple[str, ...] = ()  # seen in play and worth no marks, such as diagonal regions


def all_unsure(reason: str) -> Outcome:
    return Outcome(dict.fromkeys(REQUIREMENTS, Finding(Verdict.UNSURE, reason)))
