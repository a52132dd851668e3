"""The board in the window: a few shapes a cell, which stay put and change their look."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from gumdrop.rules.grid import Cell, cells
from gumdrop.ui import depths, theme
from gumdrop.ui.layout import Grid, Layout
from gumdrop.ui.looks import NOTHING, Faces, Look, Part
from gumdrop.ui.shapes import Point, box, clipped, placed
from gumdrop.ui.surface import Label, Shape, Surface

if TYPE_CHECKING:
    from PIL.Image import Image

TRAY_PADDING = 6
CELLS_PER_BATCH = 25
SMALLEST_WITH_ORNAMENTS = 20


class Slot:
    """The shapes of one cell. Each is made when a look first needs it, and kept."""

    def __init__(self, surface: Surface, center: Point, size: int) -> None:
        self._surface = surface
        self._center = center
        self._size = size
        self._circle: Shape | None = None
        self._polygons: list[Shape] = []
        self._label: Label | None = None

    @property
    def shapes(self) -> list[Shape | Label]:
        return [shape for shape in (self._circle, *self._polygons, self._label) if shape]

    def show(self, look: Look) -> None:
        center, radius = self._center, self._size / 2
        if look.circle and not self._circle:
            self._circle = self._surface.circle(depths.CIRCLES, center, radius)
        if self._circle:
            self._circle.color(look.circle)

        roomy = self._size >= SMALLEST_WITH_ORNAMENTS
        parts = [part for part in look.parts if roomy or not part.ornament]
        while len(self._polygons) < len(parts):
            self._polygons.append(self._surface.polygon(depths.POLYGONS))
        for polygon, part in zip(self._polygons, parts, strict=False):
            polygon.trace(placed(part.points, center, radius))
            polygon.color(part.fill, part.edge)
        for polygon in self._polygons[len(parts) :]:
            polygon.color(None)

        if look.label and not self._label:
            self._label = self._surface.label(depths.LABELS)
        if self._label:
            self._label.move_to(center)
            self._label.write(look.label, look.ink, self._size * 0.32)

    def move(self, center: Point, size: int) -> None:
        self._center, self._size = center, size
        if self._circle:
            self._circle.drawable.moveTo(*center)
            self._circle.drawable.setRadius(size / 2)


class Pieces:
    def __init__(self, surface: Surface, layout: Layout, looks: Mapping[Hashable, Look]) -> None:
        self.grid = Grid(0, 0, 1, 0, 0)
        self.faces: list[list[Hashable]] = []
        self._surface = surface
        self._layout = layout
        self._looks = looks
        self._pool: list[Slot] = []
        self._slots: dict[Cell, Slot] = {}
        self._picture: list[Shape] = []
        self._tray = surface.polygon(depths.TRAY)
        self._tray.color(theme.TRAY)
        self._cover = surface.polygon(depths.COVER)
        self._cover.color(theme.BACKGROUND)

    def lay_out(self, faces: Faces) -> Iterator[float]:
        """Show a board of a new size, and yield the share done now and then."""
        rows, cols = len(faces), len(faces[0])
        self.grid = grid = self._layout.grid(rows, cols)
        self.faces = [list(line) for line in faces]
        left, top, right, bottom = grid.edges
        pad = self._layout.scaled(TRAY_PADDING)
        self._tray.trace(box(left - pad, top - pad, right + pad, bottom + pad, pad))
        self._cover.trace(box(0, 0, self._layout.width, top - pad))
        self._slots = {}
        for spare in self._pool[rows * cols :]:
            spare.show(NOTHING)
        for index, (row, col) in enumerate(cells(faces)):
            center = grid.center((row, col))
            if index < len(self._pool):
                self._pool[index].move(center, grid.cell)
            else:
                if index % CELLS_PER_BATCH == 0:
                    yield index / (rows * cols)
                self._pool.append(Slot(self._surface, center, grid.cell))
            self._slots[row, col] = self._pool[index]
            self._pool[index].show(self._looks[faces[row][col]])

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
        scale = max(right - left, bottom - top) / 2
        outlines = [
            clipped(placed(part.points, center, scale), *self.grid.edges) for part in picture
        ]
        visible = [pair for pair in zip(outlines, picture, strict=True) if len(pair[0]) > 2]
        while len(self._picture) < len(visible):
            self._picture.append(self._surface.polygon(depths.PICTURE))
        for polygon, (outline, part) in zip(self._picture, visible, strict=False):
            polygon.trace(outline)
            polygon.color(part.fill, part.edge)
        for polygon in self._picture[len(visible) :]:
            polygon.park()
