"""What is drawn over the pieces: outlines, the cursor, a strike, and points earned."""

import math
import time
from collections.abc import Collection

from gumdrop.rules.grid import Cell
from gumdrop.ui import depths, theme
from gumdrop.ui.layout import Grid, Layout
from gumdrop.ui.outline import loops
from gumdrop.ui.shapes import Point, box
from gumdrop.ui.surface import OFFSTAGE, Shape, Surface
from gumdrop.ui.theme import RGB

POINTS_SECONDS = 0.45
POINTS_RISE = 16


class Outline:
    """A line around a set of cells, and perhaps a glow behind them."""

    def __init__(self, surface: Surface, color: RGB, width: int, glow: RGB | None = None) -> None:
        self._glow = surface.polygon(depths.GLOW)
        self._glow.color(glow)
        self._surface = surface
        self._color = color
        self._width = width
        self._lines: list[Shape] = []
        self._shown: tuple[Grid, Collection[Cell]] | None = None
        self._add_line()

    def show(self, grid: Grid, cells: Collection[Cell]) -> None:
        if (grid, cells) == self._shown:
            return
        self._shown = (grid, cells)
        borders = [
            _rounded([grid.corner(*corner) for corner in loop], grid.cell * 0.3)
            for loop in loops(cells)
        ]
        while len(self._lines) < len(borders):
            self._add_line()
        for line, border in zip(self._lines, borders, strict=False):
            line.trace(border)
        for line in self._lines[len(borders) :]:
            line.park()
        if borders:
            # One polygon for all the borders: a way there and back again encloses nothing.
            self._glow.trace([point for border in borders for point in (*border, borders[0][0])])
        else:
            self._glow.park()

    def _add_line(self) -> None:
        self._lines.append(self._surface.line(depths.MARKERS, self._width))
        self._lines[-1].color(edge=self._color)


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


class PointsTag:
    """The points that a move earned, drifting up from where its pieces were."""

    def __init__(self, surface: Surface, layout: Layout) -> None:
        self._layout = layout
        self._back = surface.polygon(depths.POINTS)
        self._back.color(theme.TRAY, theme.GOLD)
        self._label = surface.label(depths.POINTS)
        self._start: Point = OFFSTAGE
        self._half_size = (0.0, 0.0)
        self._since: float | None = None

    @property
    def showing(self) -> bool:
        return self._since is not None

    def show(self, grid: Grid, cells: Collection[Cell], points: int) -> None:
        self._label.write(f"+{points:,}", theme.GOLD, self._layout.scaled(15))
        width, height = self._label.size()
        half_width = width / 2 + self._layout.scaled(9)
        self._half_size = (half_width, height / 2 + self._layout.scaled(3))
        # The middle of a bent region may lie outside it, so take its nearest cell.
        middle = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
        x, y = grid.center(min(cells, key=lambda cell: math.dist(cell, middle)))
        self._start = (min(max(x, half_width), self._layout.width - half_width), y)
        self._since = time.monotonic()
        self.advance()

    def advance(self) -> bool:
        """Move on to where the tag should be now. Return whether anything changed."""
        if self._since is None:
            return False
        share = (time.monotonic() - self._since) / POINTS_SECONDS
        if share >= 1:
            self.hide()
            return True
        x, y = self._start[0], self._start[1] - self._layout.scaled(POINTS_RISE * share)
        half_width, half_height = self._half_size
        edges = (x - half_width, y - half_height, x + half_width, y + half_height)
        self._back.trace(box(*edges, radius=half_height))
        self._label.move_to((x, y))
        return True

    def hide(self) -> None:
        self._since = None
        self._back.park()
        self._label.move_to(OFFSTAGE)


class Markers:
    def __init__(self, surface: Surface, layout: Layout) -> None:
        width = 2 if layout.cell < 18 else layout.scaled(3)
        self.region = Outline(surface, theme.ACCENT, width, theme.GLOW)
        self.cursor = Outline(surface, theme.CURSOR, width)
        self.selection = Outline(surface, theme.GOLD, width + 2)
        self.points = PointsTag(surface, layout)
        self.strike_line = surface.line(depths.MARKERS, max(2, layout.cell / 12))
        self.strike_line.color(edge=theme.TEXT)

    def strike(self, grid: Grid, start: Cell, end: Cell) -> None:
        (x1, y1), (x2, y2) = grid.center(start), grid.center(end)
        over_x, over_y = (x2 - x1) * 0.2, (y2 - y1) * 0.2
        self.strike_line.trace([(x1 - over_x, y1 - over_y), (x2 + over_x, y2 + over_y)])
