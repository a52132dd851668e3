"""Where moving pieces come from, and how far along they are at each moment."""

import math
from collections.abc import Callable

from board import EMPTY
from gumdrop.rules.grid import Cell
from gumdrop.ui.looks import Faces

# From the share of the time gone, and a trip's length as a share of the longest one,
# to the share of that trip still to go.
Easing = Callable[[float, float], float]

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


def travel_seconds(pixels: float) -> float:
    """A short trip is quick, because below a pixel a frame it would stutter."""
    return min(0.3, 0.027 * math.sqrt(pixels))


def falling(time: float, length: float) -> float:
    """All pieces gather speed together, so the ones with less far to go land first."""
    return max(0, 1 - time * (0.6 + 0.4 * time) / length)


def gliding(time: float, length: float) -> float:
    """Start briskly and slow down on arrival."""
    return (1 - time) * (1 - 0.4 * time)


def shaking(time: float, length: float) -> float:
    return math.sin(time * 4 * math.pi) * (1 - time)
