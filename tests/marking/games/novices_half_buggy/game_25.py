# Student 25
# gumdrops.py
# turned in 1 day late (using my late day)

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    return [cols*[0] for i in range(rows)]

def fill_board(board):
    for i in range(len(board)):
        board[i] = [n or random.randint(1,4) for n in board[i]]

def has_identical_neighbor(board, row, col):
    same = 0
    for i in range(row-1, row+2):
        if i >= 0 and i < len(board) and board[i][col] == board[row][col]:
            same += 1
    for j in range(col-1, col+2):
        if j >= 0 and j < len(board[0]) and board[row][j] == board[row][col]:
            same += 1
    return same > 1

def spread(board, num):
    new = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == -1:
                for i in range(row-1, row+2):
                    if i >= 0 and i < len(board) and board[i][col] == num:
                        board[i][col] = -1
                        new += 1
                for j in range(col-1, col+2):
                    if j >= 0 and j < len(board[0]) and board[row][j] == num:
                        board[row][j] = -1
                        new += 1
    return new

def replace(board):
    n = 0
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == -1:
                board[row][col] = 0; n += 1
    return n

def gravity(board):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == 0:
                for i in range(row, 0, -1):
                    board[i][col] = board[i-1][col]
                board[0][col] = 0

def calc_points(numreplaced):
    if numreplaced < 5:
        pts = numreplaced*10
    elif numreplaced >= 5:
        pts = numreplaced*50
    elif numreplaced >= 10:
        pts = numreplaced*100
    return pts

def draw_board(board, score):
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[0])):
            set_color("white red yellow green blue".split()[board[row][col]])
            draw_filled_circle(col*40+20, row*40+20, 18)
    set_color("black")
    draw_string(f"{score} pts", 50, len(board)*40+15, 14)

def main():
    rows, cols = input("board size as rows,cols: ").split(",")
    rows = int(rows)
    cols = int(cols)
    goal = float(input("play to: "))
    open_canvas(cols*40, rows*40+30)
    board = make_empty_board(rows, cols)
    score = 0
    while True:
        fill_board(board)
        draw_board(board, score)
        if score >= goal:
            break
        wait_for_click()
        row = int(get_last_click_y()/40)
        col = int(get_last_click_x()/40)
        if row < rows and has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            while spread(board, num) > 0:
                print("spreading")
            score += calc_points(replace(board))
            gravity(board)
    print("winner winner")
    close_canvas_after_click()

main()
