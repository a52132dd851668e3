"""Draws a blast: a fireball where each item goes off, and sparks that fly as far as it reaches."""

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gumdrop.core.grid import SIDES, Cell
from gumdrop.core.looks import Part
from gumdrop.core.shapes import Point, star
from gumdrop.core.view import Bursts
from gumdrop.window.cells import Grid

SECONDS = 0.34
# Each frame redraws every one of them, so a long chain shows only a sample.
MOST_FIREBALLS, MOST_SPARKS = 5, 12
FLAME, GLARE = (255, 120, 40), (255, 226, 110)


class Blast(NamedTuple):
    fireballs: list[tuple[Cell, float]]  # each with its radius, in cells
    sparks: list[tuple[Cell, Cell]]  # from, and to

    def graphics(self, grid: Grid, gone: float) -> Iterator[Part]:
        """Return it as it looks when this share of its time has gone."""
        swell = math.sin(math.pi * gone**0.6)
        head, tail = min(1, gone * 2), max(0, gone * 2 - 1)
        for start, end in self.sparks:
            trip = grid.center(start), grid.center(end)
            yield Part(_dart(*trip, head, tail, grid.cell * 0.3 * swell), GLARE, FLAME)
        for color, share in (FLAME, 1), (GLARE, 0.62):
            for cell, radius in self.fireballs:
                reach = radius * grid.cell * swell * share
                yield Part(star(9, reach, reach * 0.62, grid.center(cell)), color)


def blast_of(bursts: Bursts) -> Blast:
    fireballs = [(cell, _radius(cell, hit)) for cell, hit in bursts.items() if hit]
    sparks = [(cell, end) for cell, hit in bursts.items() for end in _ends(cell, hit)]
    return Blast(
        fireballs[:: math.ceil(len(fireballs) / MOST_FIREBALLS) or 1],
        sparks[:: math.ceil(len(sparks) / MOST_SPARKS) or 1],
    )


def _radius(middle: Cell, hit: Collection[Cell]) -> float:
    """A fireball is as large as the share of the cells near it that are hit."""
    near = sum(_rings(middle, cell) <= 2 for cell in hit)
    return max(0.9, math.sqrt(near) / 2)


def _ends(middle: Cell, hit: Collection[Cell]) -> list[Cell]:
    """Return the cells beyond which the burst goes no further.

    >>> _ends((0, 1), {(0, 0), (0, 1), (0, 2), (0, 3)})
    [(0, 0), (0, 3)]
    """

    def is_an_end(cell: Cell) -> bool:
        beside = ((cell[0] + down, cell[1] + right) for down, right in SIDES)
        return all(_rings(middle, near) <= _rings(middle, cell) for near in beside if near in hit)

    return [cell for cell in sorted(hit) if cell != middle and is_an_end(cell)]


def _rings(middle: Cell, cell: Cell) -> int:
    return max(abs(cell[0] - middle[0]), abs(cell[1] - middle[1]))


def _dart(start: Point, end: Point, head: float, tail: float, width: float) -> tuple[Point, ...]:
    """Return a long thin kite on the way from start to end. head and tail are shares of it."""
    length = math.dist(start, end)
    x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length

    def at(share: float, aside: float = 0) -> Point:
        return start[0] + x * share * length - y * aside, start[1] + y * share * length + x * aside

    widest = tail + 0.8 * (head - tail)
    return at(head), at(widest, width), at(tail), at(widest, -width)
