# Student 30
# gumdrop gatherer
# sorry this is late

import random

from simplegraphics import *


def make_empty_board(rows, cols):
    board = []
    for r in range(rows):
        board.append([0] * cols)
    return board

def fill_board(board):
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] == 0: board[r][c] = random.randint(1, 4)

def same(board, r, c, num):
    if r < 0 or r >= len(board): return False
    if c < 0 or c >= len(board[r]): return False
    return board[r][c] == num

def clear_out(board, r, c, num):
    board[r][c] = 0
    if same(board, r, c + 1, num): clear_out(board, r, c + 1, num)
    if same(board, r, c - 1, num): clear_out(board, r, c - 1, num)
    if same(board, r + 1, c, num): clear_out(board, r + 1, c, num)
    if same(board, r - 1, c, num): clear_out(board, r - 1, c, num)

def gravity(board):
    for r in range(len(board) - 1):
        for c in range(len(board[r])):
            if board[r][c] != 0 and board[r + 1][c] == 0:
                board[r + 1][c] = board[r][c]
                board[r][c] = 0
                gravity(board)

def calc_points(numreplaced):
    return

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[r])):
            set_color(["white", "green", "red", "purple", "yellow"][board[r][c]])
            draw_filled_circle(c * 40 + 20, r * 40 + 20, 20)

# test = [[1,2,2],[0,3,0],[4,0,0]]
# gravity(test)
# print(test)

def main():
    rows = int(input("rows = "))
    cols = int(input("columns = "))
    target = input("score to play to = ")
    board = make_empty_board(rows, cols)
    fill_board(board)
    open_canvas(cols * 40, rows * 40)
    while True:
        draw_board(board)
        wait_for_click()
        r = get_last_click_y() // 40
        c = get_last_click_x() // 40
        num = board[r][c]
        if same(board, r, c + 1, num) or same(board, r, c - 1, num) or same(board, r + 1, c, num) or same(board, r - 1, c, num):
            clear_out(board, r, c, num)
            gravity(board)
            fill_board(board)

main()
