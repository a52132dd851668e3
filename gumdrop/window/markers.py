"""What is drawn around and over the pieces: outlines, a glow, a badge, a strike, and points."""

import math
from collections import defaultdict
from collections.abc import Collection

from gumdrop.core import theme
from gumdrop.core.grid import Cell
from gumdrop.core.looks import Look, Part
from gumdrop.core.shapes import Point, box, regular
from gumdrop.window.cells import Grid
from gumdrop.window.layout import Layout
from gumdrop.window.pieces import icon
from gumdrop.window.sheet import Graphic, Line, Words

Corner = tuple[int, int]  # the top left corner of the cell with the same (row, col)

POINTS_SECONDS = 0.45
POINTS_RISE = 16


def outline(
    layout: Layout, grid: Grid, cells: Collection[Cell], color: theme.RGB, bolder: int = 0
) -> list[Line]:
    width = bolder + (2 if grid.cell < 18 else layout.scaled(3))
    borders = ([grid.corner(*corner) for corner in loop] for loop in loops(cells))
    return [
        Line(_rounded(border, min(grid.cell * 0.3, layout.scaled(12))), color, width)
        for border in borders
    ]


def glow(lines: list[Line]) -> list[Part]:
    """Fill an outline, as one polygon: a way there and back again encloses nothing."""
    points = tuple(point for line in lines for point in (*line.points, lines[0].points[0]))
    return [Part(points, theme.GLOW)] if lines else []


def badge(grid: Grid, cell: Cell, look: Look) -> list[Graphic]:
    """Return a piece in a gold ring, above and to the left of a cell, clear of the pointer."""
    middle = grid.corner(cell[0] + 0.12, cell[1] + 0.12)
    return [
        Part(regular(24, grid.cell * 0.45, middle), theme.GOLD),
        Part(regular(24, grid.cell * 0.39, middle), theme.TRAY),
        icon(look, middle, round(grid.cell * 0.72)),
    ]


def indexes(layout: Layout, grid: Grid) -> list[Words]:
    """Return the numbers of the rows and columns. Small cells have room only for every fifth."""
    size, away = layout.scaled(11), layout.scaled(18)
    step = 1 if grid.cell >= layout.scaled(20) else 5
    rows = [(row, (grid.left - away, grid.center((row, 0))[1])) for row in range(grid.rows)]
    cols = [(col, (grid.center((0, col))[0], grid.top - away)) for col in range(grid.cols)]
    return [
        Words(str(index), at, size, theme.TEXT_SOFT) for index, at in rows[::step] + cols[::step]
    ]


def strike(grid: Grid, start: Cell, end: Cell) -> Line:
    (x1, y1), (x2, y2) = grid.center(start), grid.center(end)
    over_x, over_y = (x2 - x1) * 0.2, (y2 - y1) * 0.2
    ends = [(x1 - over_x, y1 - over_y), (x2 + over_x, y2 + over_y)]
    return Line(ends, theme.TEXT, max(2, grid.cell / 12))


def middle_of(cells: Collection[Cell]) -> Cell:
    """The middle of a bent region may lie outside it, so take its nearest cell."""
    middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: math.dist(cell, middle))


def points_tag(layout: Layout, start: Point, points: int, age: float) -> list[Graphic]:
    """Return the points that a move earned, drifting up as they age."""
    words = Words(f"+{points:,}", start, layout.scaled(15), theme.GOLD)
    width, height = words.measure()
    half_width, half_height = width / 2 + layout.scaled(9), height / 2 + layout.scaled(3)
    x = min(max(start[0], half_width), layout.width - half_width)
    y = start[1] - layout.scaled(POINTS_RISE * age / POINTS_SECONDS)
    back = box(x - half_width, y - half_height, x + half_width, y + half_height, half_height)
    return [Part(back, theme.TRAY, theme.GOLD), words._replace(at=(x, y))]


def loops(cells: Collection[Cell]) -> list[list[Corner]]:
    """Return the corners at which each closed border turns. A hole has a border of its own.

    >>> loops({(0, 0), (0, 1)})
    [[(0, 0), (0, 2), (1, 2), (1, 0)]]
    """
    inside = set(cells)
    edges: dict[Corner, list[Corner]] = defaultdict(list)
    for row, col in sorted(inside):
        corners = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)]
        across = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
        for side in range(4):
            if across[side] not in inside:
                edges[corners[side]].append(corners[(side + 1) % 4])

    found = []
    for start in list(edges):
        path = []
        corner = start
        while edges[corner]:
            path.append(corner)
            corner = edges[corner].pop()
        if path:
            found.append(_turns(path))
    return found


def _turns(path: list[Corner]) -> list[Corner]:
    befores, afters = [path[-1], *path[:-1]], [*path[1:], path[0]]
    return [
        corner
        for before, corner, after in zip(befores, path, afters, strict=True)
        if before[0] != after[0] and before[1] != after[1]
    ]


def _rounded(corners: list[Point], radius: float) -> list[Point]:
    """Return a closed path through the corners, with each one rounded off."""
    path = []
    for index, (x, y) in enumerate(corners):
        ways = []
        for other in (corners[index - 1], corners[(index + 1) % len(corners)]):
            length = math.dist(other, (x, y))
            ways.append(((other[0] - x) / length * radius, (other[1] - y) / length * radius))
        (back_x, back_y), (on_x, on_y) = ways
        for back, on in ((1, 0), (0.5, 0.13), (0.13, 0.5), (0, 1)):
            path.append((x + back * back_x + on * on_x, y + back * back_y + on * on_y))
    return [*path, path[0]]
