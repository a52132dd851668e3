"""The help. Its numbers come from calc_points, so it stays true when a student changes them."""

from itertools import groupby

from gumdrop.games.gumdrops.combos import COMBOS, HOW_TO_COMBINE
from gumdrop.games.gumdrops.items import how_it_works, in_play
from gumdrop.kit import Settings

from board import calc_points

SIZES = range(2, 101)
MOST_TIERS = 5


def rules() -> str:
    how = "Click a gumdrop that touches another of its colour to gather the whole region."
    return f"{how}\n{_scoring()}"


def more_rules(settings: Settings) -> str:
    lines = []
    if settings.diagonals:
        lines.append("Gumdrops that touch by a corner are neighbours too.")
    if settings.goals:
        lines.append("To win, clear the pieces that the bar counts down.")
    lines += [how_it_works(number, settings) for number in in_play(settings)]
    if settings.combines:
        effects = dict.fromkeys(combo.does for combo in COMBOS.values())
        lines.append(" ".join([HOW_TO_COMBINE, *effects]))
    return "\n".join(dict.fromkeys(lines))  # both rockets have the same line


def _scoring() -> str:
    """Give the tiers of calc_points or, if it has none, some examples."""
    points = {size: calc_points(size) for size in SIZES}
    if all(isinstance(points[size], int | float) for size in SIZES):
        by_points_each = groupby(SIZES, lambda size: points[size] / size)
        (usual, _), *tiers = [(each, list(sizes)) for each, sizes in by_points_each]
        if len(tiers) < MOST_TIERS:
            words = [f"Each one earns {usual:g} points", *(_tier(*tier) for tier in tiers)]
            return f"{', '.join(words)}."
    return " ".join(f"A region of {size} earns {points[size]}." for size in (2, 5, 10))


def _tier(points_each: float, sizes: list[int]) -> str:
    words = f"{points_each:g} in a region of {sizes[0]}"
    if sizes[-1] == SIZES[-1]:
        return f"and {words} or more"
    return f"{words} to {sizes[-1]}" if len(sizes) > 1 else words
