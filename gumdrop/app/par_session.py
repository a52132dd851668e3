"""Shows a daily board's par, move by move."""

from collections.abc import Callable
from dataclasses import replace

from gumdrop.app.playable import ReadyGame
from gumdrop.app.session import Session
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.grid import Cell
from gumdrop.core.view import Ending, GameScreen
from gumdrop.core.words import counted
from gumdrop.saves.bests import Measure
from gumdrop.saves.store import Store

OpenGame = Callable[[GameKind, Game, int | None], GameScreen]


class ParSession(Session):
    """Plays the solver's clicks, one for each key that the player presses."""

    _shown = 0

    def next_click(self) -> Cell | None:
        assert self.level
        clicks, preview = self.level.solution, self._game_kind.preview
        if self._shown == len(clicks):
            self.finish("The par falls short", "It was found before the rules were changed.")
            return None
        cell = clicks[self._shown]
        self._shown += 1
        text = f"The par, move {self._shown} of {len(clicks)}. Enter plays it, and N goes back."
        effect = preview(self._game, cell) if preview else None
        self._screen.show_note(text, [cell], effect.cells if effect else ())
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
