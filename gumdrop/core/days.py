"""The result of a daily board, and the streaks that results make.

A streak is worked out from the results each time, and never stored. So a wrong clock can show a
wrong one, but cannot spoil it.
"""

from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from gumdrop.core.settings import Settings


class DayResult(NamedTuple):
    """The first finished try at one day's board."""

    day: date
    opened: datetime  # by the player's clock, with its time zone
    clicks: int
    par: int
    stars: int  # 0 for a loss
    restarted: bool

    @property
    def is_on_time(self) -> bool:
        """The next day will do, since midnight may come in mid-game."""
        return (self.opened.date() - self.day).days <= 1

    def leads_to(self, day: date, when: datetime) -> bool:
        """Return whether no day is missed before that one. A flight may skip a date, not a day."""
        at_home = when.astimezone(self.opened.tzinfo).date()
        return (min(day, at_home) - self.day).days <= 1


def now() -> datetime:
    return datetime.now().astimezone()


def today() -> date:
    return now().date()


def streaks(results: Iterable[DayResult]) -> list[list[DayResult]]:
    """Return the runs of days on which the board was finished, won or lost."""
    runs: list[list[DayResult]] = []
    for result in sorted(each for each in results if each.is_on_time):
        if runs and runs[-1][-1].leads_to(result.day, result.opened):
            runs[-1].append(result)
        else:
            runs.append([result])
    return runs


def streak(results: Iterable[DayResult], due: date) -> int:
    """Return the length of the run that the board which is now due would keep going."""
    return next((len(run) for run in streaks(results) if run[-1].leads_to(due, now())), 0)


def day_of(settings: Settings) -> date:
    """A daily board's round is the number of its day."""
    return date.fromordinal(settings.round)


def day_in_words(day: date) -> str:
    """Name a day.

    >>> day_in_words(date(2026, 12, 1))
    'Tuesday 1 December 2026'
    """
    return f"{day:%A} {day.day} {day:%B} {day.year}"
