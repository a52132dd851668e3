"""Plays the frames in which pieces travel to their cells."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from gumdrop.rules.grid import Cell
from gumdrop.ui.motion import Easing, travel_seconds
from gumdrop.ui.pieces import Pieces
from gumdrop.ui.surface import Surface

FRAME_SECONDS = 1 / 120

Origins = Mapping[Cell, tuple[float, float]]


def bring_home(
    surface: Surface,
    pieces: Pieces,
    origins: Origins,
    easing: Easing,
    go_on: Callable[[], bool],
    seconds: float = 0,
) -> None:
    """Show each cell's shapes at its origin, then move them back while go_on allows."""
    size = pieces.grid.cell
    # Pieces on the same trip move as one, so a frame costs a few calls however many there are.
    trips: dict[tuple[float, float], list[Cell]] = defaultdict(list)
    for (row, col), (from_row, from_col) in origins.items():
        trips[(from_col - col) * size, (from_row - row) * size].append((row, col))
    longest = max(math.hypot(*trip) for trip in trips)
    seconds = seconds or travel_seconds(longest)

    with ExitStack() as stack:
        shifts = {
            trip: stack.enter_context(surface.displaced(pieces.shapes_of(group)))
            for trip, group in trips.items()
        }
        start = time.monotonic()
        while (now := time.monotonic()) < start + seconds and go_on():
            for (x, y), shift in shifts.items():
                to_go = easing((now - start) / seconds, math.hypot(x, y) / longest)
                shift(round(x * to_go), round(y * to_go))
            surface.paint()
            surface.catch_up()
            if (spare := now + FRAME_SECONDS - time.monotonic()) > 0:
                surface.wait(spare)
