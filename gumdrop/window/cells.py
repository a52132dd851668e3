"""From cells to pixels and back: each gumdrop's Circle, and the cell under a click.

x grows to the right and y grows downwards, so x goes with the column and y with the row.

    (left, top)
        +------+------+
        | 0, 0 | 0, 1 |     With cells of 40 pixels, a click 55 to the right of
        +------+------+     the corner and 10 below it is in column 55 // 40 = 1
        | 1, 0 | 1, 1 |     and row 10 // 40 = 0.
        +------+------+
"""

from typing import NamedTuple

from cs1graphics import Circle, Color, Point


class Grid(NamedTuple):
    """Where the board lies in the window."""

    rows: int
    cols: int
    cell: int  # the width and height of one cell
    left: int
    top: int

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        """Return the (row, col) that holds a pixel, or None if it is off the board.

        >>> grid = Grid(rows=2, cols=2, cell=40, left=20, top=80)
        >>> grid.cell_at(75, 90), grid.cell_at(19, 80)
        ((0, 1), None)
        """
        row = (y - self.top) // self.cell
        col = (x - self.left) // self.cell
        if 0 <= row < self.rows and 0 <= col < self.cols:
            return row, col
        return None

    def corner(self, row: float, col: float) -> tuple[float, float]:
        """Return the (x, y) of a cell's top left corner."""
        return self.left + col * self.cell, self.top + row * self.cell

    def center(self, cell: tuple[int, int]) -> tuple[float, float]:
        """Return the (x, y) of a cell's middle, half a cell on from its corner."""
        row, col = cell
        return self.corner(row + 0.5, col + 0.5)

    @property
    def edges(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the whole board."""
        right = self.left + self.cols * self.cell
        bottom = self.top + self.rows * self.cell
        return self.left, self.top, right, bottom


def make_circle(grid: Grid, cell: tuple[int, int]) -> Circle:
    """Return a circle that fills the cell. It is made once, and stays for the whole game."""
    x, y = grid.center(cell)
    return Circle(grid.cell / 2, Point(x, y))


def color_circle(circle: Circle, color: Color) -> None:
    """Show another gumdrop in a cell. That is far quicker than making a new circle."""
    circle.setFillColor(color)


def move_circle(circle: Circle, grid: Grid, cell: tuple[int, int]) -> None:
    """Fit a circle to its cell again, when the board has a new size."""
    x, y = grid.center(cell)
    circle.moveTo(x, y)
    circle.setRadius(grid.cell / 2)
