"""What was seen while a program was played. Playing writes it, and judging only reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gumdrop.marking.model.obstacles import Obstacle
from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.shapes import XY, Window
from gumdrop.marking.model.source import Line

Board = tuple[tuple[RGB | None, ...], ...]  # None where there is no gumdrop
LARGE = (12, 15)  # the largest board that is asked for, and that on its side too
LEAST_LARGE = 10  # rows or columns

ROWS, COLUMNS, TARGET = "rows", "columns", "target"
Roles = tuple[str, ...]  # what one question asks for, in order

SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
VARIABLE = "="  # starts the label of a number that was held in a variable, and not shown


@dataclass(frozen=True)
class Crash:
    error: str  # such as "IndexError", or empty for a loop that never ends
    stack: tuple[Line, ...] = ()  # from the outside in
    message: str = ""
    is_deliberate: bool = False  # its line is a raise or an assert
    obstacle: Obstacle | None = None  # why it may run well on the student's own machine

    @property
    def place(self) -> tuple[str, int] | None:
        return self.stack[-1].place if self.stack else None

    def is_within(self, function: str) -> bool:
        return any(line.function == function for line in self.stack)

    @property
    def is_in_the_syntax(self) -> bool:
        return self.error in SYNTAX_ERRORS


@dataclass(frozen=True)
class Question:
    number: int
    text: str
    place: tuple[str, int] | None = None  # the file and the line that ask it
    roles: Roles = ()
    understood: bool = True  # by its wording. If not, its roles are a guess.
    answers: tuple[str, ...] = ()  # those to try, if it has no roles
    mentions: Roles = ()  # what its words name, whether or not it asks for that
    is_choice: bool = False  # a wrong answer to it could spoil the game


@dataclass(frozen=True)
class View:
    board: Board
    special: frozenset[Cell] = frozenset()  # with something unusual in them, such as a bomb

    @property
    def gaps(self) -> list[Cell]:
        return [
            (row, col)
            for row, line in enumerate(self.board)
            for col, color in enumerate(line)
            if color is None
        ]

    @property
    def unusual(self) -> list[Cell]:
        """In a game that leaves no gaps. A pale grey bomb looks like one."""
        return sorted({*self.special, *self.gaps})


@dataclass(frozen=True)
class Grid:
    """The first board, as it lies in the window."""

    view: View
    style: str = "round"  # or "hollow", "square" or "mixed"
    outside: tuple[Cell, ...] = ()  # cells that the window cuts off
    overlaps: bool = False  # gumdrops hide much of one another
    has_labels: bool = False  # pieces of one colour differ in some other way

    @property
    def size(self) -> Size:
        return len(self.view.board), len(self.view.board[0])


@dataclass(frozen=True)
class Opening:
    """All that came before the first move."""

    size: Size  # as we answered
    target: int
    questions: tuple[Question, ...] = ()
    refused: Question | None = None  # the one to which it took none of our answers
    limits: tuple[int, ...] = ()  # numbers that it gave as bounds
    printed: bool = False
    said: frozenset[str] = frozenset()  # each line, less its numbers. They are only compared.
    title_may_ask: bool = False  # we clicked through a screen that may have offered a choice
    has_window: bool = False
    has_images: bool = False
    has_drawing: bool = False  # anything but writing
    has_other_picture: bool = False  # much is drawn, or a screen with writing outlasts our clicks
    has_loose_gumdrops: bool = False  # enough are well in view, whether or not in an even grid
    grid: Grid | None = None
    waits: bool = False  # for a click
    crash: Crash | None = None

    def asking_for(self, role: str) -> Question | None:
        return next((question for question in self.questions if role in question.roles), None)

    @property
    def missing(self) -> Roles:
        return tuple(role for role in (ROWS, COLUMNS, TARGET) if not self.asking_for(role))

    @property
    def unexplained(self) -> list[Question]:
        return [each for each in self.questions if not each.understood and not each.roles]

    @property
    def is_large(self) -> bool:
        return max(self.size) >= LEAST_LARGE

    @property
    def shows_its_board(self) -> bool:
        return self.grid is not None and self.grid.size == self.size and not self.grid.outside

    @property
    def was_refused(self) -> bool:
        """Whether it asked again, left without a window, or raised an error on purpose."""
        if self.crash:
            return self.crash.is_deliberate
        return bool(self.refused) or not self.has_window


@dataclass(frozen=True, eq=False)
class Turn:
    """One click, and all that followed."""

    cell: Cell
    before: View
    after: View | None  # None if the board is gone
    frames: tuple[Board, ...] = ()  # shown on the way. They are kept only if it looks wrong.
    numbers: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # by label, afterwards
    # Lines that it had not said before the first move. They are compared, and never read.
    new_lines: frozenset[str] = frozenset()
    draws: int = 0  # uses of chance
    refill: RGB | None = None  # the colour that we steered new gumdrops to
    steered: int = 0  # the draws that were steered to it
    answered: bool = False  # it asked a question, and we had to guess the answer
    over: bool = False  # it takes no more clicks
    waits_at: frozenset[Line] = frozenset()
    ignored_a_click: bool = False  # it showed no sign of the first, and took a second
    played_twice: bool = False  # once for the press, and once for the release
    crash: Crash | None = None


class Moment(NamedTuple):
    """What a replay shows of the start or of one turn."""

    console: str
    windows: list[Window]
    click: XY | None = None  # the one that led to it


class Purpose(Enum):
    OPENING = auto()  # to see the questions and the first board
    MOVES = auto()  # with a target that is out of reach, if it takes one
    ENDING = auto()  # the moves of another game, with a target that the last of them reaches
    SPECIALS = auto()  # with all the bombs and presents that it may have
    SWAP = auto()  # two clicks that would be a move in a game of swapping pieces


@dataclass(eq=False)
class Game:
    purpose: Purpose
    opening: Opening
    turns: list[Turn] = field(default_factory=list)
    numbers: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # before the first move
    repeats: "Game | None" = None  # whose clicks it repeats, with other luck, colours or target
    repeated_clicks: int = 0  # the turns after these only find out whether it has ended
    moments: list[Moment] = field(default_factory=list)


@dataclass
class Transcript:
    games: list[Game] = field(default_factory=list)  # the first is always for the opening
    obstacles: list[Obstacle] = field(default_factory=list)  # that it met, and went on from
    hears_a_release_at: Line | None = None  # the wait that makes two moves of one long press
    paints_its_gaps: bool = False  # like gumdrops, so they were read from its own board

    @property
    def misleading_obstacle(self) -> Obstacle | None:
        return next((each for each in self.obstacles if each.may_mislead), None)

    def played_for(self, purpose: Purpose) -> list[Game]:
        return [game for game in self.games if game.purpose is purpose]
