"""Where moving pieces come from, and how far along they are at each moment."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from gumdrop.core.grid import EMPTY, Cell
from gumdrop.core.looks import VisibleBoard
from gumdrop.window.stage import Stage
from gumdrop.window.strips import movers

# From the share of the time gone, and a trip's length as a share of the longest one,
# to the share of that trip still to go.
Easing = Callable[[float, float], float]

Origins = Mapping[Cell, tuple[float, float]]

FRAME_SECONDS = 1 / 120
SHAKE_SECONDS = 0.2


def animate(
    stage: Stage,
    origins: Origins,
    easing: Easing,
    go_on: Callable[[], bool],
    seconds: float = 0,
) -> None:
    """Show each cell's shapes at its origin, and move them to their cell while go_on allows."""
    surface, size = stage.surface, stage.pieces.grid.cell
    # Pieces on the same trip move as one, so a frame costs a few calls however many there are.
    trips: dict[tuple[float, float], list[Cell]] = defaultdict(list)
    for (row, col), (from_row, from_col) in origins.items():
        trips[(from_col - col) * size, (from_row - row) * size].append((row, col))
    longest = max(math.hypot(*trip) for trip in trips)
    if longest == 0:
        return
    seconds = seconds or travel_seconds(longest)

    with ExitStack() as stack:
        groups = stack.enter_context(movers(stage, list(trips.values())))
        shifts = {
            trip: stack.enter_context(surface.displaced(shapes))
            for trip, shapes in zip(trips, groups, strict=True)
        }
        start, gone = time.monotonic(), 0.0
        # The landing is a frame too, so that it does not wait for the strips to be put away.
        while gone < 1 and go_on():
            now = time.monotonic()
            gone = min(1, (now - start) / seconds)
            for (x, y), shift in shifts.items():
                to_go = easing(gone, math.hypot(x, y) / longest)
                shift(round(x * to_go), round(y * to_go))
            surface.paint()
            surface.catch_up()
            if gone < 1 and (spare := now + FRAME_SECONDS - time.monotonic()) > 0:
                surface.wait(spare)


def fall_origins(before: VisibleBoard) -> dict[Cell, Cell]:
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


def falling(gone: float, length: float) -> float:
    """All pieces gather speed together, so the ones with less far to go land first."""
    return max(0, 1 - gone * (0.6 + 0.4 * gone) / length)


def gliding(gone: float, length: float) -> float:
    """Start briskly and slow down on arrival."""
    return (1 - gone) * (1 - 0.4 * gone)


def shaking(gone: float, length: float) -> float:
    return math.sin(gone * 4 * math.pi) * (1 - gone)
