"""Gumdrop Gatherer as levels: each has a target or goals, and a limited number of clicks."""

import dataclasses
from collections.abc import Mapping
from random import Random

from gumdrop.games import scenes
from gumdrop.games.gumdrops.introductions import introductions
from gumdrop.games.gumdrops.level_limits import FOUND
from gumdrop.games.gumdrops.level_table import DESIGNS
from gumdrop.kit import Game, GameKind, Level, Part, Setting, Settings, Status, counted

# Each chapter's last level, and its backdrop.
CHAPTERS = {
    "Balloon Fair": (10, scenes.balloons),
    "Sailing Bay": (20, scenes.regatta),
    "Coral Reef": (30, scenes.reef),
    "Rocket City": (45, scenes.night_city),
    "Sunset Peaks": (60, scenes.mountain_lake),
}
STARS_IN_WORDS = {3: "three stars", 2: "two stars"}


def _level(number: int) -> Level:
    settings = DESIGNS[number - 1].settings(number)
    seed, limits = FOUND[number - 1]
    chapter = next(name for name, (last, _) in CHAPTERS.items() if number <= last)
    return Level(settings, seed, limits, introductions(settings), chapter)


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
        new=False,
        levels=LEVELS,
        backdrop=_backdrop,
    )


def goal_status(game: Game, level: Level, figures: Mapping[str, int | str], prompt: str) -> Status:
    """Return a status bar that also shows how near the goals are, and the stars within reach."""
    settings = game.settings
    shares = [min(1, game.gathered.get(piece, 0) / count) for piece, count in settings.goals]
    if settings.target:
        shares.append(min(1, game.score / settings.target))
    goals = {piece: game.goals_left().get(piece, 0) for piece, _ in settings.goals}
    return Status(figures, sum(shares) / len(shares), prompt, goals, _stars_in_reach(game, level))


def _stars_in_reach(game: Game, level: Level) -> int:
    """A level that is not yet won takes at least one more click."""
    return level.stars(game.clicks if game.is_level_won else game.clicks + 1)


def _status(game: Game) -> Status:
    settings, level = game.settings, LEVELS[game.settings.round - 1]
    figures = {"Score": game.score}
    if settings.target:
        figures["Target"] = settings.target
    figures["Clicks left"] = level.limits[-1] - game.clicks

    # The stars are told in clicks left too, so that only one number counts down.
    stars = _stars_in_reach(game, level)
    prompt = f"Level {settings.round}. {level.chapter}."
    if stars in STARS_IN_WORDS:
        spare = counted(level.limits[-1] - level.limits[3 - stars], "click")
        prompt += f" Win with {spare} left for {STARS_IN_WORDS[stars]}."
    elif stars:
        prompt += " Any win earns a star."
    if settings.diagonals:
        prompt += " Corners join too."
    return goal_status(game, level, figures, prompt)


def _backdrop(settings: Settings) -> list[Part]:
    _, scene = CHAPTERS[LEVELS[settings.round - 1].chapter]
    return list(scene(Random(settings.round)))
