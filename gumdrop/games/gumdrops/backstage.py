"""What gumdrop_gatherer.py needs that is no part of its story."""

import random
from collections.abc import Callable

from gumdrop import kit
from gumdrop.games.catalog import games_beside
from gumdrop.games.gumdrops import moves
from gumdrop.games.gumdrops.challenges import USUAL_COLORS
from gumdrop.games.gumdrops.description import describe_game
from gumdrop.kit import COLS, EMPTY, ROWS, TARGET, Game, GameKind, Options, Play, Setting

__all__ = [
    "ask_cols",
    "ask_rows",
    "ask_target",
    "describe_game",
    "has_move",
    "launch",
    "seed_random",
]


def ask_rows(question: str, cols: int | None) -> int:
    return _ask_for_a_side(question, ROWS, cols)


def ask_cols(question: str, rows: int | None) -> int:
    return _ask_for_a_side(question, COLS, rows)


def _ask_for_a_side(question: str, side: Setting, other_side: int | None) -> int:
    # One gumdrop alone has no neighbour, so a board needs at least two cells.
    fewest = 2 if other_side == 1 else 1
    return kit.ask_number(question, fewest, side.highest, side.usual)


def ask_target(question: str) -> int:
    return kit.ask_number(question, 1, TARGET.highest, TARGET.usual)


def has_move(game: Game) -> bool:
    return moves.has_move(game.board, game.settings)


def seed_random(game: Game) -> None:
    """Make the random module give the game's own next gumdrops, one for each gap."""
    random.setstate(game.rng.getstate())
    # The game's chance moves past them too, or a second deal would repeat the first.
    for _ in range(sum(line.count(EMPTY) for line in game.board)):
        game.rng.randint(1, USUAL_COLORS)


def launch(
    game_kind: GameKind, ask: Callable[[Options], None], play: Play, argv: list[str] | None
) -> int:
    """Read the flags, ask the questions and play, with the other games in the menu."""
    games = games_beside(lambda: (game_kind, play))
    return kit.launch(game_kind, play, argv, ask=ask, games=games)
