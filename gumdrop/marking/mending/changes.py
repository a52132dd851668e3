"""A change to a program's text, and the copy that it makes."""

from dataclasses import dataclass
from typing import NamedTuple

from gumdrop.marking.model.code import Splice
from gumdrop.marking.model.findings import Advice, Cause
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.source import Line, Source

# How often a kind of change is the mend, and so how soon it is tried.
LIKELY, POSSIBLE, UNLIKELY = 0, 1, 2


class Edit(NamedTuple):
    rank: int
    splices: tuple[Splice, ...]
    advice: Advice
    subject: str
    instead: str


def change(
    rank: int,
    *splices: Splice,
    advice: Advice = Advice.WRONG_WORD,
    subject: str = "",
    instead: str = "",
) -> Edit:
    return Edit(rank, splices, advice, subject, instead)


@dataclass(frozen=True)
class Mend:
    """A copy of the program with one thing changed."""

    source: Source
    cause: Cause
    shows_cause: bool = True  # or else it only gets the fault out of the way
    serves: Requirement | None = None  # that our function does, if one stands in there

    @property
    def line(self) -> Line:
        return self.cause.line

    @property
    def is_exact(self) -> bool:
        """Whether it is a small change to the student's own code, with no code of ours."""
        return self.cause.advice is not None

    @property
    def undoes_a_slip(self) -> bool:
        return self.cause.advice in (Advice.WRONG_WORD, Advice.MISSPELT, Advice.WRONG_ORDER)
