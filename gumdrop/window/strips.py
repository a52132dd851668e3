"""Keeps a large fall smooth. Tk takes as long over a small picture as over a whole column."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gumdrop.core.grid import Cell
from gumdrop.window.sheet import Depth, Picture
from gumdrop.window.stage import Stage
from gumdrop.window.tk_layer.drawables import Drawable, Photo, stacked

FEWEST_PIECES = 150  # with fewer, making the strips costs more than it saves
OFF_THE_CANVAS = (-50_000, 0)


@contextmanager
def movers(stage: Stage, groups: Sequence[list[Cell]]) -> Iterator[list[list[Drawable]]]:
    """Give the shapes to move for each group of cells.

    When many pieces move, those of a column are pasted into one strip, which goes in their place.
    """
    pieces, sheet, grid = stage.pieces, stage.sheets[Depth.STRIPS], stage.pieces.grid
    if sum(map(len, groups)) < FEWEST_PIECES or not stage.sheets[Depth.PICTURE].is_blank:
        yield [pieces.shapes_of(group) for group in groups]
        return

    tiles = {cell: tile for group in groups for cell in group if (tile := pieces.tile(cell))}
    columns: dict[tuple[int, int], dict[int, Photo]] = defaultdict(dict)
    for index, group in enumerate(groups):
        for row, col in tiles.keys() & group:
            columns[index, col][row] = tiles[row, col]

    def strip(col: int, column: dict[int, Photo]) -> Picture:
        photo = stacked({row - min(column): tile for row, tile in column.items()}, grid.cell)
        left, top = grid.corner(min(column), col)
        return Picture(photo, (left + grid.cell // 2, top + photo.height() // 2))

    sheet.show(*(strip(col, column) for (_, col), column in columns.items()))
    shapes = [pieces.shapes_of(set(group) - tiles.keys()) for group in groups]
    for (index, _), shape in zip(columns, sheet.shapes, strict=False):
        shapes[index].append(shape)
    try:
        with stage.surface.displaced(pieces.shapes_of(tiles)) as shift:
            shift(*OFF_THE_CANVAS)
            yield shapes
    finally:
        sheet.show()
