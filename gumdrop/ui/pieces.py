"""The board in the window: a few shapes a cell, which stay put and change their look."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from gumdrop.rules.grid import Cell, cells
from gumdrop.ui import depths, theme
from gumdrop.ui.layout import Grid, Layout
from gumdrop.ui.looks import NOTHING, Faces, Look, Part
from gumdrop.ui.shapes import Point, box, placed
from gumdrop.ui.surface import Label, Shape, Surface

if TYPE_CHECKING:
    from PIL.Image import Image

TRAY_PADDING = 6
CELLS_PER_BATCH = 25


class Slot:
    """The shapes of one cell."""

    def __init__(self, surface: Surface, needs: Look, center: Point, size: int) -> None:
        self._circle = surface.circle(depths.PIECES, center, size / 2) if needs.circle else None
        self._polygons = [surface.polygon(depths.PIECES) for _ in needs.parts]
        self._label = surface.label(depths.PIECES) if needs.label else None
        self.center = center
        self.size = size

    @property
    def shapes(self) -> list[Shape | Label]:
        return [shape for shape in (self._circle, *self._polygons, self._label) if shape]

    def show(self, look: Look) -> None:
        if self._circle:
            self._circle.color(look.circle, look.rim)
        for polygon, part in zip(self._polygons, look.parts, strict=False):
            polygon.trace(placed(part.points, self.center, self.size / 2))
            polygon.color(part.fill, part.edge)
        for polygon in self._polygons[len(look.parts) :]:
            polygon.color(None)
        if self._label:
            self._label.move_to(self.center)
            self._label.write(look.label, look.ink, self.size * 0.32)

    def move(self, center: Point, size: int) -> None:
        self.show(NOTHING)
        if self._circle and (center, size) != (self.center, self.size):
            self._circle.drawable.moveTo(*center)
            self._circle.drawable.setRadius(size / 2)
        self.center, self.size = center, size


class Pieces:
    def __init__(self, surface: Surface, layout: Layout, looks: Mapping[Hashable, Look]) -> None:
        self.grid = Grid(0, 0, 1, 0, 0)
        self.faces: list[list[Hashable]] = []
        self._surface = surface
        self._layout = layout
        self._looks = looks
        self._needs = Look(
            "",
            parts=max((look.parts for look in looks.values()), key=len),
            circle=next((look.circle for look in looks.values() if look.circle), None),
            label=max(look.label for look in looks.values()),
        )
        self._pool: list[Slot] = []
        self._slots: dict[Cell, Slot] = {}
        self._picture: list[Shape] = []
        self._tray = surface.polygon(depths.TRAY)
        self._tray.color(theme.TRAY)
        self._cover = surface.polygon(depths.COVER)
        self._cover.color(theme.BACKGROUND)

    def lay_out(self, rows: int, cols: int) -> Iterator[float]:
        """Make room for a board of a new size, and yield the share done now and then."""
        self.grid = grid = self._layout.grid(rows, cols)
        self.faces = [[None] * cols for _ in range(rows)]
        left, top, right, bottom = grid.edges
        pad = self._layout.scaled(TRAY_PADDING)
        self._tray.trace(box(left - pad, top - pad, right + pad, bottom + pad, pad))
        self._cover.trace(box(0, 0, self._layout.width, top - pad))
        self._slots = {}
        for spare in self._pool[rows * cols :]:
            spare.show(NOTHING)
        for index, cell in enumerate(cells(self.faces)):
            if index < len(self._pool):
                self._pool[index].move(grid.center(cell), grid.cell)
            else:
                if index % CELLS_PER_BATCH == 0:
                    yield index / (rows * cols)
                self._pool.append(Slot(self._surface, self._needs, grid.center(cell), grid.cell))
            self._slots[cell] = self._pool[index]

    def show(self, faces: Faces) -> list[Cell]:
        """Restyle the cells whose face has changed, and return them."""
        changed = []
        for row, (old, new) in enumerate(zip(self.faces, faces, strict=True)):
            if old != new:
                changed += [(row, col) for col, face in enumerate(new) if face != old[col]]
                old[:] = new
        for row, col in changed:
            if slot := self._slots.get((row, col)):
                slot.show(self._looks[faces[row][col]])
        return changed

    def stop_drawing(self) -> None:
        """From now on keep track of the faces only: the window is about to close."""
        self._slots = {}

    def shapes_of(self, group: Sequence[Cell]) -> list[Shape | Label]:
        return [
            shape for cell in group if cell in self._slots for shape in self._slots[cell].shapes
        ]

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        """Fill the board's area with a picture, trimming it if the board is not square."""
        left, top, right, bottom = self.grid.edges
        center = ((left + right) / 2, (top + bottom) / 2)
        if not isinstance(picture, Sequence):
            from PIL import ImageOps

            fitted = ImageOps.fit(picture, (right - left, bottom - top))
            self._surface.show_image(depths.PICTURE, fitted, center)
            return
        while len(self._picture) < len(picture):
            self._picture.append(self._surface.polygon(depths.PICTURE))
        for polygon, part in zip(self._picture, picture, strict=False):
            points = placed(part.points, center, max(right - left, bottom - top) / 2)
            polygon.trace([(min(max(x, left), right), min(max(y, top), bottom)) for x, y in points])
            polygon.color(part.fill)
        for polygon in self._picture[len(picture) :]:
            polygon.park()
