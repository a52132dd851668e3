"""All that comes out of the checker's worker. A program can write any of it, so none is trusted."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gumdrop.marking.model.obstacles import Obstacle

UNKNOWN = "<something drawn or asked for>"
RANDOM = {"random", "randint", "randrange", "choice", "choices", "shuffle"}

# What was returned, its truth, the board afterwards, and facts about the rows.
Call = Mapping[str, Any]


@dataclass
class Facts:
    """Unless it says otherwise, a fact covers the function and all that it calls."""

    name: str = ""  # the student's own for it
    uses: tuple[str, ...] = ()  # every name mentioned
    calls: tuple[str, ...] = ()  # the student's own functions
    ignored: tuple[str, ...] = ()  # names that have no real value here
    unset: tuple[str, ...] = ()  # globals that only a running game sets
    changes: tuple[str, ...] = ()  # globals
    # Constants, as reprs, that are stored in lists or tested for.
    values: tuple[str, ...] = ()
    values_elsewhere: tuple[str, ...] = ()
    other_dealers: tuple[str, ...] = ()  # functions that also deal gumdrops
    compares: bool = False
    has_while: bool = False
    stores_in_a_list: bool = False
    replaces_its_board: bool = False  # it assigns to its own parameter
    across_first: bool = False  # the first of its two coordinates or sizes is an x or a column
    # What the file shows of its boards.
    file_builds_a_wall: bool = False  # it makes a list two longer than the rows or the columns
    text_in_cells_elsewhere: bool = False
    columns_first_elsewhere: bool = False  # as in board[x][y]
    # How the rest of the program calls it.
    called: bool = False
    result_dropped: bool = False  # by every call
    result_tested: bool = False  # by a while or an if
    result_multiplied: bool = False
    result_passed_on: bool = False  # to another of its own functions

    @property
    def forgotten_imports(self) -> list[str]:
        """The names that a star import of graphics hides the lack of."""
        return [name for name in self.ignored if name in sys.stdlib_module_names or name in RANDOM]


@dataclass(frozen=True)
class Thrown:
    exception: str  # such as "IndexError", or "Timeout" for a hang
    text: str
    place: str = ""  # such as "game.py, line 12: the code"


@dataclass(frozen=True)
class Loaded:
    defined: tuple[str, ...] = ()
    nested: tuple[str, ...] = ()  # defined inside a class or a function
    troubles: Mapping[str, str] = field(default_factory=dict)  # unset names, each with the reason


@dataclass(frozen=True)
class Found:
    """The next function. It has no name if it is not there, and no facts if it cannot be tried."""

    name: str = ""
    signature: str = ""
    facts: Facts | None = None
    unwritten: bool = False  # it is there, with a placeholder for its body


@dataclass(frozen=True)
class News:
    """One report. It has one of these."""

    loading: str = ""  # the top-level statement that is about to run, as "game.py:12"
    broken: Thrown | None = None  # the file cannot be loaded
    loaded: Loaded | None = None
    found: Found | None = None
    printed: str = ""
    calls: tuple[Call, ...] = ()  # of one case
    crash: Thrown | None = None  # in this case or statement
    consulted: bool = False  # the function used a value that only a running game has
    refusal: Obstacle | None = None
    is_last: bool = False
