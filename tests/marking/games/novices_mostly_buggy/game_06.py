##########################################
# Student 06
# Project 7
# Gumdrop Gatherer
# Extra: keeps track of your best move
##########################################
import random
import time

from simplegraphics import *


# Parameters: rows, cols. Returns: a board of 0s
def make_empty_board(rows, cols):
    return [[0 for i in range(cols)] for j in range(rows)]

# Parameters: board. Returns: nothing
def fill_board(board):
    for row in board:
        for i in range(len(row)):
            if row[i] == 0:
                row[i] = random.randrange(4) + 1

# Parameters: board, row, col, what to look for. Returns: True or False
def touching(board, row, col, what):
    answer = False
    if row != 0:
        if board[row - 1][col] == what:
            answer = True
    if col != 0:
        if board[row][col - 1] == what:
            answer = True
    if row != len(board) - 1:
        if board[row + 1][col] == what:
            answer = True
    if col != len(board[0]) - 1:
        if board[row][col + 1] == what:
            answer = True
    return answer

# Parameters: board, num. Returns: nothing
def spread(board, num):
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == num and touching(board, row, col, -1):
                board[row][col] = -1
                spread(board, num)

# Parameters: board. Returns: how many
def replace(board):
    howMany = 0
    for row in board:
        howMany += row.count(-1)
        for i in range(len(row)):
            row[i] = max(row[i], 0)
    return howMany

# Parameters: board. Returns: if something moved
def gravity(board):
    moved = False
    for row in range(1, len(board)):
        for col in range(len(board[0])):
            if board[row][col] == 0 and board[row - 1][col] != 0:
                board[row][col], board[row - 1][col] = board[row - 1][col], 0
                moved = True
    return moved

# Parameters: numreplaced. Returns: points
def calc_points(numreplaced):
    if numreplaced < 5:
        return 10 * numreplaced
    if numreplaced < 10:
        return 50 * numreplaced
    return 100 * numreplaced

# Parameters: board. Returns: nothing
def draw_board(board):
    clear_canvas()
    names = ["", "tomato", "lime green", "dodger blue", "orchid"]
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] > 0:
                set_color(names[board[row][col]])
                draw_filled_circle(col * 40 + 20, row * 40 + 20, 17)

def main():
    rows = int(input("Enter number of rows: "))
    cols = int(input("Enter number of columns: "))
    maxScore = int(input("Enter the score needed to win: "))
    board = make_empty_board(rows, cols)
    fill_board(board)
    open_canvas(cols * 40, rows * 40)
    draw_board(board)
    score = 0
    best = 0
    while score <= maxScore:
        wait_for_click()
        row = int(get_last_click_y() / 40)
        col = int(get_last_click_x() / 40)
        num = board[row][col]
        if touching(board, row, col, num):
            board[row][col] = -1
            spread(board, num)
            p = calc_points(replace(board))
            score += p
            if p > best:
                best = p
            draw_board(board)
            while gravity(board):
                time.sleep(0.05)
            fill_board(board)
            draw_board(board)
            print("You earned", p, "points. Score:", score)
    print("Congratulations! Your best move was", best)
    close_canvas_after_click()

main()
