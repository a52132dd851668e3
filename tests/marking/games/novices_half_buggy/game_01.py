# Student 01
# CS 141 Program 7 - Gumdrop Gatherer
# Click on groups of gumdrops to get points until you get to the goal.
# I have neither given nor received unauthorized aid on this program.

from simplegraphics import *
import random
import time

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
    lastrow = len(board) - 1
    lastcol = len(board[0]) - 1
    me = board[row][col]
    # top left
    if row == 0 and col == 0:
        if board[0][1] == me or board[1][0] == me:
            return True
    # top right
    elif row == 0 and col == lastcol:
        if board[0][col-1] == me or board[1][col] == me:
            return True
    # bottom left
    elif row == lastrow and col == 0:
        if board[row-1][0] == me or board[row][1] == me:
            return True
    # bottom right
    elif row == lastrow and col == lastcol:
        if board[row-1][col] == me or board[row][col-1] == me:
            return True
    # top
    elif row == 0:
        if board[row][col-1] == me or board[row][col+1] == me or board[row+1][col] == me:
            return True
    # bottom
    elif row == lastrow:
        if board[row][col-1] == me or board[row][col+1] == me or board[row-1][col] == me:
            return True
    # left
    elif col == 0:
        if board[row-1][col] == me or board[row+1][col] == me or board[row][col+1] == me:
            return True
    # right
    elif col == lastcol:
        if board[row-1][col] == me or board[row+1][col] == me or board[row][col-1] == me:
            return True
    # middle
    else:
        if board[row-1][col] == me or board[row+1][col] == me or board[row][col-1] == me or board[row][col+1] == me:
            return True
    return False

def spread(board, num):
    changed = False
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                if r != 0 and board[r-1][c] == num:
                    board[r-1][c] = -1
                    changed = True
                if r != len(board)-1 and board[r+1][c] == num:
                    board[r+1][c] = -1
                    changed = True
                if c != 0 and board[r][c-1] == num:
                    board[r][c-1] = -1
                    changed = True
                if c != len(board[0])-1 and board[r][c+1] == num:
                    board[r][c+1] = -1
                    changed = True
    return changed

def replace(board):
    count = 0
    for r in range(len(board)):
        for c in range(len(board[0])):
            if board[r][c] == -1:
                board[r][c] = 0
                count = count + 1
    return count

def gravity(board):
    moved = False
    for r in range(len(board)-1, 0, -1):
        for c in range(len(board[0])):
            if board[r][c] == 0 and board[r-1][c] != 0:
                board[r][c] = board[r-1][c]
                board[r-1][c] = 0
                moved = True
    return moved

def calc_points(numreplaced):
    if numreplaced < 5:
        return numreplaced * 10
    elif numreplaced < 10:
        return numreplaced * 50
    else:
        return numreplaced * 100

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
                set_color("yellow")
            elif board[r][c] == -1:
                set_color("white")
            else:
                set_color("black")
            draw_filled_circle(c*40 + 20, r*40 + 20, 20)

def main():
    rows = int(input("How many rows? "))
    cols = int(input("How many columns? "))
    goal = int(input("What score do you want to play to? "))
    open_canvas(cols*40, rows*40)
    set_background_color("black")
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    score = 0
    while score < goal:
        wait_for_click()
        row = int(get_last_click_y() // 40)
        col = int(get_last_click_x() // 40)
        if has_identical_neighbor(board, row, col) == True:
            num = board[row][col]
            board[row][col] = -1
            while spread(board, num) == True:
                pass
            draw_board(board)
            time.sleep(.2)
            score = score + calc_points(replace(board))
            while gravity(board) == True:
                draw_board(board)
            fill_board(board)
            draw_board(board)
            print("Your score is", score)
    print("You win!")
    close_canvas_after_click()

main()
