# Student 13
# Gumdrop Gatherer + EXTRA CREDIT
# Extra: you can turn on diagonal mode at the start, then gumdrops touching at
# the corners count as a group too. Otherwise it's the normal game.

from simplegraphics import *
import random

directions = [[0,1],[1,0],[0,-1],[-1,0]]

def make_empty_board(rows, cols):
    board = []
    for i in range(rows):
        board += [[0]*cols]
    return board

def fill_board(board):
    for i in range(rows):
        for j in range(cols):
            if not board[i][j]:
                board[i][j] = int(random.random()*4) + 1

def has_identical_neighbor(board, row, col):
    for d in directions:
        if row+d[0] in range(rows) and col+d[1] in range(cols):
            if board[row+d[0]][col+d[1]] == board[row][col]:
                return True
    return False

def spread(board, num):
    before = ""
    while before != str(board):    # stop when nothing changes
        before = str(board)
        for i in range(rows):
            for j in range(cols):
                for d in directions:
                    if board[i][j] == -1 and i+d[0] in range(rows) and j+d[1] in range(cols):
                        if board[i+d[0]][j+d[1]] == num:
                            board[i+d[0]][j+d[1]] = -1

def replace(board):
    amount = str(board).count("-1")
    for i in range(rows):
        for j in range(cols):
            board[i][j] = max(board[i][j], 0)
    return amount

def gravity(board):
    before = ""
    while before != str(board):    # same trick
        before = str(board)
        for i in range(rows-1):
            for j in range(cols):
                if board[i+1][j] == 0:
                    board[i+1][j], board[i][j] = board[i][j], 0

def calc_points(numreplaced):
    if numreplaced > 9:
        return numreplaced*100
    elif numreplaced > 4:
        return numreplaced*50
    return numreplaced*10

def draw_board(board):
    clear_canvas()
    for i in range(rows):
        for j in range(cols):
            set_color(["black","red","green","yellow","deep sky blue","white"][board[i][j]])
            draw_filled_circle(j*40+20, i*40+20, 18)
    set_color("white")
    draw_string("SCORE", cols*40+50, 20, 12)
    draw_string(str(score), cols*40+50, 45, 16)

rows = int(input("Rows: "))
cols = int(input("Columns: "))
goal = int(input("Play to what score: "))
if input("Diagonal mode? (y/n) ").lower() == "y":
    directions += [[1,1],[1,-1],[-1,1],[-1,-1]]
score = 0
open_canvas(cols*40+100, rows*40)
set_background_color("black")
board = make_empty_board(rows, cols)
fill_board(board)
draw_board(board)
while score < goal:
    wait_for_click()
    r = int(get_last_click_y()//40)
    c = int(get_last_click_x()//40)
    if c < cols and r < rows and has_identical_neighbor(board, r, c):
        n = board[r][c]
        board[r][c] = -1
        spread(board, n)
        draw_board(board)
        score += calc_points(replace(board))
        gravity(board)
        fill_board(board)
        draw_board(board)
set_color("yellow")
draw_string("YOU WIN", cols*40+50, 75, 12)
close_canvas_after_click()
