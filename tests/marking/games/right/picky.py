# A padded board that starts with no three in a row. Text lies over it; winning deals a new game.
import random
import time

from simplegraphics import *

PALETTE = ["white", "red", "blue", "green", "magenta"]


def deal():
    board = [[-1] * (cols + 2) for _ in range(rows + 2)]
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            board[r][c] = random.randrange(1, 5)
            while c > 2 and board[r][c] == board[r][c - 1] == board[r][c - 2]:
                board[r][c] = random.randrange(1, 5)
    return board


def draw(message):
    set_color("white")
    draw_filled_rect(0, 0, 40 * cols, 40 * rows)
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            set_color(PALETTE[board[r][c]])
            draw_filled_circle(40 * c - 20, 40 * r - 20, 17)
            set_color("black")
            draw_circle(40 * c - 20, 40 * r - 20, 17)
    draw_string(message, 20 * cols, 20, 16)


def erase(r, c, kind):
    if board[r][c] != kind:
        return 0
    board[r][c] = 0
    return 1 + sum(erase(y, x, kind) for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)])


def settle():
    for _ in range(rows):
        for c in range(1, cols + 1):
            for r in range(rows, 1, -1):
                if board[r][c] == 0:
                    board[r][c], board[r - 1][c] = board[r - 1][c], 0
    for r in range(1, rows + 1):
        board[r] = [kind or random.randint(1, 4) for kind in board[r]]


rows = max(6, int(input("Enter number of rows: ")))
cols = max(6, int(input("Enter number of columns: ")))
target = float(input("Enter the high score to beat: "))
open_canvas(40 * cols, 40 * rows)
while True:
    board, score = deal(), 0
    while score < target:
        draw("Total " + str(score))
        wait_for_click()
        r, c = int(get_last_click_y()) // 40 + 1, int(get_last_click_x()) // 40 + 1
        if board[r][c] in (board[r - 1][c], board[r + 1][c], board[r][c - 1], board[r][c + 1]):
            n = erase(r, c, board[r][c])
            until = time.time() + 0.1
            while time.time() < until:
                pass
            settle()
            score += n * 100 if n >= 10 else n * 50 if n >= 5 else n * 10
    clear_canvas()
    draw_string("You won. Click for a new game.", 20 * cols, 20 * rows, 10)
    wait_for_click()
