"""The baseline as a student writes it on simplegraphics, with the two calls from the FAQ.

python -m bench.baseline_on_wrapper BOARD_FILE
"""

import sys
import time
from pathlib import Path

from bench.baseline import CELL, COLORS

import board as rules

TITLE = "Graphics canvas"


def main(path: str) -> None:
    import simplegraphics as graphics

    def draw_board(board: rules.Board) -> None:
        graphics.clear_canvas()
        for row, line in enumerate(board):
            for col, value in enumerate(line):
                if value != rules.EMPTY:
                    graphics.set_color(COLORS[value])
                    graphics.draw_filled_circle((col + 0.5) * CELL, (row + 0.5) * CELL, CELL / 2)
        graphics.refresh()

    start = [line.split() for line in Path(path).read_text().splitlines()]
    graphics.open_canvas(len(start[0]) * CELL, len(start) * CELL)
    graphics.set_background_color("black")
    graphics.set_auto_refresh(False)
    while True:
        board = [[int(digit) for digit in line] for line in start]
        draw_board(board)
        graphics.wait_for_click()
        row = int(graphics.get_last_click_y()) // CELL
        col = int(graphics.get_last_click_x()) // CELL
        if rules.has_identical_neighbor(board, row, col):
            color, board[row][col] = board[row][col], rules.MARKED
            while rules.spread(board, color) > 0:
                pass
            draw_board(board)
            time.sleep(0.1)


if __name__ == "__main__":
    main(sys.argv[1])
