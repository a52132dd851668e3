# Gumdrop Gatherer
# version 3 (final)

from simplegraphics import *
import random

ROWS = 8
COLS = 8
GOAL = 1000
board = []
score = 0

def setup():
    open_canvas(COLS * 40, ROWS * 40 + 40)
    for i in range(ROWS * COLS):
        board.append(random.choice(["red", "green", "blue", "brown"]))

def update():
    clear_canvas()
    for i in range(len(board)):
        set_color(board[i])
        draw_filled_circle(i % COLS * 40 + 20, i // COLS * 40 + 20, 18)
    set_color("black")
    draw_string("Score: " + str(score), 160, ROWS * 40 + 20, 15)

def pop(i, color):
    if board[i] == color:
        board[i] = "gone"
        if i >= COLS:
            pop(i - COLS, color)
        if i + COLS < len(board):
            pop(i + COLS, color)
        if i % COLS != 0:
            pop(i - 1, color)
        if i % COLS != COLS - 1:
            pop(i + 1, color)

def tumble():
    while "gone" in board:
        i = board.index("gone")
        if i < COLS:
            board[i] = random.choice(["red", "green", "blue", "brown"])
        else:
            board[i] = board[i - COLS]
            board[i - COLS] = "gone"

def click(x, y):
    global score
    i = int(y / 40) * COLS + int(x / 40)
    if i < len(board):
        pop(i, board[i])
        n = board.count("gone")
        if n < 5:
            score += n * 10
        elif n < 10:
            score += n * 50
        else:
            score += n * 100
        tumble()

setup()
update()
while score < GOAL:
    wait_for_click()
    click(get_last_click_x(), get_last_click_y())
    update()
draw_string("YOU WON", 160, 160, 40)
close_canvas_after_click()
