"""Where moving pieces come from, and how far along they are at each moment."""

import math
from collections.abc import Callable

from board import EMPTY
from gumdrop.rules.grid import Cell
from gumdrop.ui.looks import Faces

# From the share of the time gone and the cells to travel, to the share of the way still to go.
Easing = Callable[[float, float], float]

SLIDE_SECONDS = 0.18
SHAKE_SECONDS = 0.2


def fall_origins(before: Faces) -> dict[Cell, Cell]:
    """Return where the piece in each cell falls from, once the gaps in before have closed.

    New pieces come from the rows above the board, which are negative.

    >>> fall_origins([[3], [0], [2]])
    {(1, 0): (0, 0), (0, 0): (-1, 0)}
    """
    origins = {}
    rows = len(before)
    for col in range(len(before[0])):
        sources = [row for row in reversed(range(rows)) if before[row][col] != EMPTY]
        sources += range(-1, len(sources) - rows - 1, -1)
        for row, source in zip(reversed(range(rows)), sources, strict=True):
            if source != row:
                origins[row, col] = (source, col)
    return origins


def fall_seconds(longest: float) -> float:
    return min(0.3, 0.12 + 0.06 * math.sqrt(longest))


def falling(longest: float) -> Easing:
    """All pieces gather speed together, so the ones with less far to go land first."""

    def still_to_go(time: float, distance: float) -> float:
        fallen = longest * time * (0.45 + 0.55 * time)
        return max(0, 1 - fallen / distance)

    return still_to_go


def gliding(time: float, distance: float) -> float:
    """Start briskly and slow down on arrival."""
    return (1 - time) * (1 - 0.6 * time)


def shaking(time: float, distance: float) -> float:
    return math.sin(time * 4 * math.pi) * (1 - time)
