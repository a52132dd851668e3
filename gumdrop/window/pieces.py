"""The board in the window: a few shapes a cell, which stay put and change their look."""

from collections.abc import Hashable, Iterable, Iterator, Mapping

from gumdrop.core import theme
from gumdrop.core.grid import Cell, cells
from gumdrop.core.looks import NOTHING, Look, Part, VisibleBoard
from gumdrop.core.shapes import placed
from gumdrop.window.cells import Grid, color_circle, make_circle, move_circle
from gumdrop.window.sheet import Depth, Figure, Sheet, Words, library_color
from gumdrop.window.tk_layer.surface import Drawable, Surface

CELLS_PER_BATCH = 25
SMALLEST_WITH_ORNAMENTS = 20


class Slot:
    """The shapes of one cell. Each is made when a look first needs it, and kept."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.circle: Drawable = None
        self._sheet = Sheet(surface, Depth.PIECES)

    @property
    def shapes(self) -> list[Drawable]:
        return [shape for shape in (self.circle, *self._sheet.shapes) if shape]

    def show(self, grid: Grid, cell: Cell, look: Look) -> None:
        color = library_color(look.circle)
        if look.circle and not self.circle:
            self.circle = self._surface.add(Depth.CIRCLES, make_circle(grid, cell))
            self.circle.setBorderColor(library_color(None))
        if self.circle:
            color_circle(self.circle, color)

        center, under = grid.center(cell), color.getColorValue()
        figures: list[Figure] = [
            Part(
                placed(p.points, center, grid.cell / 2), theme.mix(under, p.fill, p.opacity), p.edge
            )
            for p in look.parts
            if grid.cell >= SMALLEST_WITH_ORNAMENTS or not p.ornament
        ]
        if look.label:
            figures.append(Words(look.label, center, grid.cell * 0.32, look.ink))
        self._sheet.show(*figures)


class Pieces:
    def __init__(self, surface: Surface) -> None:
        self.grid = Grid(0, 0, 1, 0, 0)
        self.shown: list[list[Hashable]] = []
        self._surface = surface
        self._looks: Mapping[Hashable, Look] = {}
        self._pool: list[Slot] = []
        self._slots: dict[Cell, Slot] = {}

    def lay_out(
        self, grid: Grid, looks: Mapping[Hashable, Look], board: VisibleBoard
    ) -> Iterator[float]:
        """Show a board in a new place or with new looks. Yield the share done now and then."""
        self.grid, self._looks, self._slots = grid, looks, {}
        self.shown = [list(line) for line in board]
        count = grid.rows * grid.cols
        for spare in self._pool[count:]:
            spare.show(grid, (0, 0), NOTHING)
        for index, (row, col) in enumerate(cells(board)):
            if index == len(self._pool):
                if index % CELLS_PER_BATCH == 0:
                    yield index / count
                self._pool.append(Slot(self._surface))
            slot = self._slots[row, col] = self._pool[index]
            if slot.circle:
                move_circle(slot.circle, grid, (row, col))
            slot.show(grid, (row, col), looks[board[row][col]])

    def show(self, board: VisibleBoard) -> list[Cell]:
        """Restyle the cells that hold something new, and return them."""
        changed = []
        for row, (old, new) in enumerate(zip(self.shown, board, strict=True)):
            if old != new:
                changed += [(row, col) for col, value in enumerate(new) if value != old[col]]
                old[:] = new
        for row, col in changed:
            if slot := self._slots.get((row, col)):
                slot.show(self.grid, (row, col), self._looks[board[row][col]])
        return changed

    def stop_drawing(self) -> None:
        """From now on only keep track of the board: the window is about to close."""
        self._slots = {}

    def shapes_of(self, group: Iterable[Cell]) -> list[Drawable]:
        slots = (self._slots[cell] for cell in group if cell in self._slots)
        return [shape for slot in slots for shape in slot.shapes]
