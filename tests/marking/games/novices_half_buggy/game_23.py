# Student 23
# Program 7: Gumdrop Gatherer
# This program makes a grid of gumdrops and the user tries to get a high score.

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    board = []
    for row in range(rows):
        newrow = []
        for col in range(cols):
            newrow = newrow + [0]
        board = board + [newrow]
    return board

def fill_board(board):
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == 0:
                board[row][col] = random.randint(1, 4)

def check(board, row, col, num):
    bottom = len(board) - 1
    side = len(board[0]) - 1
    if row == 0:
        if col == 0:
            return board[row+1][col] == num or board[row][col+1] == num
        elif col == side:
            return board[row+1][col] == num or board[row][col-1] == num
        else:
            return board[row+1][col] == num or board[row][col-1] == num or board[row][col+1] == num
    elif row == bottom:
        if col == 0:
            return board[row-1][col] == num or board[row][col+1] == num
        elif col == side:
            return board[row-1][col] == num or board[row][col-1] == num
        else:
            return board[row-1][col] == num or board[row][col-1] == num or board[row][col+1] == num
    else:
        if col == 0:
            return board[row-1][col] == num or board[row+1][col] == num or board[row][col+1] == num
        elif col == side:
            return board[row-1][col] == num or board[row+1][col] == num or board[row][col-1] == num
        else:
            return board[row-1][col] == num or board[row+1][col] == num or board[row][col-1] == num or board[row][col+1] == num

def has_identical_neighbor(board, row, col):
    if row > 0 and board[row][col] == board[row-1][col]:
        return True
    elif col > 0 and board[row][col] == board[row][col-1]:
        return True
    elif col < len(board[0]) - 1 and board[row][col] == board[row][col+1]:
        return True
    elif row < len(board) and board[row][col] == board[row+1][col]:
        return True
    else:
        return False

def spread(board, num):
    keepgoing = True
    while keepgoing == True:
        keepgoing = False
        for row in range(len(board)):
            for col in range(len(board[row])):
                if board[row][col] == num and check(board, row, col, -1):
                    board[row][col] = -1
                    keepgoing = True

def replace(board):
    replaced = 0
    for row in range(len(board)):
        for col in range(len(board[row])):
            if board[row][col] == -1:
                board[row][col] = 0
                replaced += 1
    return replaced

def gravity(board):
    keepgoing = True
    while keepgoing == True:
        keepgoing = False
        for row in range(1, len(board)):
            for col in range(len(board[row])):
                if board[row][col] == 0 and board[row-1][col] > 0:
                    board[row][col] = board[row-1][col]
                    board[row-1][col] = 0
                    keepgoing = True

def calc_points(numreplaced):
    if numreplaced >= 1 and numreplaced <= 4:
        return numreplaced * 10
    elif numreplaced >= 5 and numreplaced <= 9:
        return numreplaced * 50
    else:
        return numreplaced * 100

def draw_board(board):
    clear_canvas()
    gumdrops = ["red", "green", "blue", "purple"]
    for row in range(len(board)):
        for col in range(len(board[row])):
            set_color(gumdrops[board[row][col] - 1])
            draw_filled_circle(col * 40 + 20, row * 40 + 20, 20)

def main():
    rows = int(input("How many rows are on the board? "))
    cols = int(input("How many columns are on the board? "))
    endscore = int(input("What score ends the game? "))
    board = make_empty_board(rows, cols)
    fill_board(board)
    open_canvas(cols * 40, rows * 40)
    draw_board(board)
    score = 0
    while score < endscore:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        print("row", row, "col", col, "value", board[row][col])
        if has_identical_neighbor(board, row, col):
            num = board[row][col]
            board[row][col] = -1
            spread(board, num)
            score += calc_points(replace(board))
            gravity(board)
            fill_board(board)
            draw_board(board)
            print("The score is", score)
    print("The game is over.")
    close_canvas_after_click()

main()
