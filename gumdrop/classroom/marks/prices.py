"""What one mistake costs, and what everyone who made it is told."""

from dataclasses import dataclass

from gumdrop.errors import UserError
from gumdrop.marking.points import as_share, figure, points_in, rounded
from gumdrop.marking.safe_text import printable

LONGEST_NAME = 160


@dataclass(frozen=True)
class Price:
    """A name such as "R8: global is missing" starts with its line of the rubric, if it has one."""

    name: str
    cost: str = ""  # points, or a share such as "25%". With none, it costs the whole of its line.
    comment: str = ""
    is_in_question: bool = False  # two edits of it clash


def tidied_cost(text: str, at_stake: float) -> str:
    """Return a price in the one form that is kept, or say why it is none.

    >>> tidied_cost("-2,50", 10), tidied_cost("25 %", 10)
    ('2.5', '25%')
    """
    text = text.strip()
    if not text:
        return ""
    points = None if text.startswith("+") else points_in(text, at_stake)
    if points is None or abs(points) > at_stake:
        raise UserError(
            f'"{text[:60]}" is no price. Write the points to take off, '
            f"from 0 to {figure(at_stake)}, or a share of them such as 25%."
        )
    return as_share(text).lstrip("-") if text.endswith("%") else figure(rounded(abs(points), 0))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))
