# Student 26
# Gumdrop Gatherer
# Draws gumdrops and lets the user click on them

from simplegraphics import *
import random

def make_empty_board(rows, cols):
    board = []
    for x in range(rows):
        board.append([0] * cols)
    print(board)
    return board

def fill_board(board):
    for x in range(len(board)):
        for y in range(len(board[x])):
            board[x][y] = random.randint(1, 4)
    print(board)

def has_identical_neighbor(board, row, col):
    if board[row][col] == board[row + 1][col] or board[row - 1][col]:
        return True

def spread(board, num):
    return board

def replace(board):
    return board

#def gravity(board):

#def calc_points(numreplaced):

def draw_board(board):
    ypos = -20
    for x in board:
        ypos += 40
        xpos = -20
        for y in x:
            xpos += 40
            if y == 1:
                set_color("blue")
            if y == 2:
                set_color("red")
            if y == 3:
                set_color("green")
            if y == 4:
                set_color("pink")
            draw_filled_circle(xpos, ypos, 20)

def main():
    rows = int(input("What is the number of rows? "))
    cols = int(input("What is the number of colums? "))
    score = int(input("What is the score you want to get? "))
    open_canvas(40 * cols, 40 * rows)
    board = make_empty_board(rows, cols)
    fill_board(board)
    draw_board(board)
    wait_for_click()
    row = get_last_click_y() // 40
    col = get_last_click_x() // 40
    print(row, col)
    if has_identical_neighbor(board, row, col):
        board[row][col] = -1
        spread(board, -1)
        draw_board(board)
    close_canvas_after_click()

main()
