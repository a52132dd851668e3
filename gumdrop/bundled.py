"""The games that come with this package, for the menu of any program but gumdrop_gatherer.py."""

from gumdrop.games.catalog import games_beside
from gumdrop.kit import GameKind, Play


def _gatherer() -> tuple[GameKind, Play]:
    from gumdrop_gatherer import GUMDROP_GATHERER, play_game

    return GUMDROP_GATHERER, play_game


GAMES = games_beside(_gatherer)
