"""All that comes out of a game's process: what it asked, printed, drew, ran and held.

A program can write any of this, so none of it is trusted, and none of it is a verdict.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from gumdrop.marking.model.deals import Site
from gumdrop.marking.model.obstacles import Obstacle
from gumdrop.marking.model.results import RGB
from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.shapes import Shape
from gumdrop.marking.model.source import Line

WORK_A_SECOND = 4_000_000  # a unit of work is one pass through a loop
MOST_SHAPES = 10_000  # of one window, from the front
FRAMES_KEPT = 40  # the last of one move
GAP, UNSHOWN = -1, 1000
RETURNED = "return"

# What stops a program here, though Python has no such errors.
OWN_WINDOW, GRAPHICS_STOPPED = "OwnWindowError", "GraphicsStoppedError"

_SMALL_BOARD = 35  # cells


def hardness(size: Size) -> float:
    """Return how many times the work of a small board a move may take: more steps, each larger."""
    return max(1, size[0] * size[1] / _SMALL_BOARD) ** 2


@dataclass(frozen=True)
class Greeting:
    """The first report, and the only one that is made before any code of the student's runs."""

    trouble: str = ""  # with this machine or the course's library


class State(Enum):
    ASKING = auto()
    WAITING = auto()  # for the mouse
    ENDED = auto()
    ABANDONED = auto()  # it could not be stopped


class Canvas(NamedTuple):
    """A window, with its shapes by number. Games draw the same few hundred again and again."""

    width: float
    height: float
    background: RGB
    title: str
    shapes: tuple[int, ...]  # from the front to the back


class Frames(NamedTuple):
    new_shapes: tuple[tuple[int, Shape], ...]  # those that no earlier report had
    canvases: tuple[tuple[Canvas, ...], ...]  # at each of some moments


class Raised(NamedTuple):
    """An exception that ended the program, or with no name, a loop that would never end."""

    name: str
    stack: tuple[Line, ...]  # from the outside in
    message: str = ""
    subject: str = ""  # the name or the file that it is about
    module: str = ""  # in which it was raised


class Report(NamedTuple):
    """How things stand, each time that the program stands still."""

    state: State
    printed: str  # since the last report
    picture: Frames
    stack: tuple[Line, ...]
    held: Mapping[str, int]  # the numbers in its variables
    work: int
    draws: int  # uses of chance, in the whole game
    steered: int  # the draws since the move began that were steered to a colour
    played_twice: bool  # it drew lots both for the press of a click and for its release
    raised: Raised | None
    obstacles: tuple[Obstacle, ...]
    answered: int = 0  # questions, from the script that it was started with


class Aim(NamedTuple):
    """A click that is about to be watched or put right. Cells go by number, row by row."""

    size: Size
    colors: tuple[int, ...]  # in the picture, each by a number. A gap is GAP.
    cell: int
    gone: frozenset[int]  # what it should remove. Only a mended copy is told.


class Value(NamedTuple):
    number: int | None = None  # or the length of a list
    cells: tuple[int, ...] = ()  # if it is a list of some of the board's
    truth: bool | None = None


class Event(NamedTuple):
    """A line that ran in a watched move. One that runs again is told again only if it acts."""

    stack: tuple[Line, ...]  # from the outside in, with each function once
    values: Mapping[str, Value]  # of the names on that line when it last ran, and of RETURNED
    board: tuple[int, ...]  # if it changed. What the picture lacked gets a number from UNSHOWN up.
    deals: bool  # it used chance
    draws: bool


class Events(NamedTuple):
    has_the_board: bool
    indexes: tuple[int, ...]  # of the clicked cell there
    events: tuple[Event, ...]


class Values(NamedTuple):
    """The program's own board, row by row. It is empty if that was not found."""

    cells: tuple[str, ...]


class Trace(NamedTuple):
    """What is asked for only of a few games."""

    tokens: tuple[tuple[Site, tuple[float, ...]], ...]  # that each place has drawn
    lines_run: tuple[tuple[str, int], ...]  # if it is traced
    grids: tuple[tuple[int, int, int], ...]  # likewise: each list of lists, and its kinds of value
