"""A try at a daily board, of which the first to be finished counts."""

from gumdrop.app import daily_words
from gumdrop.app.dealing import daily_game, day_due
from gumdrop.app.flags import Options
from gumdrop.app.session import Play, Session
from gumdrop.core import days
from gumdrop.core.commands import Command
from gumdrop.core.days import DayResult
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.grid import Cell
from gumdrop.core.view import Ending, GameScreen
from gumdrop.saves.bests import Measure
from gumdrop.saves.store import Store

AFTERWARDS = (Command.COPY_RESULT, Command.WATCH_PAR)


class DailySession(Session):
    def __init__(
        self, game_kind: GameKind, game: Game, options: Options, screen: GameScreen, store: Store
    ) -> None:
        super().__init__(game_kind, game, options, screen, store)
        # The clock is read now, so that a change to it in mid-game costs no streak.
        self._opened = days.now()
        self._day = days.day_of(self._game.settings)
        self._to_share = ""

    def run(self, play: Play, can_go_back: bool = False, greeting: str = "") -> Command:
        if self._store.days.get(self._day):
            greeting = f"This is practice, and your result stays. {greeting}".strip()
        elif self._leads_to_today() and not greeting:
            greeting = "This is yesterday's board. Press N for today's."
        return super().run(play, can_go_back, greeting)

    def next_click(self) -> Cell | None:
        """A day that has its result opens on that."""
        game = self._game
        is_fresh = not (game.has_begun or game.assisted)
        if is_fresh and (first := self._store.days.get(self._day)):
            game.assisted = True  # so the try that follows is no fresh one
            details = [days.day_in_words(self._day), daily_words.against_par(first)]
            self._end(Ending("Your result", details, "", first.stars), first)
            return None
        return super().next_click()

    def finish(
        self,
        headline: str,
        summary: str | None = None,
        best: Measure | None = None,
        lost: bool = False,
    ) -> None:
        game, level = self._game, self.level
        assert level
        stars = 0 if lost else level.stars(game.clicks)
        par = len(level.solution)
        result = DayResult(self._day, self._opened, game.clicks, par, stars, game.assisted)
        details = [summary or daily_words.against_par(result)]
        if first := self._store.days.get(self._day):
            details += ["This was practice. Your first try counts:", daily_words.against_par(first)]
        if first or self._store.days.add(result):
            self._store.forget(game)  # only now, so that a kill leaves one or the other
        else:
            details.append("This result could not be saved.")
        self._end(Ending(headline, details, "", stars, lost), first or result)

    def following(self) -> tuple[Game, str]:
        if self._leads_to_today():
            return daily_game(self._game_kind, self._store, days.today()), "today's board"
        game = self._game
        if self.finished and not game.has_begun and (practice := self._store.load(self._day)):
            return practice, "your practice"
        has_seen_it = game.has_begun or game.assisted
        return Game(game.settings, game.seed, assisted=has_seen_it), "another try"

    def _leads_to_today(self) -> bool:
        """Return whether this is yesterday's board, with today's still to play."""
        today = days.today()
        return (today - self._day).days == 1 and not self._store.days.get(today)

    def _end(self, ending: Ending, counts: DayResult) -> None:
        self._game.run_clock(False)
        self.finished = True
        results = self._store.days.all()
        streak = days.streak(results, day_due(self._store))
        self._to_share = daily_words.to_share(self._game_kind.title, counts, streak)
        self._screen.show_ending(
            ending._replace(
                details=[*ending.details, daily_words.streak_line(streak)],
                offer=self.following()[1],
                others=AFTERWARDS,
                printed=f"\n{daily_words.month_text(self._day, results)}\n\n{self._to_share}\n",
            )
        )

    def _usable(self) -> set[Command]:
        return super()._usable().union(AFTERWARDS if self.finished else ())

    def _wait_at_the_ending(self) -> Command:
        while (choice := super()._wait_at_the_ending()) is Command.COPY_RESULT:
            self._screen.copy(self._to_share)
        return choice
