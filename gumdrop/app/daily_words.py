"""What a player is told about their daily results: a line, a few lines to share, and a month."""

import calendar
from collections.abc import Iterable
from datetime import date

from gumdrop.core import days
from gumdrop.core.days import DayResult
from gumdrop.core.words import counted

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def against_par(result: DayResult) -> str:
    if not result.stars:
        return "Out of clicks"
    over = result.clicks - result.par
    standing = f"{abs(over)} {'over' if over > 0 else 'under'} par" if over else "on par"
    return f"Won in {counted(result.clicks, 'click')}, {standing}"


def streak_line(streak: int) -> str:
    return f"Streak: {counted(streak, 'day')}"


def to_share(title: str, result: DayResult, streak: int) -> str:
    """These lines tell nothing of the board, its goal or the moves."""
    stars = "\N{BLACK STAR}" * result.stars + "\N{WHITE STAR}" * (3 - result.stars)
    restart = ", after a restart" if result.restarted else ""
    lines = [f"{title}, {days.day_in_words(result.day)}", f"{stars} {against_par(result)}{restart}"]
    if streak:
        lines.append(streak_line(streak))
    return "\n".join(lines)


def weeks_of(month: date) -> list[list[date | None]]:
    """Return the month's weeks from Monday, with None for a day of another month."""
    weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in weeks]


def month_text(month: date, results: Iterable[DayResult]) -> str:
    marks = {result.day: "*" * result.stars or "x" for result in results}
    lines = [f"{month:%B} {month.year} (a * for each star, x for a loss)", "    ".join(WEEKDAYS)]
    for week in weeks_of(month):
        entries = [f"{day.day:2}{marks.get(day, '')}" if day else "" for day in week]
        lines.append("".join(entry.ljust(7) for entry in entries).rstrip())
    return "\n".join(lines)
