"""What the app is handed: a game to play, and a list of others for its menu."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gumdrop.app.flags import Options
from gumdrop.app.session import Play
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.errors import UserError
from gumdrop.saves.store import Store


class Playable(NamedTuple):
    """A kind of game, with its click loop."""

    game_kind: GameKind
    play: Play


class Listing(NamedTuple):
    """A game in the menu. It is imported only when wanted, so its faults stop no other."""

    name: str
    title: str
    summary: str
    importer: Callable[[], tuple[GameKind, Play]]

    def load(self) -> Playable:
        """Raise UserError, with the file and the line, for a game that cannot be imported."""
        try:
            return Playable(*self.importer())
        except Exception as error:  # a student's board.py may raise anything
            raise UserError(f"{self.title} cannot be loaded. {_cause(error)}") from None


class ReadyGame(NamedTuple):
    """One game, with all that it takes to play it."""

    playable: Playable
    options: Options
    store: Store
    game: Game


def as_flags_ask(playable: Playable, options: Options) -> Playable:
    """Return the lesson that a flag asks for, or else the game itself."""
    return Playable(*options.lesson(*playable, options)) if options.lesson else playable


def _cause(error: Exception) -> str:
    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename:
        return f"{Path(error.filename).name}, line {error.lineno}: {name}: {error.msg}"
    if isinstance(error, ImportError):  # the fault is in what is imported, not where
        return f"{name}: {error}"
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{Path(place.filename).name}, line {place.lineno}: {name}: {error}"
