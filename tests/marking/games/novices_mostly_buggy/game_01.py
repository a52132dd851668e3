# Student 01
# CS 141 Program 7 - Gumdrop Gatherer
# Click on groups of gumdrops to get points.
# I have neither given nor received unauthorized aid on this program.

import random

from simplegraphics import *


def make_empty_board(rows, cols):
    board = []
    for r in range(rows):
        board.append([0] * cols)
    return board

def fill_board(board):
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = random.randint(1, 4)

def has_identical_neighbor(board, row, col):
    me = board[row][col]
    if row > 0 and board[row-1][col] == me:
        return True
    if row < len(board)-1 and board[row+1][col] == me:
        return True
    if col > 0 and board[row][col-1] == me:
        return True
    if col < len(board[0])-1 and board[row][col+1] == me:
        return True
    return False

def spread(board, num):
    changed = True
    while changed == True:
        changed = False
        for r in range(len(board)):
            for c in range(len(board[0])):
                if board[r][c] == num:
                    board[r][c] = -1
                    if has_identical_neighbor(board, r, c):
                        changed = True
                    else:
                        board[r][c] = num

def replace(board):
    n = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                board[r][c] = 0
                n = n + 1
    return n

# makes the gumdrops fall
def gravity(board):
    for r in range(len(board)-1, 0, -1):
        for c in range(len(board[0])):
            if board[r][c] == 0:
                board[r][c] = board[r-1][c]
                board[r-1][c] = 0

def calc_points(numreplaced):
    if numreplaced >= 10:
        return numreplaced * 100
    elif numreplaced >= 5:
        return numreplaced * 50
    else:
        return numreplaced * 10

def draw_board(board):
    clear_canvas()
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == 1:
                set_color("red")
            elif board[r][c] == 2:
                set_color("green")
            elif board[r][c] == 3:
                set_color("blue")
            elif board[r][c] == 4:
                set_color("orange")
            else:
                set_color("white")
            draw_filled_circle(c*40+20, r*40+20, 20)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols*40, rows*40)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    score = 0
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            spread(board, num)
            score = score + calc_points(replace(board))
            gravity(board)
            fill_board(board)
            draw_board(board)
            print("Your score is", score)
    print("You win!")
    close_canvas_after_click()

main()
