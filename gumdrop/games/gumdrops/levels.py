"""Gumdrop Gatherer as levels: each is a target to reach within a limited number of clicks."""

import dataclasses

from gumdrop.games.gumdrops.level_table import TABLE
from gumdrop.kit import Game, GameKind, Level, Setting, Settings, Status

LEVELS = [
    Level(
        Settings(rows, cols, colors, target, "d" in rules, "i" in rules, round=number), seed, limits
    )
    for number, (rows, cols, colors, rules, target, seed, limits) in enumerate(TABLE, start=1)
]


def with_levels(gatherer: GameKind) -> GameKind:
    """Undo would make a level impossible to lose, and the hint is the greedy move that loses it."""
    return dataclasses.replace(
        gatherer,
        name="levels",
        title="Gumdrop Levels",
        rules=f"{gatherer.rules}\nClicks are limited, so join regions up before you gather them.",
        status=_status,
        flags=("resume",),
        switches=[Setting("level", "Level", "the level to play", 1, len(LEVELS))],
        add_flags=None,
        undo=False,
        hint=None,
        levels=LEVELS,
    )


def _status(game: Game) -> Status:
    settings = game.settings
    three, two, limit = LEVELS[settings.round - 1].limits
    corners = " Corners join too." if settings.diagonals else ""
    return Status(
        {"Score": game.score, "Target": settings.target, "Clicks left": limit - game.clicks},
        game.score / settings.target,
        f"Level {settings.round}. Three stars for {three} clicks, two for {two}.{corners}",
    )
