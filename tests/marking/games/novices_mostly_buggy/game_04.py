# Student 04 / section 2 / gumdrops
# used try except so it doesnt go out of range

import random

from simplegraphics import *


def look(board, r, c):
    try:
        return board[r][c]
    except:
        return 99

def has_identical_neighbor(board, row, col):
    x = board[row][col]
    if look(board,row-1,col) == x or look(board,row+1,col) == x or look(board,row,col-1) == x or look(board,row,col+1) == x:
        return True
    else:
        return False

def spread(board, num):
    did = 0
    for r in range(len(board)):
        for c in range(len(board[r])):
            if board[r][c] == num:
                if look(board,r-1,c) == -1 or look(board,r+1,c) == -1 or look(board,r,c-1) == -1 or look(board,r,c+1) == -1:
                    board[r][c] = -1
                    did = did + 1
    return did

def gravity(board):
    for c in range(len(board[0])):
        keep = []
        for r in range(len(board)):
            if board[r][c] != -1:
                keep.append(board[r][c])
        while len(keep) < len(board):
            keep.insert(0, random.randint(1,4))
        for r in range(len(board)):
            board[r][c] = keep[r]

def draw_board(board):
    clear_canvas()
    y = 20
    for row in board:
        x = 20
        for g in row:
            if g == 1: set_color_rgb(230, 30, 30)
            if g == 2: set_color_rgb(30, 200, 60)
            if g == 3: set_color_rgb(40, 70, 240)
            if g == 4: set_color_rgb(250, 210, 0)
            draw_filled_circle(x, y, 19)
            x = x + 40
        y = y + 40

goal = int(input("Play until what score? "))
numrows = int(input("Rows? "))
numcols = int(input("Columns? "))
board = []
for r in range(numrows):
    board.append([])
    for c in range(numcols):
        board[r].append(random.randint(1,4))
#print(board)
open_canvas(numcols*40, numrows*40)
draw_board(board)
total = 0
while total < goal:
    wait_for_click()
    c = int(get_last_click_x()//40)
    r = int(get_last_click_y()//40)
    if has_identical_neighbor(board, r, c) == True:
        num = board[r][c]
        board[r][c] = -1
        count = 1
        more = spread(board, num)
        while more > 0:
            count = count + more
            more = spread(board, num)
        if count <= 4:
            total = total + 10*count
        elif count <= 9:
            total = total + 50*count
        else:
            total = total + 100*count
        gravity(board)
        draw_board(board)
        print("got", count, "gumdrops. total =", total)
print("game over")
close_canvas_after_click()
