"""A finding is a kind, its fields and its doubts. It has no words: those are in wording/."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from gumdrop.marking.model.moves import Move
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.model.source import Line
from gumdrop.marking.model.transcript import Crash, Game


class Pass(Enum):
    ASKS = auto()
    DRAWS_A_BOARD = auto()
    DRAWS_EVERY_SIZE = auto()
    REMOVES = auto()
    FALLS = auto()
    REFILLS = auto()
    SCORES = auto()
    ENDS = auto()
    AS_FAR_AS_IT_CAN = auto()


class Failure(Enum):
    SYNTAX_ERROR = auto()
    CRASH = auto()
    ENDLESS_LOOP = auto()

    PLACEHOLDER_RAISES = auto()
    FUNCTION_HAS_NO_BODY = auto()
    NO_CODE_FOR_POINTS = auto()
    TARGET_NEVER_USED = auto()
    NO_CODE_DOES_IT = auto()
    NO_WAY_OUT = auto()
    NEVER_CALLED = auto()

    DOES_NOTHING = auto()
    NEVER_ASKS = auto()
    ONE_SIDE_ONLY = auto()

    NO_WINDOW = auto()
    NO_BOARD = auto()
    WRONG_BOARD = auto()
    WRONG_SIZE = auto()
    SIZE_SWAPPED = auto()
    CUT_OFF = auto()
    OVERLAPPING = auto()
    HOLES = auto()
    ONE_COLOR = auto()
    ROWS_ALIKE = auto()
    NOT_CIRCLES = auto()

    WRONG_MOVE = auto()
    REFILLS_ONE_COLOR = auto()
    TOP_IS_COPIED = auto()

    SCORE_NEVER_CHANGES = auto()
    LONE_GUMDROP_SCORES = auto()
    SCORE_DOES_NOT_ADD_UP = auto()
    THRESHOLD_IS_OFF = auto()
    NOT_MULTIPLIED = auto()
    WRONG_POINTS = auto()

    ENDS_AT_ONCE = auto()
    ENDS_FAR_SHORT = auto()
    ENDS_TOO_SOON = auto()
    GOES_ON_AT_THE_TARGET = auto()
    GOES_ON_PAST_THE_TARGET = auto()


NEVER_WRITTEN = (
    Failure.NO_CODE_FOR_POINTS,
    Failure.TARGET_NEVER_USED,
    Failure.NO_CODE_DOES_IT,
    Failure.NO_WAY_OUT,
)


class Unclear(Enum):
    SWAPPING_GAME = auto()
    OTHER_CLICKING_GAME = auto()
    OTHER_PROGRAM = auto()
    CANNOT_BE_PLAYED = auto()

    ANSWERS_REFUSED = auto()
    QUESTION_UNCLEAR = auto()
    TITLE_MAY_ASK = auto()

    NOT_IN_A_GRID = auto()
    DRAWS_IMAGES = auto()
    SOME_CELLS_UNREAD = auto()
    COLORS_UNREAD = auto()
    OUTLINES = auto()
    NOT_ALL_ROUND = auto()

    TWO_CLICKS_A_MOVE = auto()
    SEEN_IN_PART = auto()

    HIDDEN = auto()
    NOT_PLAYED_FAR_ENOUGH = auto()
    NO_SCORE_FOUND = auto()
    NOT_SEEN = auto()


Kind = Pass | Failure | Unclear


class When(Enum):
    """When a crash came."""

    BEFORE_ANY_QUESTION = auto()
    ON_AN_ANSWER = auto()
    AMONG_THE_QUESTIONS = auto()
    BEFORE_THE_BOARD = auto()
    BEFORE_THE_FIRST_CLICK = auto()
    ON_ANOTHER_BOARD = auto()
    AFTER_A_CLICK = auto()
    ON_A_SPECIAL_PIECE = auto()
    ON_A_RARE_DEAL = auto()
    GIVEN_A_TARGET = auto()
    AT_THE_TARGET = auto()


class Reason(Enum):
    """Why what looks like a failure may not be one."""

    OBSTACLE = auto()  # it met one here that it would not meet at home
    GUESSED_ANSWER = auto()
    UNREAD_PICTURE = auto()
    UNKNOWN_SCORE = auto()
    OTHER_FAULT = auto()  # of which this may be a sign
    STANDING_FAULT = auto()  # one that is still in the way, and distorts what we see
    CHANCE = auto()
    OWN_RULE = auto()
    OWN_LIMIT = auto()
    UNFINISHED_EXTRA = auto()


class Doubt(NamedTuple):
    reason: Reason
    subject: Any = None  # the obstacle, the question or the trait that it is about


class Advice(Enum):
    """What a mend did."""

    WRONG_WORD = auto()  # or sign, or number
    MISSPELT = auto()
    WRONG_ORDER = auto()
    WRONG_PUNCTUATION = auto()
    WRONG_INDENT = auto()
    WRONG_CELL = auto()
    NEVER_CHANGES = auto()
    READ_IT_FIRST = auto()
    KEEP_THE_RESULT = auto()
    CHANGE_IN_PLACE = auto()
    OUT_OF_REACH = auto()
    START_AT_ZERO = auto()
    START_AFRESH = auto()
    RESTART_THE_COUNT = auto()
    OPEN_ONCE = auto()
    SET_THE_COLOR = auto()
    MAKE_A_NUMBER_TEXT = auto()
    REPEAT_THE_CALL = auto()
    REPEAT_THE_LOOP = auto()
    DELETE_THE_LINE = auto()
    ADD_A_CALL = auto()
    CALL_THE_FUNCTION = auto()
    INDENT_LESS = auto()
    INDENT_MORE = auto()
    EXCHANGE_STEPS = auto()
    MAKE_EACH_ROW = auto()
    ADD_GLOBAL = auto()
    ADD_RETURN = auto()
    ADD_IMPORT = auto()
    EXCHANGE_X_AND_Y = auto()
    REFRESH = auto()
    USE_A_KNOWN_COLOR = auto()
    CENTER_THE_CIRCLE = auto()
    FIT_THE_WINDOW = auto()
    COUNT_EVERY_CELL = auto()
    MAKE_AN_INDEX_WHOLE = auto()
    MAKE_AN_ANSWER_A_NUMBER = auto()
    HEAR_ONLY_THE_PRESS = auto()
    ASK_FOR_IT = auto()


# These can make up for a fault from a distance, so their line need not be the faulty one.
MAKES_UP_FOR_IT = (
    Advice.EXCHANGE_STEPS,
    Advice.START_AFRESH,
    Advice.REPEAT_THE_CALL,
    Advice.ADD_A_CALL,
    Advice.ADD_IMPORT,
)


class Cause(NamedTuple):
    """Where a mend made a fault go away."""

    line: Line
    advice: Advice | None = None  # None if code of ours took the place of a function
    subject: str = ""  # the name that the advice is about
    instead: str = ""  # what should be there


@dataclass(frozen=True)
class Finding:
    kind: Kind
    fields: Mapping[str, Any] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()  # a judge raises them, and resolve.py says which stand

    # Where it can be seen.
    game: Game | None = None
    turn: int | None = None  # the last that matters there, or None for the opening
    move: Move | None = None  # the one to show
    crash: Crash | None = None
    weight: int = 1  # how many moves went wrong in this way

    # What came of looking into it.
    seen_at: Line | None = None  # where its code does the wrong thing
    cause: Cause | None = None
    behind: tuple[Requirement, ...] = ()  # the faults that were got out of its way

    @property
    def verdict(self) -> Verdict:
        if isinstance(self.kind, Pass):
            return Verdict.PASSED
        is_sure = isinstance(self.kind, Failure) and not self.doubts
        return Verdict.FAILED if is_sure else Verdict.UNSURE

    def seen_in(self, game: Game, turn: int | None = None) -> "Finding":
        return replace(self, game=game, turn=turn)

    def shown_by(self, move: Move) -> "Finding":
        return replace(self, game=move.game, turn=move.number, move=move)

    def doubted(self, *doubts: Doubt | None) -> "Finding":
        return replace(self, doubts=(*self.doubts, *filter(None, doubts)))


Findings = dict[Requirement, Finding]  # one that nothing bears on is left out


def found(kind: Kind, **fields: Any) -> Finding:
    return Finding(kind, fields)
