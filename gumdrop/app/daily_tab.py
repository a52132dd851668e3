"""The daily board's tab in the menu: the streak, and a calendar of results."""

from datetime import date, timedelta
from functools import partial

from gumdrop.app import daily_words
from gumdrop.app.dealing import day_due
from gumdrop.app.menu_tab import Start, Tab, pager
from gumdrop.app.playable import ReadyGame
from gumdrop.core import days
from gumdrop.core.game import Game
from gumdrop.core.page import MenuItem, Page
from gumdrop.core.words import counted


class DailyTab(Tab):
    _month: date | None = None  # its first day, once the player has turned to it

    def page(self, start: Start) -> Page:
        today = days.today()
        month = self._month or today.replace(day=1)
        earlier = (month - timedelta(days=1)).replace(day=1)
        later = (month + timedelta(days=31)).replace(day=1)
        turn_to = partial(setattr, self, "_month")
        rows = [
            pager(f"{month:%B} {month.year}", partial(turn_to, earlier), partial(turn_to, later)),
            [MenuItem(name, bold=True, centred=True) for name in daily_words.WEEKDAYS],
            *([self._day(day, start) for day in week] for week in daily_words.weeks_of(month)),
        ]
        streak = days.streak(self.store.days.all(), day_due(self.store))
        text = f"{self.summary} {daily_words.streak_line(streak)}."
        label = "Today's result" if self.store.days.get(today) else "Today's board"
        # The clock is read again, since the menu may have been open over midnight.
        play = MenuItem(label, lambda: start(date=days.today()), bold=True)
        return Page(self.title, text, [play], rows)

    def unfinished(self) -> ReadyGame | None:
        ready = super().unfinished()
        return ready if ready and ready.game.has_begun else None

    def progress(self, game: Game) -> str:
        day = days.day_of(game.settings)
        return f"{day.day} {day:%B}"

    def new_game(self, **flags: object) -> ReadyGame:
        left = self.left
        if left and left.game.has_begun:
            day = days.day_of(left.game.settings)
            if day == flags["date"] and not self.store.days.get(day):
                return left  # it may not have been saved
        return super().new_game(**flags)

    def bests(self) -> list[tuple[str, str]]:
        longest = max(map(len, days.streaks(self.store.days.all())), default=0)
        return [("longest streak", counted(longest, "day"))] if longest else []

    def _day(self, day: date | None, start: Start) -> MenuItem:
        if day is None:
            return MenuItem("")
        label, play, today = str(day.day), partial(start, date=day), days.today()
        if result := self.store.days.get(day):
            tip = f"{days.day_in_words(day)}. {daily_words.against_par(result)}."
            return MenuItem(label, play, stars=result.stars, tip=tip)
        if day in self.store.unfinished_days():
            return MenuItem(f"{label}...", play, tip=f"Go on with {days.day_in_words(day)}.")
        if day > today:
            return MenuItem(label, centred=True)
        return MenuItem(label, play, bold=day == today, tip=f"Play {days.day_in_words(day)}.")
