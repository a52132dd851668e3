"""The list of games. Each is imported by name when wanted, since games import the app."""

from importlib import import_module
from typing import NamedTuple

from gumdrop.app.flags import Options
from gumdrop.app.session import Play
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.saves.store import Store

SUMMARIES = {
    "gumdrop": "Gather regions of one colour until you reach the target. Big ones earn far more.",
    "levels": "Reach each target within a limited number of clicks, for up to three stars.",
    "bricks": "Clear a wall in the biggest blocks you can.",
    "taffy": "Swap neighbours to line up three.",
    "memory": "Find the pairs to uncover a picture.",
    "tictactoe": "For two people, or one and the computer.",
}


class Entry(NamedTuple):
    game_kind: GameKind
    play: Play

    def varied(self, options: Options) -> "Entry":
        """Return the game as its flags make it. Raise UserError if they do not go together."""
        vary = self.game_kind.vary
        return Entry(*vary(self.game_kind, self.play, options)) if vary else self


class Start(NamedTuple):
    """All that it takes to play one game."""

    entry: Entry
    options: Options
    store: Store
    game: Game


def load(name: str) -> Entry:
    if name in ("gumdrop", "levels"):
        main = import_module("gumdrop_gatherer")
        game_kind = main.GUMDROP_GATHERER
        if name == "levels":
            game_kind = import_module("gumdrop.games.gumdrops.levels").with_levels(game_kind)
        return Entry(game_kind, main.play_game)
    module = import_module(f"gumdrop.games.{name}.game")
    return Entry(module.GAME_KIND, module.play)
