# Author: Student 28
# Title: Gumdrop Gatherer
# Summary: The player clicks on gumdrops until they get enough points.

import random
import time

from simplegraphics import *


def make_empty_board(rows, cols):
    # makes the board
    board = [[0 for c in range(cols)] for r in range(rows)]
    return board

def fill_board(board):
    # fills the board
    for r in range(len(board)):
        for c in range(len(board[r])):
            if not board[r][c]:
                board[r][c] = random.randint(1, 4)

def has_identical_neighbor(board, row, col):
    # checks the neighbors
    above = board[row - 1][col] if row > 0 else None
    below = board[row + 1][col] if row + 1 < len(board) else None
    left = board[row][col - 1] if col > 0 else None
    right = board[row][col + 1] if col + 1 < len(board[0]) else None
    return board[row][col] in [above, below, left, right]

def spread(board, row, col, num):
    # spreads
    if 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] == num:
        board[row][col] = -1
        for step in [-1, 1]:
            spread(board, row + step, col, num)
            spread(board, row, col + step, num)

def replace(board):
    # replaces
    counter = 0
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] < 0:
                board[r][c] = 0
                counter += 1
    return counter

def gravity(board):
    # does gravity
    for repeat in range(len(board)):
        for c in range(len(board[0])):
            for r in range(len(board) - 1):
                if board[r + 1][c] == 0:
                    board[r + 1][c], board[r][c] = board[r][c], board[r + 1][c]

def calc_points(numreplaced):
    # calculates the points
    if numreplaced >= 10:
        return 100
    elif numreplaced >= 5:
        return 50
    else:
        return 10

def draw_board(board):
    # draws the board
    clear_canvas()
    colors = ["white", "blue", "red", "yellow", "green", "white"]
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color(colors[board[r][c]])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 19)

def main():
    rows = int(input("Choose the amount of rows: "))
    cols = int(input("Choose the amount of columns: "))
    goal = int(input("Choose the amount of points: "))
    open_canvas(cols * 40, rows * 40)
    set_background_color("gray")
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    score = 0
    while score < goal:
        wait_for_click()
        x = get_last_click_x()
        y = get_last_click_y()
        row = int(y // 40)
        col = int(x // 40)
        if has_identical_neighbor(board, row, col):
            spread(board, row, col, board[row][col])
            draw_board(board)
            time.sleep(0.25)
            score += calc_points(replace(board))
            fill_board(board)
            gravity(board)
            draw_board(board)
            print("The score is", score)
    print("The game is over.")
    close_canvas_after_click()

main()
