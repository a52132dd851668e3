"""Gumdrop Gatherer: click groups of gumdrops until you reach the target score.

The program asks for the size of the board and the score to play to. Clicking a
gumdrop that touches another of its colour gathers the whole region. The gumdrops
above it fall, and new ones fill the gaps.

A board is a list of rows, and a cell is board[row][col]. In a cell, 1 to 4 are
colours, 0 is empty, and -1 is a gumdrop that is marked to disappear.
"""

import random

from simplegraphics import *

Board = list[list[int]]  # "board: Board" below only tells the reader what to pass

CELL = 40  # the width and height of a cell, in pixels


def make_empty_board(rows: int, cols: int) -> Board:
    """Return a board of zeros. Each row is a list of its own.

    make_empty_board(2, 3) returns [[0, 0, 0], [0, 0, 0]].
    """
    raise NotImplementedError("write make_empty_board")


def fill_board(board: Board) -> None:
    """Put a random 1 to 4 in each empty cell.

    [[0, 3, 0]] might become [[2, 3, 4]].
    """
    raise NotImplementedError("write fill_board")


def has_identical_neighbor(board: Board, row: int, col: int) -> bool:
    """Return whether the cell above, below, left or right of this one has its colour.

    In [[1, 3],   that is True for (0, 0), and False for (0, 1).
        [1, 4]]
    """
    raise NotImplementedError("write has_identical_neighbor")


def spread(board: Board, num: int) -> int:
    """Mark each cell that holds num and touches a marked cell. Return how many.

    With num 4, [[-1, 4, 4, 2]] becomes [[-1, -1, 4, 2]], and it returns 1.
    """
    raise NotImplementedError("write spread")


def replace(board: Board) -> int:
    """Empty each marked cell. Return how many.

    [[-1, -1, 2]] becomes [[0, 0, 2]], and it returns 2.
    """
    raise NotImplementedError("write replace")


def gravity(board: Board) -> int:
    """Drop each gumdrop that has a gap below it by one row. Return how many moved.

    [[1], [2], [0], [0]] becomes [[0], [1], [2], [0]], and it returns 2.
    """
    raise NotImplementedError("write gravity")


def calc_points(numreplaced: int) -> int:
    """Return a region's points: 10 a gumdrop, 50 each from 5 up, and 100 each from 10 up.

    calc_points(4) is 40, calc_points(5) is 250, and calc_points(10) is 1000.
    """
    raise NotImplementedError("write calc_points")


def draw_board(board: Board) -> None:
    """Clear the window, then draw a filled circle for each gumdrop.

    Use set_color(color), then draw_filled_circle(x, y, radius).
    The middle of a cell is at x = col * CELL + CELL / 2, y = row * CELL + CELL / 2.
    """
    raise NotImplementedError("write draw_board")


def print_board(board: Board) -> None:
    """Print the numbers, one row to a line. Call it anywhere, to see what a function did."""
    raise NotImplementedError("write print_board")


def main() -> None:
    # 1. Ask for the number of rows, and of columns.
    # 2. Ask for the score to play to.

    # 3. Open a window that fits the board. Make a board, fill it and draw it.
    #    These three lines only show that the graphics work. Replace the first two.
    open_canvas(400, 200)
    draw_string("It runs! Click to close.", 200, 100, 16)
    close_canvas_after_click()

    # 4. In a loop, wait for a click and turn it into a row and a column. If that gumdrop
    #    has an identical neighbour: mark it, spread the mark, and replace the marks.
    #    Draw the board at the end of every turn.
    # 5. Let the gumdrops fall.
    # 6. Fill the gaps.
    # 7. Add the points to the score, and print it.
    # 8. End the loop when the score reaches the target.


if __name__ == "__main__":
    main()
