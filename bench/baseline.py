"""The assignment's own recipe, to measure against: wait() for a click, clear, redraw it all.

python -m bench.baseline BOARD_FILE
"""

import sys
import time
from pathlib import Path
from typing import Any

import board as rules

TITLE = "Baseline"
CELL = 40
COLORS = {-1: "white", 1: "red", 2: "yellow", 3: "blue", 4: "green"}


def main(path: str) -> None:
    import cs1graphics

    start = [line.split() for line in Path(path).read_text().splitlines()]
    canvas: Any = cs1graphics.Canvas(len(start[0]) * CELL, len(start) * CELL, "black", TITLE, False)

    def draw_board(board: rules.Board) -> None:
        canvas.clear()
        for row, line in enumerate(board):
            for col, value in enumerate(line):
                if value != rules.EMPTY:
                    center = cs1graphics.Point((col + 0.5) * CELL, (row + 0.5) * CELL)
                    circle = cs1graphics.Circle(CELL / 2, center)
                    circle.setFillColor(COLORS[value])
                    canvas.add(circle)
        canvas.refresh()

    # Only the way to the flash is timed, so each turn goes back to the same board.
    while True:
        board = [[int(digit) for digit in line] for line in start]
        draw_board(board)
        click = canvas.wait().getMouseLocation()
        row, col = int(click.getY()) // CELL, int(click.getX()) // CELL
        if rules.has_identical_neighbor(board, row, col):
            color, board[row][col] = board[row][col], rules.MARKED
            while rules.spread(board, color) > 0:
                pass
            draw_board(board)
            time.sleep(0.1)


if __name__ == "__main__":
    main(sys.argv[1])
