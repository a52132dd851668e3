"""The help. Its numbers come from calc_points, so it stays true when a student changes them."""

from itertools import groupby

from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.kit import Settings

from board import calc_points

SIZES = range(2, 101)
MOST_TIERS = 5


def rules() -> str:
    how = "Click a gumdrop that touches another of its colour to gather the whole region."
    return f"{how}\n{_scoring()}"


def more_rules(settings: Settings) -> str:
    lines = ["Gumdrops that touch by a corner are neighbours too."] * settings.diagonals
    return "\n".join(lines + [item.help for item in ITEMS.values() if settings.items])


def _scoring() -> str:
    points = {size: calc_points(size) for size in SIZES}
    if all(isinstance(points[size], int | float) for size in SIZES):
        tiers = [
            (each, [*sizes]) for each, sizes in groupby(SIZES, lambda size: points[size] / size)
        ]
        if len(tiers) <= MOST_TIERS:
            words = [f"Each one earns {tiers[0][0]:g} points"]
            for each, sizes in tiers[1:]:
                upto = " or more" if SIZES[-1] in sizes else f" to {sizes[-1]}" * (len(sizes) > 1)
                words.append(
                    f"{'and ' * (SIZES[-1] in sizes)}{each:g} in a region of {sizes[0]}{upto}"
                )
            return f"{', '.join(words)}."
    return " ".join(f"A region of {size} earns {points[size]}." for size in (2, 5, 10))
