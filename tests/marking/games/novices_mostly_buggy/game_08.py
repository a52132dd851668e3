# Student 08
# Gumdrop Gatherer
# Program 7

import random

from simplegraphics import *


def make_empty_board(rows, cols):
    board = []
    for i in range(rows):
        row = [0] * cols
        board.append(row)
    return board

def fill_board(board):
    for i in range(len(board)):
        for j in range(len(board[i])):
            board[i][j] = random.randint(1,4)
    return board

def has_identical_neighbor(board, row, col):
    if row == 0 and col == 0:
        if board[0][1] == board[0][0] or board[1][0] == board[0][0]:
            return True
##    elif row == 0:
##        if board[row][col+1] == board[row][col] or
##            return True

def spread(board, num):
    pass

def gravity(board):
    pass

def draw_board(board):
    for i in range(len(board)):
        for j in range(len(board[i])):
            if board[i][j] == 1:
                set_color('red')
                draw_filled_circle(j*40+20, i*40+20, 20)
            if board[i][j] == 2:
                set_color('blue')
                draw_filled_circle(j*40+20, i*40+20, 20)
            if board[i][j] == 3:
                set_color('green')
                draw_filled_circle(j*40+20, i*40+20, 20)
            if board[i][j] == 4:
                set_color('yellow')
                draw_filled_circle(j*40+20, i*40+20, 20)

def main():
    rows = int(input('How many rows do you want? '))
    cols = int(input('How many columns do you want? '))
    points = int(input('How many points do you want to play to? '))
    open_canvas(cols*40, rows*40)
    board = fill_board(make_empty_board(rows, cols))
    print(board)
    draw_board(board)
    while True:
        wait_for_click()
        row = int(get_last_click_y()//40)
        col = int(get_last_click_x()//40)
        print('you clicked', row, col)
        print(has_identical_neighbor(board, row, col))

main()
