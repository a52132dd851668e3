"""The list of games, which each entry point hands to the app for its menu."""

from collections.abc import Callable

from gumdrop.kit import GameKind, Listing, Play

Importer = Callable[[], tuple[GameKind, Play]]


def games_beside(gatherer: Importer) -> list[Listing]:
    """Return every game. The main one is handed in, since its script may have any name."""

    def levels() -> tuple[GameKind, Play]:
        game_kind, play = gatherer()
        from gumdrop.games.gumdrops.levels import with_levels

        return with_levels(game_kind), play

    def daily() -> tuple[GameKind, Play]:
        game_kind, play = gatherer()
        from gumdrop.games.gumdrops.daily import as_daily

        return as_daily(game_kind), play

    return [
        Listing(
            "daily",
            "Gumdrop Daily",
            "One board a day, the same for everyone, and harder from Monday to Sunday.",
            daily,
        ),
        Listing(
            "gumdrop",
            "Gumdrop Gatherer",
            "Gather regions of one colour until you reach the target. Big ones earn far more.",
            gatherer,
        ),
        Listing(
            "levels",
            "Gumdrop Levels",
            "Reach each level's goal within a limited number of clicks, for up to three stars.",
            levels,
        ),
        Listing("bricks", "Falling Bricks", "Clear a wall in the biggest blocks you can.", _bricks),
        Listing("taffy", "Taffy Tangle", "Swap neighbours to line up three.", _taffy),
        Listing(
            "memory",
            "Memory Puzzle",
            "Find the pairs to uncover a picture. With Warm or cold on, a tile is green if its "
            "partner is next to it, and redder the further away that is.",
            _memory,
        ),
        Listing("tictactoe", "Tic-Tac-Toe", "For two people, or one and the computer.", _tictactoe),
    ]


def _bricks() -> tuple[GameKind, Play]:
    from gumdrop.games.bricks.game import GAME_KIND, play

    return GAME_KIND, play


def _taffy() -> tuple[GameKind, Play]:
    from gumdrop.games.taffy.game import GAME_KIND, play

    return GAME_KIND, play


def _memory() -> tuple[GameKind, Play]:
    from gumdrop.games.memory.game import GAME_KIND, play

    return GAME_KIND, play


def _tictactoe() -> tuple[GameKind, Play]:
    from gumdrop.games.tictactoe.game import GAME_KIND, play

    return GAME_KIND, play
