"""A course's late policy, and what it charges one student."""

import math
import re
from dataclasses import dataclass

from gumdrop.marking.points import figure

DAY = 24 * 3600
_SECONDS_IN = {
    "year": 365 * DAY,
    "week": 7 * DAY,
    "day": DAY,
    "hour": 3600,
    "minute": 60,
    "min": 60,
    "second": 1,
    "sec": 1,
}
_LENGTH = re.compile(rf"([0-9]{{1,6}}(?:[.,][0-9]{{1,2}})?) ?({'|'.join(_SECONDS_IN)})s?,? ?")

DOES_CANVAS_DEDUCT = (
    "It is late, and Canvas may take points off by itself. Say whether it does, in the review or "
    'with "canvas deducts" in the rubric.'
)
ALSO_ADJUSTED = (
    "It is late, and you have also adjusted it down. Type 0 days late if that was for the "
    "lateness, or the days to take off both."
)


@dataclass(frozen=True)
class LatePolicy:
    grace: float  # in seconds
    per_day: float  # in percent of full marks
    most: float
    canvas_deducts: bool | None = None  # None until a person has said

    def days_in(self, seconds: float) -> int:
        return 0 if seconds <= self.grace else math.ceil(seconds / DAY)


@dataclass(frozen=True)
class Lateness:
    """What the site tells."""

    words: str = ""  # such as "2 hours 5 mins late"
    seconds: float = 0.0
    doubt: str = ""  # why the length is not known
    is_on_canvas: bool = False  # which has marked it late, and may deduct for that


@dataclass(frozen=True)
class Charge:
    points: float = 0.0
    reason: str = ""  # for the student
    question: str = ""  # for the instructor, whose answer the grade waits for


def charge_for(late: Lateness, typed_days: int | None, policy: LatePolicy, out_of: float) -> Charge:
    """Days that a person typed count in place of the site's."""
    found_days = policy.days_in(late.seconds)
    days = found_days if typed_days is None else typed_days
    if late.is_on_canvas and policy.canvas_deducts:
        return Charge(reason="Handed in late, so Canvas may take points off this grade")
    if typed_days == 0:
        return Charge(reason="Lateness excused" if late.doubt or found_days else "")
    if late.is_on_canvas and policy.canvas_deducts is None:
        return Charge(question=DOES_CANVAS_DEDUCT)
    if late.doubt and typed_days is None:
        return Charge(question=f"{late.doubt} Type the days late, or 0 to excuse it.")
    if not days:
        return Charge(reason=f"{late.words}, within the grace" if late.words else "")

    length = f"{days} day{'' if days == 1 else 's'}"
    reason = f"{length} late"
    if not typed_days and late.words != reason:
        reason = f"{late.words}, which counts as {length}"
    reason += f", at {figure(policy.per_day)}% of full marks a day"
    if days * policy.per_day > policy.most:
        reason += f" up to {figure(policy.most)}%"
    return Charge(round(min(days * policy.per_day, policy.most) / 100 * out_of, 2), reason)


def seconds_in(length: str) -> float | None:
    """Read a length of time in English.

    >>> seconds_in("2 hours 5 mins"), seconds_in("1,5 Days"), seconds_in("2 Stunden")
    (7500.0, 129600.0, None)
    """
    length = " ".join(length.casefold().split())
    if not length or _LENGTH.sub("", length):
        return None
    parts = _LENGTH.findall(length)
    return sum(float(number.replace(",", ".")) * _SECONDS_IN[unit] for number, unit in parts)


def in_words(seconds: float) -> str:
    """Return a length in the largest unit that it is a whole number of.

    >>> in_words(3600), in_words(5400)
    ('1 hour', '90 minutes')
    """
    units = (unit for unit in ("day", "hour", "minute") if seconds % _SECONDS_IN[unit] == 0)
    unit = next(units, "second")
    count = figure(seconds / _SECONDS_IN[unit])
    return f"{count} {unit}{'' if count == '1' else 's'}"
