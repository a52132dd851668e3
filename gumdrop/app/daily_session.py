"""A try at a daily board, of which the first to be finished counts; and watching its par."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gumdrop.app import daily_words
from gumdrop.app.dealing import daily_game, day_due
from gumdrop.app.playable import ReadyGame
from gumdrop.app.session import Session
from gumdrop.core import days
from gumdrop.core.commands import Command
from gumdrop.core.days import DayResult
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind, Level
from gumdrop.core.grid import Cell
from gumdrop.core.view import Ending, GameScreen
from gumdrop.core.words import counted
from gumdrop.saves.bests import Measure
from gumdrop.saves.store import Store

OpenGame = Callable[[GameKind, Game, int | None], GameScreen]

AFTERWARDS = (Command.COPY_RESULT, Command.WATCH_PAR)


class DailySession(Session):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        # The clock is read now, so that a change to it in mid-game costs no streak.
        self._opened = days.now()
        self._day = days.day_of(self._game.settings)
        self._to_share = ""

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
        game, level = self._game, _level(self)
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
        """After yesterday's board, as when midnight came in mid-game, today's is next."""
        today = days.today()
        if self.finished and (today - self._day).days == 1 and not self._store.days.get(today):
            return daily_game(self._game_kind, self._store, today), "today's board"
        game = self._game
        has_seen_it = game.has_begun or game.assisted
        return Game(game.settings, game.seed, assisted=has_seen_it), "another try"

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


class ParSession(Session):
    """Plays the solver's clicks, one for each key that the player presses."""

    _shown = 0

    def next_click(self) -> Cell | None:
        clicks, preview = _level(self).solution, self._game_kind.preview
        if self._shown == len(clicks):
            self.finish("The par falls short", "It was found before the rules were changed.")
            return None
        row, col = cell = clicks[self._shown]
        self._shown += 1
        text = f"The par, move {self._shown} of {len(clicks)}: row {row}, column {col}."
        effect = preview(self._game, cell) if preview else None
        self._screen.show_note(f"{text} Press Enter.", [cell], effect.cells if effect else ())
        goes_on = self.wait_for_key()
        self._screen.show_note("")
        return cell if goes_on else None

    def finish(
        self,
        headline: str,
        summary: str | None = None,
        best: Measure | None = None,
        lost: bool = False,
    ) -> None:
        self.finished = True
        if summary is None:
            headline, summary = "That was the par", counted(self._game.clicks, "click")
        self._screen.show_ending(Ending(headline, [summary], "your result"))


def watch_the_par(open_game: OpenGame, ready: ReadyGame) -> Command:
    """Return the command by which the player leaves it. Nothing of it is saved."""
    (game_kind, play), options, _, game = ready
    game_kind = replace(game_kind, keeps_records=False, restart=False, last_line=lambda game: "")
    game = Game(game.settings, game.seed)
    view = open_game(game_kind, game, options.cell_size)
    return ParSession(game_kind, game, options, view, Store(game_kind)).run(play)


def _level(session: Session) -> Level:
    assert session.level
    return session.level
