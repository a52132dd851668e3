"""Gumdrop Gatherer as levels: each has a target or goals, and a limited number of clicks."""

import dataclasses

from gumdrop.games.gumdrops.introductions import introductions
from gumdrop.games.gumdrops.level_limits import FOUND
from gumdrop.games.gumdrops.level_table import DESIGNS
from gumdrop.kit import Game, GameKind, Level, Setting, Status, counted

STARS_IN_WORDS = {3: "three stars", 2: "two stars", 1: "one star"}


def _level(number: int) -> Level:
    settings = DESIGNS[number - 1].settings(number)
    seed, limits = FOUND[number - 1]
    return Level(settings, seed, limits, introductions(settings))


LEVELS = [_level(number) for number in range(1, len(FOUND) + 1)]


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
    settings, level = game.settings, LEVELS[game.settings.round - 1]
    figures = {"Score": game.score}
    shares = [min(1, game.gathered.get(piece, 0) / count) for piece, count in settings.goals]
    if settings.target:
        figures["Target"] = settings.target
        shares.append(min(1, game.score / settings.target))
    figures["Clicks left"] = level.limits[-1] - game.clicks

    # A level that is not yet won takes at least one more click.
    stars = level.stars(game.clicks if game.is_level_won else game.clicks + 1)
    prompt = f"Level {settings.round}."
    if stars:
        spare = counted(level.limits[3 - stars] - game.clicks, "click")
        prompt += f" Win within {spare} for {STARS_IN_WORDS[stars]}."
    if settings.diagonals:
        prompt += " Corners join too."
    goals = {piece: game.goals_left().get(piece, 0) for piece, _ in settings.goals}
    return Status(figures, sum(shares) / len(shares), prompt, goals, stars)
