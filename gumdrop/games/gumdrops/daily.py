"""Gumdrop Gatherer as a daily board: one level for each date."""

import dataclasses

from gumdrop.games import scenes
from gumdrop.games.gumdrops.daily_board import board_of
from gumdrop.games.gumdrops.levels import goal_status, with_levels
from gumdrop.kit import Game, GameKind, Part, Settings, Status, day_in_words, day_of


def as_daily(gatherer: GameKind) -> GameKind:
    levels = with_levels(gatherer)
    return dataclasses.replace(
        levels,
        name="daily",
        title="Gumdrop Daily",
        rules=f"{levels.rules}\nPar is the clicks that our solver took. Match it for three stars.",
        status=_status,
        previews_points=False,
        switches=(),
        levels=(),
        daily=board_of,
        shares_cards_with=levels.name,
        backdrop=_backdrop,
        last_line=lambda game: gatherer.last_line(game) if game.clicks else "",
    )


def _status(game: Game) -> Status:
    day = day_of(game.settings)
    level = board_of(day)
    figures: dict[str, int | str] = {
        "Score": game.score,
        "Clicks": f"{game.clicks} of {level.limits[-1]}",
        "Par": len(level.solution),
    }
    prompt = f"{day_in_words(day)}. Only your first finished try counts."
    return goal_status(game, level, figures, prompt)


def _backdrop(settings: Settings) -> list[Part]:
    return scenes.paint_scene(settings.round, seed=settings.round)
