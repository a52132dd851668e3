# Student 21
# Gumdrop Gatherer
# Only redraws the gumdrops that changed because the whole board was so slow
# on my laptop. You can watch them fall.

import copy
import random
import time

from simplegraphics import *


def draw_one(r, c, value):
    set_color("beige")
    draw_filled_rect(c * 40, r * 40, 40, 40)
    if value == 0:
        return
    if value == -1:
        set_color("white")
    if value == 1:
        set_color("red")
    if value == 2:
        set_color("dark orange")
    if value == 3:
        set_color("dark green")
    if value == 4:
        set_color("purple")
    draw_filled_circle(c * 40 + 20, r * 40 + 20, 16)

def update(board):
    global onscreen
    for r in range(rows):
        for c in range(cols):
            if board[r][c] != onscreen[r][c]:
                draw_one(r, c, board[r][c])
    onscreen = copy.deepcopy(board)

def spread(board, num):
    marked = 1
    again = 1
    while again == 1:
        again = 0
        for r in range(rows):
            for c in range(cols):
                up = r > 0 and board[r - 1][c] == -1
                down = r < rows - 1 and board[r + 1][c] == -1
                left = c > 0 and board[r][c - 1] == -1
                right = c < cols - 1 and board[r][c + 1] == -1
                if board[r][c] == num and (up or down or left or right):
                    board[r][c] = -1
                    marked = marked + 1
                    again = 1
    return marked

def any_empty(board):
    for row in board:
        if 0 in row:
            return True
    return False

def step(board):
    for r in range(rows - 1, 0, -1):
        for c in range(cols):
            if board[r][c] == 0:
                board[r][c] = board[r - 1][c]
                board[r - 1][c] = 0
    for c in range(cols):
        if board[0][c] == 0:
            board[0][c] = random.randint(1, 4)

rows = int(input("How many rows of gumdrops? "))
cols = int(input("How many columns of gumdrops? "))
goal = float(input("What score will end the game? "))
open_canvas(cols * 40, rows * 40)
set_background_color("beige")
board = [[0] * cols for r in range(rows)]
onscreen = copy.deepcopy(board)
while any_empty(board):
    step(board)
update(board)
score = 0
while score < goal:
    wait_for_click()
    r = min(int(get_last_click_y() // 40), rows - 1)
    c = min(int(get_last_click_x() // 40), cols - 1)
    num = board[r][c]
    board[r][c] = -1
    marked = spread(board, num)
    if marked == 1:
        board[r][c] = num
    else:
        update(board)
        time.sleep(0.2)
        for r in range(rows):
            for c in range(cols):
                if board[r][c] == -1:
                    board[r][c] = 0
        while any_empty(board):
            step(board)
            update(board)
            time.sleep(0.05)
        score = score + marked * 10
        if marked >= 5:
            score = score + marked * 40
        if marked >= 10:
            score = score + marked * 50
close_canvas()
print("Good job, you got to the goal!")
