# Student 16
# Gumdrop Gatherer, due Friday
# Got help from the TA on spread

import random

from simplegraphics import *


def fill_board(board):
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == 0:
                board[row][col] = random.randint(1, 4)

def has_identical_neighbor(board, row, col):
    g = board[row][col]
    lastrow = len(board) - 1
    lastcol = len(board[0]) - 1
    if row == 0 and col == 0:
        return g == board[row+1][col] or g == board[row][col+1]
    if row == 0 and col == lastcol:
        return g == board[row+1][col] or g == board[row][col-1]
    if row == lastrow and col == 0:
        return g == board[row-1][col] or g == board[row][col+1]
    if row == lastrow and col == lastcol:
        return g == board[row-1][col] or g == board[row][col-1]
    if row == 0:
        return g == board[row+1][col] or g == board[row][col-1] or g == board[row][col+1]
    if row == lastrow:
        return g == board[row-1][col] or g == board[row][col-1] or g == board[row][col+1]
    if col == 0:
        return g == board[row-1][col] or g == board[row+1][col] or g == board[row][col+1]
    if col == lastcol:
        return g == board[row-1][col] or g == board[row+1][col] or g == board[row][col+1]
    return g == board[row-1][col] or g == board[row+1][col] or g == board[row][col-1] or g == board[row][col+1]

def spread(board, num):
    keepgoing = False
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == num:
                near = board[row][max(col-1, 0):col+2]
                for other in board[max(row-1, 0):row+2]:
                    near.append(other[col])
                if -1 in near:
                    board[row][col] = -1
                    keepgoing = True
    return keepgoing

def replace(board):
    total = 0
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == -1:
                board[row][col] = 0
                total += 1
    return total

def gravity(board):
    for col in range(len(board[0])):
        row = 1
        while row < len(board):
            if board[row][col] == 0 and board[row-1][col] > 0:
                board[row][col] = board[row-1][col]
                board[row-1][col] = 0
                row = 1   # start over
            else:
                row += 1

def draw_board(board):
    clear_canvas()
    for row in range(len(board)):
        for col in range(len(board[row])):
            set_color(["gray", "firebrick", "goldenrod", "sea green", "steel blue"][board[row][col]])
            draw_filled_oval(col*40+20, row*40+20, 18, 18)

def main():
    r = int(input("Give me the number of rows: "))
    c = int(input("Give me the number of columns: "))
    t = int(input("Give me the score to reach: "))
    board = [c*[0] for i in range(r)]
    fill_board(board)
    open_canvas(c*40, r*40)
    draw_board(board)
    left = t
    while left > 0:
        wait_for_click()
        row = int(get_last_click_y()//40)
        col = int(get_last_click_x()//40)
        if has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            while spread(board, num):
                print("spreading...")
            total = replace(board)
            if total >= 10:
                left -= total*100
            elif total >= 5:
                left -= total*50
            else:
                left -= total*10
            gravity(board)
            fill_board(board)
            draw_board(board)
            print("Score:", t - left)
    print("Winner winner chicken dinner")
    close_canvas()

main()
