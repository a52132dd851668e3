# Another game with the same three questions: two clicks swap two sweets to make a line.
import random

from simplegraphics import *

KINDS = ["red", "green", "blue", "orange"]


def click():
    wait_for_click()
    return get_last_click_y() // 40, get_last_click_x() // 40


rows, cols, target = int(input("Rows: ")), int(input("Columns: ")), int(input("Target: "))
board = {(r, c): random.choice(KINDS) for r in range(rows) for c in range(cols)}
open_canvas(40 * cols, 40 * rows)
score = 0
while score < target:
    clear_canvas()
    for (r, c), kind in board.items():
        set_color(kind)
        draw_filled_circle(40 * c + 20, 40 * r + 20, 18)
    a, b = click(), click()
    if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1:
        board[a], board[b] = board[b], board[a]
        for r, c in board:
            if board[r, c] == board.get((r, c + 1)) == board.get((r, c + 2)):
                score += 30
                for step in range(3):
                    board[r, c + step] = random.choice(KINDS)
close_canvas()
