# Student 08 -- Gumdrop Gatherer -- Pledged
# The player gathers gumdrops. Bigger groups are worth more!

import random
from simplegraphics import *

EMPTY = 0
MARKED = -1

def make_empty_board(rows, cols):
    board = [None] * rows
    for i in range(rows):
        board[i] = [EMPTY] * cols
    return board

def fill_board(board):
    for i, row in enumerate(board):
        for j, val in enumerate(row):
            if val == EMPTY:
                board[i][j] = random.choice([1, 2, 3, 4])
    return board

def neighbors(board, row, col):
    lst = []
    if row > 0: lst.append(board[row-1][col])
    if col > 0: lst.append(board[row][col-1])
    if row < len(board)-1: lst.append(board[row+1][col])
    if col < len(board[0])-1: lst.append(board[row][col+1])
    return lst

def has_identical_neighbor(board, row, col):
    return neighbors(board, row, col).count(board[row][col]) > 0

def spread(board, num):
    for i, row in enumerate(board):
        for j, val in enumerate(row):
            if val == num and MARKED in neighbors(board, i, j):
                board[i][j] = MARKED
                return True
    return False

def replace(board):
    n = sum([row.count(MARKED) for row in board])
    for i, row in enumerate(board):
        for j, val in enumerate(row):
            if val == MARKED:
                board[i][j] = EMPTY
    return n

def gravity(board):
    for j in range(len(board[0])):
        floor = len(board) - 1
        for i in reversed(range(len(board))):
            if board[i][j] != EMPTY:
                board[i][j], board[floor][j] = board[floor][j], board[i][j]
                floor -= 1
    return board

def calc_points(numreplaced):
    if numreplaced <= 4: return numreplaced * 10
    if numreplaced <= 9: return numreplaced * 50
    return numreplaced * 100

def draw_board(board):
    clear_canvas()
    for i, row in enumerate(board):
        for j, val in enumerate(row):
            set_color(("white", "tomato", "gold", "orchid", "sea green")[val])
            draw_filled_circle(40*j+20, 40*i+20, 18)
            set_color("black")
            draw_circle(40*j+20, 40*i+20, 18)

def print_board(board):
    for row in board:
        print(row)

def main():
    limit = int(input("What score would you like to reach? "))
    rows = int(input("How many rows would you like? "))
    cols = int(input("How many columns would you like? "))
    open_canvas(cols*40, rows*40)
    board = fill_board(make_empty_board(rows, cols))
    draw_board(board)
    score = 0
    turns = 0
    while score <= limit:
        wait_for_click()
        i, j = int(get_last_click_y()/40), int(get_last_click_x()/40)
        if has_identical_neighbor(board, i, j):
            turns += 1
            num = board[i][j]
            board[i][j] = MARKED
            going = True
            while going:
                going = spread(board, num)
            pts = calc_points(replace(board))
            score += pts
            board = fill_board(gravity(board))
            # print_board(board)
            draw_board(board)
            print("+" + str(pts), " Total:", score)
    print("It took you", turns, "turns.")
    close_canvas()

main()
