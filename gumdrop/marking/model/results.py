"""What marking one submission found, as plain data from which every kind of output is made."""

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

# The seven suggested functions, each with its parameters.
FUNCTIONS = {
    "make_empty_board": ("rows", "cols"),
    "fill_board": ("board",),
    "has_identical_neighbor": ("board", "row", "col"),
    "spread": ("board", "num"),
    "replace": ("board",),
    "gravity": ("board",),
    "calc_points": ("numreplaced",),
}


class Verdict(Enum):
    PASSED = "passed"
    FAILED = "failed"
    UNSURE = "unsure"  # only the grader says this, and only the checker the next two
    NOT_FOUND = "not found"
    NOT_CHECKED = "not checked"


@dataclass(frozen=True)
class Picture:
    """A board to show beside a finding."""

    caption: str
    cells: tuple[tuple[RGB | None, ...], ...]  # row by row; None where there is no gumdrop
    clicked: Cell | None = None
    marked: tuple[Cell, ...] = ()  # the cells to look at: the region, or those that differ
    fresh: tuple[Cell, ...] = ()  # None in `cells`, but a new gumdrop of any colour belongs there


@dataclass(frozen=True)
class Figure:
    """One shape in a student's window, in pixels."""

    kind: str  # "round", "box", "polygon", "line", "text" or "image"
    x: float  # the middle of the box around it
    y: float
    width: float
    height: float
    fill: RGB | None = None  # for a text, the colour of its letters
    outline: RGB | None = None
    text: str = ""
    corners: tuple[tuple[float, float], ...] = ()  # if it has any, they are its edge


@dataclass(frozen=True)
class Screen:
    """The student's own picture at one moment."""

    width: float
    height: float
    background: RGB
    figures: tuple[Figure, ...]  # from the back to the front


@dataclass(frozen=True)
class Step:
    """One step of a replay: what the player did, and what the program showed next."""

    caption: str  # such as "Click on row 2, column 5"
    console: str = ""  # what was printed in this step, with the answers that were typed
    screen: Screen | None = None  # None while it has no window
    click: tuple[float, float] | None = None  # where the next click falls on this screen


@dataclass(frozen=True)
class Comparison:
    """A call of a student's function. The last three are pictures, of one line or several."""

    call: str
    board: str = ""
    expected: str = ""
    actual: str = ""


@dataclass(frozen=True)
class WordedFinding:
    """The verdict on one requirement or function. Its words may quote the student's own text."""

    verdict: Verdict
    sentence: str
    place: str = ""  # such as "game.py, line 12: the code"
    pictures: tuple[Picture, ...] = ()
    mistake: str = ""  # a few words that are the same for everyone to whom this happened
    function: str = ""  # the student's name for the function that `place` is in
    hint: str = ""
    replay: tuple[Step, ...] = ()  # for every failure and unsure of a program that was run
    comparison: Comparison | None = None  # the call on which the checker saw it go wrong
    maybe_called: tuple[str, ...] = ()  # for a function that is not found: names that it may have
    kind: str = ""  # the name of the finding's kind, for code to go by in place of the words
    file: str = ""  # and the line, that `place` quotes
    line: int = 0
    is_only_seen: bool = False  # it happens at that place, but no mend shows the cause to be there
    cause: str = ""  # like `mistake`, for everyone with the same cause; empty if it is not known
    stopped_at: str = ""  # like `place`, for a crash that came at another line


@dataclass(frozen=True)
class Outcome:
    findings: Mapping[str, WordedFinding]  # one for each of REQUIREMENTS, or of FUNCTIONS, in order
    notes: tuple[str, ...] = ()  # seen in play and worth no marks
    challenges: tuple[str, ...] = ()  # seen in play: "diagonals", "bombs or presents", "cascades"
    answers: tuple[str, ...] = ()  # that the game accepts, for a small board and a low target
    written: tuple[str, ...] = ()  # its functions, with those of FUNCTIONS spelt as there
    is_final: bool = True  # or else play was cut short by no doing of the program's


def all_unsure(reason: str) -> Outcome:
    return Outcome(dict.fromkeys(REQUIREMENTS, WordedFinding(Verdict.UNSURE, reason)))
