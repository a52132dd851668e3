"""The board in the window: a few shapes a cell, which stay put and change their look."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache

from gumdrop.core.game_kind import Appearance
from gumdrop.core.grid import Cell, cells, neighbors
from gumdrop.core.looks import NOTHING, Look, VisibleBoard
from gumdrop.core.shapes import Point
from gumdrop.core.theme import RGB
from gumdrop.window.cells import Grid, color_circle, make_circle, move_circle
from gumdrop.window.sheet import Depth, Graphic, Picture, Sheet, Words, library_color
from gumdrop.window.sprites import SpriteStyle, sprite_png
from gumdrop.window.tk_layer.drawables import Drawable, Photo, load_photo, set_overlay
from gumdrop.window.tk_layer.surface import Surface

CELLS_PER_BATCH = 300
SMALLEST_ICON = 8


def _in_numbers(color: RGB | str) -> RGB:
    numbers: RGB = library_color(color).getColorValue()
    return numbers


def sprite(look: Look, size: int, style: SpriteStyle) -> Photo:
    return load_photo(sprite_png(look, size, style, _in_numbers))


def icon(look: Look, middle: Point, size: int) -> Picture:
    """Return a piece as a picture, for a bar, a card or the menu."""
    return Picture(_icon_photo(look, max(SMALLEST_ICON, size)), (int(middle[0]), int(middle[1])))


@lru_cache(maxsize=64)
def _icon_photo(look: Look, size: int) -> Photo:
    return sprite(look, size, SpriteStyle.ALONE)


class Slot:
    """One cell's circle, the sprite over it, and a label. Each is made when first needed."""

    def __init__(self, surface: Surface) -> None:
        self.look = NOTHING
        self._surface = surface
        self._circle: Drawable = None
        self._sheet = Sheet(surface, Depth.PIECES)

    @property
    def shapes(self) -> list[Drawable]:
        return [self._circle, *self._sheet.shapes] if self._circle else self._sheet.shapes

    def move(self, grid: Grid, cell: Cell) -> None:
        if self._circle:
            move_circle(self._circle, grid, cell)

    def show(self, grid: Grid, cell: Cell, look: Look, photo: Photo | None) -> None:
        self.look = look
        if look.circle and not self._circle:
            self._circle = self._surface.add(Depth.CIRCLES, make_circle(grid, cell))
        if self._circle:
            color_circle(self._circle, library_color(look.circle))
            # One that reaches out of its cell must lie over the neighbours' circles too.
            fits = photo and look.circle and photo.width() == grid.cell
            set_overlay(self._circle, photo if fits else None)
            photo = None if fits else photo
        x, y = grid.center(cell)
        graphics: list[Graphic] = [Picture(photo, (int(x), int(y)))] if photo else []
        if look.label:
            size = grid.cell * (0.32 if len(look.label) < 4 else 0.2)
            graphics.append(Words(look.label, (x, y), size * look.label_size, look.ink, grid.cell))
        self._sheet.show(*graphics)


class Pieces:
    _appearance: Appearance

    def __init__(self, surface: Surface) -> None:
        self.grid = Grid(0, 0, 1, 0, 0)
        self.shown: list[list[Hashable]] = []
        self._surface = surface
        self._pool: list[Slot] = []
        self._slots: dict[Cell, Slot] = {}
        self._sprites: dict[object, tuple[Look, Photo]] = {}

    def lay_out(self, grid: Grid, appearance: Appearance, board: VisibleBoard) -> Iterator[float]:
        """Show a board in a new place or for another game. Yield the share done now and then."""
        moved = grid != self.grid or not self._slots
        if moved or appearance is not self._appearance:
            self._sprites = {}
        self.grid, self._appearance, self._slots = grid, appearance, {}
        self.shown = [list(line) for line in board]
        count = grid.rows * grid.cols
        self.clear(keep=count)
        for index, cell in enumerate(cells(board)):
            if index == len(self._pool):
                if index % CELLS_PER_BATCH == 0 and count - index > CELLS_PER_BATCH / 2:
                    yield index / count
                self._pool.append(Slot(self._surface))
            self._slots[cell] = self._pool[index]
            if moved:
                self._slots[cell].move(grid, cell)
            self._restyle(cell, self._look_at(cell))

    def show(self, board: VisibleBoard) -> list[Cell]:
        """Restyle the cells that hold something new, and return them."""
        changed = []
        for row, (old, new) in enumerate(zip(self.shown, board, strict=True)):
            if old != new:
                changed += [(row, col) for col, value in enumerate(new) if value != old[col]]
                old[:] = new
        touched = set(changed)
        if self._appearance.look_at:
            touched.update(near for cell in changed for near in neighbors(board, cell, True))
        for cell in touched & self._slots.keys():
            if (look := self._look_at(cell)) is not self._slots[cell].look:
                self._restyle(cell, look)
        return changed

    def clear(self, keep: int = 0) -> None:
        for spare in self._pool[keep:]:
            spare.show(self.grid, (0, 0), NOTHING, None)
        self._slots = {}

    def stop_drawing(self) -> None:
        """From now on only keep track of the board: the window is about to close."""
        self._slots = {}

    def shapes_of(self, group: Iterable[Cell]) -> list[Drawable]:
        slots = (self._slots[cell] for cell in group if cell in self._slots)
        return [shape for slot in slots for shape in slot.shapes]

    def tile(self, cell: Cell) -> Photo | None:
        """Return the cell as one square picture, if that is all there is to its piece."""
        look = self._slots[cell].look if cell in self._slots else NOTHING
        tile = self._sprite(look, SpriteStyle.TILE)
        return tile if tile and not look.label and tile.width() == self.grid.cell else None

    def _look_at(self, cell: Cell) -> Look:
        if self._appearance.look_at:
            return self._appearance.look_at(self.shown, cell)
        return self._appearance.look_of(self.shown[cell[0]][cell[1]])

    def _restyle(self, cell: Cell, look: Look) -> None:
        self._slots[cell].show(self.grid, cell, look, self._sprite(look, SpriteStyle.OVERLAY))

    def _sprite(self, look: Look, style: SpriteStyle) -> Photo | None:
        if not look.parts and not look.circle:
            return None
        key = id(look.parts), look.circle, style  # the look is kept too, so its id is never reused
        if key not in self._sprites:
            self._sprites[key] = look, sprite(look, self.grid.cell, style)
        return self._sprites[key][1]
