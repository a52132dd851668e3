"""One sitting: game after game, and the menu between them, until the player quits."""

from typing import TYPE_CHECKING

from gumdrop.app.catalog import Entry, Start
from gumdrop.app.dealing import following_game
from gumdrop.app.flags import Options
from gumdrop.app.session import Session
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.errors import UserError
from gumdrop.terminal import Terminal

if TYPE_CHECKING:
    from gumdrop.window.window import Window


class Sitting:
    def __init__(self, screen: "Window | Terminal") -> None:
        self._screen = screen
        self._left: Start | None = None  # the game played last
        self._finished = False

    def run(self, start: Start | None, launched: tuple[Entry, Options] | None) -> None:
        """Begin with a game, or with the menu if there is none."""
        if start and self._play_games(start) is Command.QUIT:
            return
        assert not isinstance(self._screen, Terminal), "text mode has no way to the menu"
        from gumdrop.app.menu import Menu  # only now, so that a game opens sooner

        menu, notice = Menu(self._screen, launched), ""
        while chosen := menu.choose(self._left, self._finished, notice):
            self._left, notice = None, ""
            try:
                if self._play_games(*chosen) is Command.QUIT:
                    return
            except UserError as error:  # such as a board too large for the screen
                notice = str(error)

    def _play_games(self, start: Start, dropped: Game | None = None) -> Command:
        """Play until QUIT or MENU. dropped is an unfinished game that Undo can bring back."""
        (game_kind, play), options, store, game = start
        returned = False
        while True:
            greeting = "Your game is back." if returned else ""
            if dropped:
                greeting = "New game. To go back to the old one, press U."
            view = self._screen.open_game(game_kind, game, options.cell_size)
            session = Session(game_kind, game, options, view, store)
            left_by = session.run(play, dropped is not None, greeting)
            returned = left_by is Command.UNDO
            if returned and dropped:
                game, dropped = dropped, None
            elif left_by is Command.NEW:
                if game.has_begun:
                    dropped = None if session.finished else game
                game, _ = following_game(game_kind, game, session.finished)
            else:
                # A new game with no move in it must not hide the one that it replaced.
                kept = dropped if dropped and not game.has_begun else game
                self._left = start._replace(game=kept)
                self._finished = kept is game and session.finished
                return left_by
