"""Streaks, as clocks and time zones change."""

from datetime import date, datetime

import pytest

from gumdrop.core import days
from gumdrop.core.days import DayResult


def played(when, day=None):
    opened = datetime.fromisoformat(f"2027-03-{when}")
    return DayResult(date(2027, 3, day or opened.day), opened, 9, 8, 2, False)


def at_noon(*numbers):
    return [played(f"{number:02}T12:00+00:00") for number in numbers]


@pytest.mark.parametrize(
    ("results", "when", "streak"),
    [
        ([], "05T12:00+00:00", 0),
        (at_noon(3, 4, 5), "05T13:00+00:00", 3),
        (at_noon(3, 4, 5), "06T23:59+00:00", 3),
        (at_noon(3, 4, 5), "07T00:00+00:00", 0),
        (at_noon(1, 2, 4, 5), "05T13:00+00:00", 2),
        (at_noon(3, 4, 5), "01T12:00+00:00", 3),
        ([*at_noon(3, 4, 5), played("30T12:00+00:00")], "06T12:00+00:00", 3),
        ([*at_noon(3, 5), played("05T00:10+00:00", day=4)], "05T13:00+00:00", 3),
        ([*at_noon(5), played("05T13:00+00:00", day=3), *at_noon(4)], "05T14:00+00:00", 2),
        ([played("04T20:00-08:00"), played("05T20:00-08:00")], "07T15:00+11:00", 2),
        ([played("05T20:00-08:00"), played("07T15:00+11:00")], "08T15:00+11:00", 2),
        ([played("05T20:00-08:00"), played("07T22:00+11:00")], "07T23:00+11:00", 1),
        ([played("05T09:00+13:00"), played("06T09:00+13:00")], "05T12:00-10:00", 2),
    ],
    ids=[
        "none",
        "three days",
        "today is still to play",
        "a day is missed",
        "a gap",
        "the clock is put back",
        "a result from a clock that was wrong",
        "finished after midnight",
        "an old board adds nothing",
        "landing east, where a date is skipped",
        "and playing on there",
        "a day is really missed on the way",
        "landing west, where it is yesterday",
    ],
)
def test_the_streak(monkeypatch, results, when, streak):
    monkeypatch.setattr(days, "now", lambda: datetime.fromisoformat(f"2027-03-{when}"))
    assert days.streak(results, days.today()) == streak
