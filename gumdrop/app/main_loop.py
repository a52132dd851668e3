"""Game after game, and the menu between them, until the player quits."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gumdrop.app.dealing import restarted
from gumdrop.app.flags import Options
from gumdrop.app.par_session import watch_the_par
from gumdrop.app.playable import Listing, Playable, ReadyGame
from gumdrop.app.session import Session
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.errors import UserError
from gumdrop.terminal import Terminal

if TYPE_CHECKING:
    from gumdrop.window.window import Window

WAY_BACK = "To go back to the old one, press U."


class MainLoop:
    def __init__(self, screen: "Window | Terminal") -> None:
        self._screen = screen
        self._last_played: ReadyGame | None = None
        self._finished = False

    def run(
        self,
        first: ReadyGame | None,
        games: Sequence[Listing],
        launched: Playable | None,
        options: Options,
    ) -> None:
        """Begin with the first game or, if there is none, with the menu."""
        if first and self._play_games(first) is Command.QUIT:
            return
        assert not isinstance(self._screen, Terminal), "text mode has no way to the menu"
        from gumdrop.app.menu import Menu  # only now, so that a game opens sooner

        menu, notice = Menu(self._screen, games, launched, options), ""
        while chosen := menu.choose(self._last_played, self._finished, notice):
            self._last_played, notice = None, ""
            try:
                if self._play_games(*chosen) is Command.QUIT:
                    return
            except UserError as error:  # such as a board too large for the screen
                notice = str(error)

    def _play_games(self, ready: ReadyGame, replaced: Game | None = None) -> Command:
        """Play until QUIT or MENU. replaced is an unfinished game that Undo can bring back."""
        (game_kind, play), options, store, game = ready
        greeting = f"New game. {WAY_BACK}" if replaced else ""
        while True:
            view = self._screen.open_game(game_kind, game, options.cell_size)
            session = _session_class(game_kind)(game_kind, game, options, view, store)
            left_by, greeting = session.run(play, replaced is not None, greeting), ""
            if left_by is Command.WATCH_PAR:
                left_by = watch_the_par(self._screen.open_game, ready._replace(game=game))
                if left_by not in (Command.MENU, Command.QUIT):
                    game, replaced = Game(game.settings, game.seed), None  # opens on its result
                    continue
            if left_by is Command.UNDO and replaced:
                game, replaced, greeting = replaced, None, "Your game is back."
            elif left_by in (Command.NEW, Command.RESTART):
                if game.has_begun:
                    replaced = None if session.finished else game
                old = game
                game = (
                    session.following()[0] if left_by is Command.NEW else restarted(game_kind, old)
                )
                what = "Restarted." if game.seed == old.seed else "New game."
                greeting = f"{what} {WAY_BACK}" if replaced and not game.has_begun else ""
            else:
                # A new game with no move in it must not hide the one that it replaced.
                kept = replaced if replaced and not game.has_begun else game
                self._last_played = ready._replace(game=kept)
                self._finished = kept is game and session.finished
                return left_by


def _session_class(game_kind: GameKind) -> type[Session]:
    if game_kind.daily:
        from gumdrop.app.daily_session import DailySession  # only it needs a calendar

        return DailySession
    return Session
