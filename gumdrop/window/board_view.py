"""The middle of the window: the pieces, and all that is drawn behind and around them."""

from __future__ import annotations

import io
import time
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

from gumdrop.core import theme
from gumdrop.core.game_kind import Appearance
from gumdrop.core.grid import Cell, cells
from gumdrop.core.looks import Part, VisibleBoard
from gumdrop.core.shapes import box
from gumdrop.core.view import Bursts
from gumdrop.window import backdrop, bars, blast, markers
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Depth, Picture
from gumdrop.window.stage import Stage
from gumdrop.window.tk_layer.drawables import load_photo

if TYPE_CHECKING:
    from PIL.Image import Image

TRAY_PADDING = 6
# Each outline's colour, and the pixels by which it is bolder than usual.
OUTLINES = {
    Depth.REGION: (theme.ACCENT, 0),
    Depth.CURSOR: (theme.CURSOR, 0),
    Depth.SELECTION: (theme.GOLD, 2),
}


class BoardView:
    """It remembers what it shows, so that it can show it again at another size."""

    def __init__(
        self, stage: Stage, layout: Layout, appearance: Appearance, scene: Sequence[Part]
    ) -> None:
        self.layout = layout
        self.points: tuple[Cell, int, float] | None = None  # where, how many, and since when
        self.blast: tuple[blast.Blast, float] | None = None  # and since when
        self._stage, self._pieces, self._sheets = stage, stage.pieces, stage.sheets
        self._appearance, self._scene = appearance, scene
        self._size = (0, 0)
        self._last_changed: list[Cell] = []
        self._outlined: dict[Depth, Collection[Cell]] = {}
        self._strike: tuple[Cell, Cell] | None = None
        self._picture: Sequence[Part] | Image = ()

    def draw(self, board: VisibleBoard) -> None:
        controls = self._stage.controls
        if (len(board), len(board[0])) != self._size:
            if self._pieces.grid.rows != len(board) or self._pieces.grid.cols != len(board[0]):
                controls.cursor = (0, 0)
            self._size = (len(board), len(board[0]))
            controls.pieces_changed(cells(board))
            self._lay_out(board)
        if controls.closing:
            self._pieces.stop_drawing()
        if changed := self._pieces.show(board):
            self._last_changed = changed
            self.forget_aim_at(changed)

    def resize(self, layout: Layout) -> None:
        self.layout = layout
        if self._size != (0, 0):
            self._lay_out(self._pieces.shown)

    def forget_aim_at(self, changed: Iterable[Cell]) -> None:
        """These cells hold other pieces now, so what was aimed at the old ones no longer holds."""
        self._stage.controls.pieces_changed(changed if self._appearance.pieces_move else ())
        self.outline(Depth.REGION, ())
        self.show_badge(None)

    def outline(self, which: Depth, around: Collection[Cell]) -> None:
        self._outlined[which] = around
        lines = markers.outline(self.layout, self._pieces.grid, around, *OUTLINES[which])
        self._sheets[which].show(*lines)
        if which is Depth.REGION:
            self._sheets[Depth.GLOW].show(*markers.glow(lines))

    def show_badge(self, cell: Cell | None, piece: Hashable = None) -> None:
        """Pin a small picture of a piece to the corner of a cell, or take it away."""
        badge = []
        if cell and piece is not None:
            badge = markers.badge(self._pieces.grid, cell, self._appearance.look_of(piece))
        self._sheets[Depth.BADGE].show(*badge)

    def clear_strike(self) -> None:
        self._strike = None
        self._sheets[Depth.STRIKE].show()

    def strike(self, start: Cell, end: Cell) -> None:
        self._strike = start, end
        self._sheets[Depth.STRIKE].show(markers.strike(self._pieces.grid, start, end))

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        """Fill the board's area with a picture, trimming it if the board is not square."""
        self._picture = picture
        left, top, right, bottom = edges = self._pieces.grid.edges
        center, size = ((left + right) // 2, (top + bottom) // 2), (right - left, bottom - top)
        if isinstance(picture, Sequence):
            self._sheets[Depth.PICTURE].show(*backdrop.trimmed(picture, edges, edges))
        else:
            from PIL import ImageOps

            ImageOps.fit(picture, size).save(data := io.BytesIO(), "PPM")
            self._sheets[Depth.PICTURE].show(Picture(load_photo(data.getvalue()), center))

    def show_points(self, points: int) -> None:
        if self._last_changed:
            self.points = (markers.middle_of(self._last_changed), points, time.monotonic())
            self._move_points()

    def start_blast(self, bursts: Bursts) -> None:
        self.blast = blast.blast_of(bursts), time.monotonic()

    def move_effects(self) -> bool:
        """Bring the points earned and any blast up to date. Return whether either moved."""
        return any([self._move_points(), self._move_blast()])

    def _move_blast(self) -> bool:
        parts: Iterable[Part] = ()
        if self.blast and (gone := (time.monotonic() - self.blast[1]) / blast.SECONDS) < 1:
            parts = self.blast[0].graphics(self._pieces.grid, gone)
        else:
            self.blast = None
        return self._sheets[Depth.BLAST].show(*parts)

    def _move_points(self) -> bool:
        tag = []
        if self.points and (age := time.monotonic() - self.points[2]) < markers.POINTS_SECONDS:
            cell, points, _ = self.points
            tag = markers.points_tag(self.layout, self._pieces.grid.center(cell), points, age)
        else:
            self.points = None
        return self._sheets[Depth.POINTS].show(*tag)

    def _lay_out(self, board: VisibleBoard) -> None:
        layout = self.layout
        grid = layout.grid(*self._size)
        (left, top, right, bottom), pad = grid.edges, layout.scaled(TRAY_PADDING)
        tray = box(left - pad, top - pad, right + pad, bottom + pad, pad)
        self._sheets[Depth.TRAY].show(Part(tray, theme.TRAY))
        cover = Part(box(0, 0, layout.width, top - pad), theme.BACKGROUND)
        self._sheets[Depth.COVER].show(cover, *backdrop.above(self._scene, layout, top - pad))
        scenery = backdrop.around(self._scene, layout, (left, top - pad, right, bottom + pad))
        self._sheets[Depth.BACKDROP].show(*scenery)
        if layout.gutter:
            self._sheets[Depth.INDEXES].show(*markers.indexes(layout, grid))
        waiting = bars.message(layout, "Setting out the board...", theme.TEXT_SOFT)
        for share in self._pieces.lay_out(grid, self._appearance, board):
            self._sheets[Depth.HEADER].show(*bars.progress_bar(layout, share))
            self._sheets[Depth.FOOTER].show(waiting)
            self._stage.surface.paint()
            if self._stage.controls.closing:
                return
        self.show_picture(self._picture)
        for which, around in self._outlined.items():
            self.outline(which, around)
        if self._strike:
            self.strike(*self._strike)
